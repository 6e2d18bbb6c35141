import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { env } from 'node:process';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

/** Makes guest.html the index of its folder, and fails the build if it reaches Tauri. */
const guestPage = {
  name: 'guest-page',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source.startsWith('@tauri-apps/')) this.error(`the guest page imports ${importer}`);
  },
  writeBundle: ({ dir }) => rename(join(dir, 'guest.html'), join(dir, 'index.html')),
};

// Cargo names its own output folder.
const out = env.INAROW_UI_OUT ?? 'dist';

// Icons are imported one by one; inlined assets would need a looser CSP.
const build = { assetsInlineLimit: 0, emptyOutDir: true, target: ['es2022', 'safari16'] };

const app = { plugins: [svelte()], build: { ...build, outDir: join(out, 'app') } };

const guest = {
  plugins: [svelte(), guestPage],
  // A proxy may serve the page under any path.
  base: './',
  build: { ...build, outDir: join(out, 'guest'), rolldownOptions: { input: 'guest.html' } },
};

export default defineConfig(({ mode }) => (mode === 'guest' ? guest : app));
