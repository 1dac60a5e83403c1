import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

// Tests wait on state, never on time; the long limit only spares a busy machine.
export default mergeConfig(
  viteConfig,
  defineConfig({
    test: { include: ['tests/unit/**/*.test.ts'], setupFiles: 'tests/unit/file-reader.ts', testTimeout: 60_000 },
  }),
);
