import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../browser.ts';
import { builtGame } from './builds.ts';
import { type Speed, slowDown, USUAL_SPEED } from './meter/phone.ts';
import { PROBE_SCRIPT } from './meter/probe.ts';
import { serveSlowly } from './meter/slow-server.ts';

/** Draws a frame only when something changes, so that the work being timed is all the work there is. */
export const STILL_PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: 'reduce' } as const;

/** By a timer, since the probe holds animation frames at the mark. */
const PATIENTLY = { polling: 50, timeout: 120_000 };

export interface Visit {
  readonly query?: string;
  /** A script that runs before the page's own. */
  readonly prelude?: string;
  readonly device?: BrowserContextOptions;
  /** Bodies to answer with, by path, beside the site's own. */
  readonly files?: Readonly<Record<string, Uint8Array>>;
}

/** `playableMs` lasts from navigation until the first frame is finished. */
type Use<T> = (page: Page, playableMs: number) => Promise<T>;

/** Opens the site with an empty profile, and uses it once it is playable. Any console error is a failure. */
export type Visitor = <T>(visit: Visit, use: Use<T>) => Promise<T>;

async function visitOnce<T>(browser: Browser, site: string, speed: Speed, visit: Visit, use: Use<T>): Promise<T> {
  const { query = '', prelude = '', device = STILL_PHONE, files = {} } = visit;
  const page = await browser.newPage(device);
  const errors: unknown[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error));
  try {
    // tsx wraps named functions in calls to `__name`, which the page lacks.
    await page.addInitScript(`window.__name = (named) => named; ${PROBE_SCRIPT} ${prelude}`);
    for (const [name, body] of Object.entries(files))
      await page.route(`${site}${name}`, (route) => route.fulfill({ body: Buffer.from(body) }));
    await slowDown(page, speed);
    await page.goto(`${site}?${query}`, { waitUntil: 'commit' });
    await page.waitForFunction(() => performance.getEntriesByName('playable').length, null, PATIENTLY);
    const { gpuDoneMs } = await page.evaluate(() => window.meterProbe.playable.finally(window.meterProbe.resumeFrames));
    const result = await use(page, gpuDoneMs);
    if (errors.length > 0) throw new Error(`The page at ?${query} logged an error: ${errors[0]}`);
    return result;
  } finally {
    await page.close();
  }
}

/** Serves a site, by default the game, over the meter's slow link to one browser. */
export async function withVisitor<T>(
  work: (visitor: Visitor) => Promise<T>,
  built = builtGame,
  speed = USUAL_SPEED,
): Promise<T> {
  const server = await serveSlowly(await built(), speed);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS] });
  const visitor: Visitor = (visit, use) => visitOnce(browser, `http://${server.host}/`, speed, visit, use);
  try {
    // The browser's own start-up would otherwise be billed to whichever visit came first.
    await visitor({}, async () => {});
    return await work(visitor);
  } finally {
    await browser.close();
    server.close();
  }
}
