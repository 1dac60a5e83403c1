import type { Page } from '@playwright/test';
import { TABLES } from '../../../src/tables/headless.ts';
import { builtBaseline, builtGame } from '../builds.ts';
import { earlyAndLate } from '../histories.ts';
import { median } from '../meter/metrics.ts';
import { PHONE } from '../meter/phone.ts';
import { inTurns, ratioOf, repeat } from '../sampling.ts';
import { saving } from '../saves.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { record, tapsMs } from '../timeline.ts';
import { atMost } from '../verdict.ts';
import { type Visit, type Visitor, withVisitor } from '../visit.ts';

const TAPS = 6;
/** A player looks before tapping, and a tap that came sooner could be the second of a double tap. */
const LOOK_MS = 500;
const GAME_MOVES = 'main [data-move]:enabled, main button:text-is("Play Again")';
const BASELINE_MOVES = '#play-again:visible, .card:enabled, #shoot-dealer:enabled';

async function tapMoves(page: Page, selector: string): Promise<void> {
  const move = page.locator(selector).last();
  for (let made = 0; made < TAPS; made++) {
    await move.waitFor({ state: 'attached' });
    await page.waitForTimeout(LOOK_MS);
    const box = await move.boundingBox();
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
  await page.waitForTimeout(2 * LOOK_MS);
}

function timeTaps(visitor: Visitor, visit: Visit, selector: string): Promise<number[]> {
  return visitor({ ...visit, device: PHONE }, async (page) =>
    tapsMs(await record(page, () => tapMoves(page, selector))),
  );
}

/** From a tap on a move to the changed picture, with every setting at its default. */
export const taps: Suite = async ({ runs, seed, speed }) => {
  const baseline = await withVisitor(
    async (visitor) => (await repeat(runs, () => timeTaps(visitor, {}, BASELINE_MOVES))).flat(),
    builtBaseline,
    speed,
  );
  const figures: Record<string, number[][]> = {};
  await withVisitor(
    async (visitor) => {
      for (const table of TABLES) {
        const samples = await inTurns(runs, await earlyAndLate(table, seed), (game) =>
          timeTaps(visitor, { query: `table=${table.id}`, prelude: saving(table, game) }, GAME_MOVES),
        );
        figures[table.id] = samples.map((each) => each.flat());
      }
    },
    builtGame,
    speed,
  );
  const rowOf = ([id, samples]: [string, number[][]]): Cell[] => {
    const all = samples.flat();
    return [id, ...samples.map(median), Math.max(...all), atMost(1)(ratioOf(median(all), median(baseline)))];
  };
  return {
    figures: { baseline, ...figures },
    table: [
      ['Tap to picture', 'Early, ms', 'Late, ms', 'Slowest, ms', 'Ratio to baseline'],
      ['baseline', median(baseline), '', Math.max(...baseline)],
      ...Object.entries(figures).map(rowOf),
    ],
  };
};
