import { defineConfig } from '@playwright/test';
import { findProgram } from '../browser.ts';

// Installed here, so that the time it takes counts against no test.
for (const program of ['Xvfb', 'firefox-esr', 'WebKitWebDriver']) findProgram(program);

// Tests wait on state, so long limits cost a passing run nothing.
const PATIENCE_MS = 120_000;

export default defineConfig({
  outputDir: '../../test-results/engines',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 5 * PATIENCE_MS,
  expect: { timeout: PATIENCE_MS, toPass: { timeout: PATIENCE_MS } },
});
