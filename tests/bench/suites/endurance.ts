import { at } from '../../../src/play/lists.ts';
import { CENSUS_LABELS, type Census } from '../census.ts';
import { playAnEvening, TINY_SCREEN } from '../evening.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { atMost } from '../verdict.ts';
import { STILL_PHONE, withVisitor } from '../visit.ts';

const EVENING = { matchesAVisit: 4, changes: [5, 50] };

/** One long sitting, whatever the number of runs. */
export const endurance: Suite = async ({ seed }) => {
  const device = { ...STILL_PHONE, ...TINY_SCREEN };
  const censuses = await withVisitor((visitor) =>
    visitor({ query: 'speed=instant', device }, (page) => playAnEvening(page, { ...EVENING, seed })),
  );
  const rowOf = (kind: keyof Census): Cell[] => {
    const [early, late] = [at(censuses, 0)[kind], at(censuses, 1)[kind]];
    return [CENSUS_LABELS[kind], early, late, atMost(kind === 'heapBytes' ? 1.1 : 1)(late / early)];
  };
  const headings = EVENING.changes.map((count) => `${count * EVENING.matchesAVisit} matches, ${count} changes`);
  return {
    figures: censuses,
    table: [['Endurance', ...headings, 'Ratio'], ...(Object.keys(CENSUS_LABELS) as (keyof Census)[]).map(rowOf)],
  };
};
