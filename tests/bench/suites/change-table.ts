import type { Page } from '@playwright/test';
import { at } from '../../../src/play/lists.ts';
import { builtGame } from '../builds.ts';
import { median } from '../meter/metrics.ts';
import { changeTable, ROUND_OF_TABLES } from '../presses.ts';
import { ratioOf, repeat } from '../sampling.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { atMost } from '../verdict.ts';
import { withVisitor } from '../visit.ts';

async function goRound(page: Page): Promise<number[]> {
  const waits: number[] = [];
  for (const table of ROUND_OF_TABLES) waits.push(await changeTable(page, table));
  return waits;
}

/** From the menu to each table, twice round. A change that took longer than the page's own start would be a miss. */
export const changeOfTable: Suite = async ({ runs, speed }) => {
  const samples = await withVisitor(
    (visitor) =>
      repeat(runs, () =>
        visitor({ query: 'speed=instant' }, async (page, playableMs) => ({
          playableMs,
          first: await goRound(page),
          again: await goRound(page),
        })),
      ),
    builtGame,
    speed,
  );
  const startMs = median(samples.map(({ playableMs }) => playableMs));
  const rowOf = ({ id }: { id: string }, index: number): Cell[] => {
    const usually = (round: 'first' | 'again'): number | null => median(samples.map((run) => at(run[round], index)));
    return [id, usually('first'), usually('again'), atMost(1)(ratioOf(usually('first'), startMs))];
  };
  return {
    figures: samples,
    table: [['Change of table to', 'First, ms', 'Again, ms', 'First over a cold start'], ...ROUND_OF_TABLES.map(rowOf)],
  };
};
