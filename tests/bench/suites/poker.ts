import { simulate } from '../../../src/index.ts';
import { measurePokerOdds } from '../poker-odds.ts';
import type { Suite } from '../suite.ts';
import { atLeast } from '../verdict.ts';

const RUNS = 200;

/** Exact odds against the plain loop, and whole runs. */
export const poker: Suite = async ({ seed }) => {
  const start = performance.now();
  await simulate({ table: 'poker-rogue', player: 'skilled', matches: RUNS, seed });
  const runsPerS = RUNS / ((performance.now() - start) / 1000);
  const odds = measurePokerOdds();
  return {
    figures: { ...odds, runsPerS },
    table: [
      ['PokerRogue', 'Measured'],
      [`Exact odds on the worst flop, ${odds.worst}, ms`, odds.exactMs],
      ['Times faster than the plain loop', atLeast(40)(odds.ratio)],
      ['`skilled` runs a second', atLeast(10)(runsPerS)],
    ],
  };
};
