import { defineConfig } from 'vite';
import { iconPlugin } from './assets/source/icon-plugin.ts';
import { sitePlugin } from './assets/source/site-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [iconPlugin(), sitePlugin()],
  build: {
    target: 'es2023',
    license: { fileName: 'licenses.md' },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
    // Left alone, what start-up shares with code loaded on demand becomes some sixty small requests.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'parlour', tags: ['$initial'] }] } } },
  },
});
