import { simulate } from '../../../src/index.ts';
import { formatFigure, formatRow } from '../format.ts';
import { pageSuite } from '../page-suite.ts';
import { measurePokerOdds } from '../poker-odds.ts';
import type { Suite } from '../suite.ts';
import { atLeast, atMost } from '../verdict.ts';

const RUNS = 200;

/** Exact odds against the plain loop, and whole runs from a cold start. */
export const poker: Suite = async () => {
  const start = performance.now();
  await simulate({ table: 'poker-rogue', player: 'skilled', matches: RUNS, seed: 'bench' });
  const runsPerS = RUNS / ((performance.now() - start) / 1000);
  const odds = measurePokerOdds();
  return {
    figures: { ...odds, runsPerS },
    table: [
      formatRow('worst flop', [odds.worst]),
      formatRow('exact count, ms', [formatFigure(odds.exactMs)]),
      formatRow('plain loop, ms', [formatFigure(odds.plainMs)]),
    ],
    verdicts: [atLeast('exact odds, times faster', odds.ratio, 40), atLeast('skilled runs a second', runsPerS, 10)],
  };
};

/** PokerRogue as it opens: the map, over the room. */
export const pokerPage = pageSuite({
  name: 'poker-rogue',
  query: '?table=poker-rogue',
  judge: ({ ratios, game }) => [
    atMost('CPU a frame, ratio', ratios.cpuPerFrame, 0.4),
    atMost('console errors', game.errors.length, 0),
  ],
});
