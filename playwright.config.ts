import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findTestBrowser } from './tests/browser.ts';

const HOST = '127.0.0.1';
/** V8's last tier of optimisation costs more than it saves in a page that lives for seconds. */
const SHORT_LIVED_PAGES = '--js-flags=--max-opt=2';
/** Playwright empties its own folder before each run. */
const DATA = 'test-results/duels';
const port = Number(process.env.E2E_PORT || 4517);
if (!Number.isInteger(port) || port < 1 || port > 65_535) {
  throw new Error(`E2E_PORT must be a port from 1 to 65535, not "${process.env.E2E_PORT}".`);
}
const baseURL = `http://${HOST}:${port}/`;
// Workers load this file again, and inherit the choice.
process.env.CHROMIUM = findTestBrowser();

export default defineConfig({
  testDir: 'tests/e2e',
  reporter: 'list',
  retries: 0,
  // A test spends some of its time waiting, so it takes three to keep two cores busy.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // WebGL runs on the CPU, at a few frames a second. Tests wait on state, so long limits cost a passing run nothing.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    launchOptions: { executablePath: process.env.CHROMIUM, args: [...BROWSER_FLAGS, SHORT_LIVED_PAGES] },
    // The server would compress every file anew for every page.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    // A worker would answer the requests that tests intercept. Its own tests allow it.
    serviceWorkers: 'block',
  },
  webServer: {
    command: `npx vite build --logLevel warn && npx tsx src/cli.ts --host ${HOST} --port ${port} --data ${DATA}`,
    url: baseURL,
    // A server that is already running may hold an older build.
    reuseExistingServer: false,
    timeout: 180_000,
  },
});
