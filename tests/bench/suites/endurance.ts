import { at } from '../../../src/play/lists.ts';
import { playAnEvening, TINY_SCREEN } from '../evening.ts';
import { RESOURCE_LABELS, type ResourceCounts } from '../resource-counts.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { atMost } from '../verdict.ts';
import { STILL_PHONE, withVisitor } from '../visit.ts';

const EVENING = { matchesAVisit: 4, changes: [5, 50] };

/** One long sitting, whatever the number of runs. */
export const endurance: Suite = async ({ seed }) => {
  const device = { ...STILL_PHONE, ...TINY_SCREEN };
  const counts = await withVisitor((visitor) =>
    visitor({ query: 'speed=instant', device }, (page) => playAnEvening(page, { ...EVENING, seed })),
  );
  const rowOf = (kind: keyof ResourceCounts): Cell[] => {
    const [early, late] = [at(counts, 0)[kind], at(counts, 1)[kind]];
    return [RESOURCE_LABELS[kind], early, late, atMost(kind === 'heapBytes' ? 1.1 : 1)(late / early)];
  };
  const headings = EVENING.changes.map((count) => `${count * EVENING.matchesAVisit} matches, ${count} changes`);
  return {
    figures: counts,
    table: [
      ['Endurance', ...headings, 'Ratio'],
      ...(Object.keys(RESOURCE_LABELS) as (keyof ResourceCounts)[]).map(rowOf),
    ],
  };
};
