import { defineConfig } from 'vite';
import { iconPlugin } from './tools/vite/icon-plugin.ts';
import { sitePlugin } from './tools/vite/site-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [iconPlugin(), sitePlugin()],
  build: {
    // The oldest that have `toSorted` and a 2D `OffscreenCanvas`. index.html tests for both, and names these.
    target: ['safari16.4', 'chrome110', 'firefox115'],
    license: { fileName: 'licenses.md' },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
    // Left alone, what start-up shares with code loaded on demand becomes some sixty small requests.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'stage', tags: ['$initial'] },
            { name: 'app', test: /src.app.app\.ts/ },
            // Likewise for what the first table shares with the others, and with its own solver and review.
            { name: 'duel', test: /src.(ui.duel-|stage.(figure|rigging)|play.(rules|schemas|table-chart))/ },
            { name: 'chamber-deck', test: /chamber-deck.view.view\.ts/ },
          ],
        },
      },
    },
  },
});
