import { afterAll, vi } from 'vitest';

// Each file gets its own copy of the project's modules, and leaves no stub behind for the next.
vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
