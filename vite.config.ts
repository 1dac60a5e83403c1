import { defineConfig } from 'vite';
import { iconPlugin } from './assets/source/icon-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [iconPlugin()],
  build: { target: 'es2023', assetsInlineLimit: 0, chunkSizeWarningLimit: 1500 },
});
