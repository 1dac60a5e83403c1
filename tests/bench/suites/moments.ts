import type { Page } from '@playwright/test';
import { type BigMoment, bigMoments, openAt, playOut } from '../../../tools/film/moments.ts';
import { passTime } from '../../../tools/film/virtual-time.ts';
import { median } from '../meter/metrics.ts';
import { untilMarked } from '../meter/staged.ts';
import { inTurns, ratioOf } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { atMost } from '../verdict.ts';
import { type FrameMeter, withFrameMeter } from '../virtual-frames.ts';

/** Short enough that a flash, which lasts some 300 ms, is met near its brightest. */
const STEP_MS = 80;

/** CPU seconds of the whole browser, for each frame. */
interface Costs {
  readonly resting: number;
  readonly moment: readonly number[];
}

/** A game's big moment is never its first tap, which loads the sound. So the music is playing when it comes. */
async function startSound(page: Page): Promise<void> {
  await page.touchscreen.tap(1, 1);
  await untilMarked(page, 'recorded');
  await passTime(page, 1100);
}

function measure({ gameUrl, onPage, restingCost, costOf }: FrameMeter, moment: BigMoment): Promise<Costs> {
  return onPage(async (page) => {
    await openAt(page, gameUrl, moment);
    const costs = { resting: await restingCost(page), moment: [] as number[] };
    await startSound(page);
    await playOut(page, moment, STEP_MS, async (draw) => void costs.moment.push(await costOf(draw)));
    return costs;
  });
}

/** Time is virtual, so every run draws the same frames, and each frame's median leaves out what disturbed one run. */
function busiestOf(runs: readonly Costs[]): { cost: number; ms: number; middling: number | null } {
  const costs = (runs[0]?.moment ?? []).map((_, frame) => median(runs.map(({ moment }) => moment[frame] ?? null)) ?? 0);
  const cost = Math.max(...costs);
  return { cost, ms: (costs.indexOf(cost) + 1) * STEP_MS, middling: median(costs) };
}

/** The busiest frame of each table's biggest moment, against a frame of the baseline that is drawn in the same way. */
export const moments: Suite = ({ runs }) =>
  withFrameMeter(async (meter) => {
    const played = await bigMoments();
    const [reference = [], ...samples] = await inTurns(runs, [undefined, ...played], async (moment) =>
      moment ? measure(meter, moment) : { resting: await meter.baselineCost(), moment: [] },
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
  });
