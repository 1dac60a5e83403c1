import { type Browser, chromium, type Page } from '@playwright/test';
import { type BigMoment, bigMoments, openAt, playOut } from '../../../tools/film/moments.ts';
import { passTime, stopTime, VIRTUAL_TIME_SCRIPT } from '../../../tools/film/virtual-time.ts';
import { BROWSER_FLAGS, findBrowser } from '../../browser.ts';
import { builtBaseline, builtGame } from '../builds.ts';
import { cpuMeterOf } from '../meter/idle.ts';
import { median, sum } from '../meter/metrics.ts';
import { PHONE } from '../meter/sample.ts';
import { serveSlowly } from '../meter/slow-server.ts';
import { untilMarked } from '../meter/staged.ts';
import { inTurns, ratioOf } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { atMost } from '../verdict.ts';

/** Short enough that a flash, which lasts some 300 ms, is met near its brightest. */
const STEP_MS = 80;
const RESTING_FRAMES = 16;

/** CPU seconds of the whole browser, for each frame. */
interface Costs {
  readonly resting: number;
  readonly moment: readonly number[];
}

async function restingCost(page: Page, costOf: (work: () => Promise<void>) => Promise<number>): Promise<number> {
  const costs: number[] = [];
  // A second apart, so that each is due however long the page rests between frames.
  for (let frame = 0; frame < RESTING_FRAMES; frame++) costs.push(await costOf(() => passTime(page, 1100)));
  return sum(costs) / RESTING_FRAMES;
}

/** A game's big moment is never its first tap, which loads the sound. So the music is playing when it comes. */
async function startSound(page: Page): Promise<void> {
  await page.touchscreen.tap(1, 1);
  await untilMarked(page, 'recorded');
  await passTime(page, 1100);
}

async function measure(browser: Browser, site: string, moment?: BigMoment): Promise<Costs> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  const costOf = await cpuMeterOf(browser);
  try {
    if (moment) await openAt(page, site, moment);
    else {
      await page.addInitScript(VIRTUAL_TIME_SCRIPT);
      await page.goto(site);
      await page.waitForFunction(() => performance.getEntriesByName('playable').length);
      await stopTime(page);
      await restingCost(page, costOf);
    }
    const costs = { resting: await restingCost(page, costOf), moment: [] as number[] };
    if (!moment) return costs;
    await startSound(page);
    await playOut(page, moment, STEP_MS, async (draw) => void costs.moment.push(await costOf(draw)));
    return costs;
  } finally {
    await page.close();
  }
}

/** Time is virtual, so every run draws the same frames, and each frame's median leaves out what disturbed one run. */
function busiestOf(runs: readonly Costs[]): { cost: number; ms: number; middling: number | null } {
  const costs = (runs[0]?.moment ?? []).map((_, frame) => median(runs.map(({ moment }) => moment[frame] ?? null)) ?? 0);
  const cost = Math.max(...costs);
  return { cost, ms: (costs.indexOf(cost) + 1) * STEP_MS, middling: median(costs) };
}

/** The busiest frame of each table's biggest moment, against a frame of the baseline that is drawn in the same way. */
export const moments: Suite = async ({ runs }) => {
  const [baseline, game] = [await serveSlowly(await builtBaseline()), await serveSlowly(await builtGame())];
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...BROWSER_FLAGS] });
  try {
    const played = await bigMoments();
    const [reference = [], ...samples] = await inTurns(runs, [undefined, ...played], (moment) =>
      measure(browser, `http://${(moment ? game : baseline).host}/`, moment),
    );
    const restingIn = (each: readonly Costs[]): number | null => median(each.map(({ resting }) => resting));
    const usual = restingIn(reference);
    const rows = samples.map((each, index): Cell[] => {
      const { cost, ms, middling } = busiestOf(each);
      return [
        played[index]?.tableId ?? '',
        usual,
        ratioOf(restingIn(each), usual),
        ratioOf(middling, usual),
        atMost(0.5)(ratioOf(cost, usual)),
        ms,
      ];
    });
    return {
      figures: { reference, samples },
      table: [
        [
          'A big moment',
          'Baseline’s frame, CPU s',
          'At rest, ratio',
          'Median frame, ratio',
          'Busiest frame, ratio',
          'At, ms',
        ],
        ...rows,
      ],
    };
  } finally {
    await browser.close();
    for (const server of [baseline, game]) server.close();
  }
};
