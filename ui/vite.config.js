import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  // Icons are imported one by one; inlined assets would need a looser CSP.
  build: { outDir: 'dist/app', assetsInlineLimit: 0, target: ['es2022', 'safari16'] },
});
