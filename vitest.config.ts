import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      include: ['tests/unit/**/*.test.ts'],
      // Files share a process, so that Babylon and the other libraries load once. The set-up file keeps them apart.
      isolate: false,
      maxWorkers: '100%',
      // Simulations make much short-lived garbage, which a larger young generation collects less often.
      execArgv: ['--max-semi-space-size=64'],
      setupFiles: ['tests/unit/fresh-file.ts', 'tests/unit/file-reader.ts'],
      // Tests wait on state, never on time; the long limit only spares a busy machine.
      testTimeout: 60_000,
    },
  }),
);
