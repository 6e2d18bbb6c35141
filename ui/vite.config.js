import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { env } from 'node:process';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { SERVICE_WORKER, site } from './web/site.js';

const withoutTauri = {
  name: 'without-tauri',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source.startsWith('@tauri-apps/')) this.error(`a page for browsers imports ${importer}`);
  },
};

/** Makes guest.html the index of its folder. */
const guestPage = {
  name: 'guest-page',
  writeBundle: ({ dir }) => rename(join(dir, 'guest.html'), join(dir, 'index.html')),
};

// Cargo names its own output folder.
const out = env.INAROW_UI_OUT ?? 'dist';

// Icons are imported one by one; inlined assets would need a looser CSP.
const build = { assetsInlineLimit: 0, emptyOutDir: true, target: ['es2022', 'safari16'] };

// The window waits for its language, which arrives sooner as one file than as many.
const languages = { groups: [{ name: (id) => /\/locales\/([^/]+)\/.*\.ftl/.exec(id)?.[1] }] };

const app = {
  plugins: [svelte()],
  build: {
    ...build,
    outDir: join(out, 'app'),
    rolldownOptions: { output: { codeSplitting: languages } },
  },
};

const guest = {
  plugins: [svelte(), withoutTauri, guestPage],
  // A proxy may serve the page under any path.
  base: './',
  build: { ...build, outDir: join(out, 'guest'), rolldownOptions: { input: 'guest.html' } },
};

// The browser app. `scripts/web` builds its WebAssembly modules, and says where they are.
const web = {
  plugins: [svelte(), withoutTauri, site],
  base: './',
  resolve: { alias: { modules: env.INAROW_MODULES } },
  build: {
    ...build,
    outDir: join(out, 'web'),
    rolldownOptions: {
      input: { web: 'web.html', worker: 'src/browser/service-worker.ts' },
      output: {
        entryFileNames: ({ name }) => (name === 'worker' ? SERVICE_WORKER : 'assets/app-[hash].js'),
      },
    },
  },
};

export default defineConfig(({ mode }) => ({ guest, web })[mode] ?? app);
