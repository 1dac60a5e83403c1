import { at, sum } from '../../../src/play/lists.ts';
import { playAnEvening, TINY_SCREEN } from '../evening.ts';
import { playANight } from '../night.ts';
import { RESOURCE_LABELS, type ResourceCounts } from '../resource-counts.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { atMost } from '../verdict.ts';
import { STILL_PHONE, withVisitor } from '../visit.ts';

const EVENING = { matchesAVisit: 4, changes: [5, 56] };
/** Ahead of each count. */
const NIGHTS = [1, 3];

/** One long sitting, whatever the number of runs. */
export const endurance: Suite = async ({ seed }) => {
  const device = { ...STILL_PHONE, ...TINY_SCREEN };
  const counts = await withVisitor((visitor) =>
    visitor({ query: 'speed=instant', device }, async (page) => {
      // Sound starts at the first touch.
      await page.touchscreen.tap(160, 200);
      async function beforeCount(index: number): Promise<void> {
        for (let night = 0; night < at(NIGHTS, index); night++) await playANight(page, `${seed} ${index} ${night}`);
      }
      return playAnEvening(page, { ...EVENING, seed, beforeCount });
    }),
  );
  if (!at(counts, 0).audioNodes) throw new Error('The sound never started.');
  const rowOf = (kind: keyof ResourceCounts): Cell[] => {
    const [early, late] = [at(counts, 0)[kind], at(counts, 1)[kind]];
    return [RESOURCE_LABELS[kind], early, late, atMost(kind === 'heapBytes' ? 1.1 : 1)(late / early)];
  };
  const headings = EVENING.changes.map(
    (count, index) => `${count * EVENING.matchesAVisit} matches, ${sum(NIGHTS.slice(0, index + 1))} Nights`,
  );
  return {
    figures: counts,
    table: [
      ['Endurance', ...headings, 'Ratio'],
      ...(Object.keys(RESOURCE_LABELS) as (keyof ResourceCounts)[]).map(rowOf),
    ],
  };
};
