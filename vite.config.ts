import { defineConfig } from 'vite';
import { babylonPlugin } from './tools/vite/babylon-plugin.ts';
import { CHUNK_GROUPS } from './tools/vite/chunks.ts';
import { iconPlugin } from './tools/vite/icon-plugin.ts';
import { shaderPlugin } from './tools/vite/shader-plugin.ts';
import { sitePlugin } from './tools/vite/site-plugin.ts';
import { unusedMethodsPlugin } from './tools/vite/unused-methods-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [babylonPlugin(), iconPlugin(), shaderPlugin(), unusedMethodsPlugin(), sitePlugin()],
  build: {
    // The oldest that have `toSorted` and a 2D `OffscreenCanvas`. index.html tests for both, and names these.
    target: ['safari16.4', 'chrome110', 'firefox115'],
    license: { fileName: 'licenses.md' },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    modulePreload: {
      polyfill: false,
      // The entry has run already, and Firefox reports a preload of it as failed.
      resolveDependencies: (_file, files) => files.filter((file) => !file.startsWith('assets/index-')),
    },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
});
