import { chromium, type Page } from '@playwright/test';
import { passTime, stopTime, VIRTUAL_TIME_SCRIPT } from '../../tools/film/virtual-time.ts';
import { BROWSER_FLAGS, findBrowser } from '../browser.ts';
import { builtBaseline, builtGame } from './builds.ts';
import { cpuMeterOf } from './meter/idle.ts';
import { sum } from './meter/metrics.ts';
import { PHONE } from './meter/phone.ts';
import { serveSlowly } from './meter/slow-server.ts';
import { untilMarked } from './meter/staged.ts';

const RESTING_FRAMES = 16;

/** Measures frames that are drawn one at a time, on virtual time. A cost is in CPU seconds of the whole browser. */
export interface FrameMeter {
  readonly gameUrl: string;
  costOf(work: () => Promise<void>): Promise<number>;
  /** Lends a new page, of a phone's size. */
  onPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result>;
  /** Of a frame of a page whose time is stopped. */
  restingCost(page: Page): Promise<number>;
  baselineCost(): Promise<number>;
}

export async function withFrameMeter<Result>(use: (meter: FrameMeter) => Promise<Result>): Promise<Result> {
  const [baseline, game] = [await serveSlowly(await builtBaseline()), await serveSlowly(await builtGame())];
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS] });
  const costOf = await cpuMeterOf(browser);

  const onPage: FrameMeter['onPage'] = async (usePage) => {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    return usePage(page).finally(() => page.close());
  };

  async function restingCost(page: Page): Promise<number> {
    const costs: number[] = [];
    // A second apart, so that each is due however long the page rests between frames.
    for (let frame = 0; frame < RESTING_FRAMES; frame++) costs.push(await costOf(() => passTime(page, 1100)));
    return sum(costs) / RESTING_FRAMES;
  }

  const baselineCost = (): Promise<number> =>
    onPage(async (page) => {
      await page.addInitScript(VIRTUAL_TIME_SCRIPT);
      await page.goto(`http://${baseline.host}/`);
      await untilMarked(page, 'playable');
      await stopTime(page);
      // The first frames compile its shaders.
      await restingCost(page);
      return restingCost(page);
    });

  try {
    return await use({ gameUrl: `http://${game.host}/`, costOf, onPage, restingCost, baselineCost });
  } finally {
    await browser.close();
    for (const server of [baseline, game]) server.close();
  }
}
