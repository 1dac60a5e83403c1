import { simulate } from '../../../src/index.ts';
import { advance, newGame } from '../../../src/play/game.ts';
import { makeStored } from '../../../src/storage/format.ts';
import { saveFormat, saveKey } from '../../../src/storage/saves.ts';
import { pokerRogue } from '../../../src/tables/poker-rogue/table.ts';
import { formatFigure, formatRow } from '../format.ts';
import type { Comparison } from '../meter/compare.ts';
import { pageSuite } from '../page-suite.ts';
import { measurePokerOdds } from '../poker-odds.ts';
import type { Suite } from '../suite.ts';
import { atLeast, atMost, type Verdict } from '../verdict.ts';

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

const judge = ({ ratios, game }: Comparison): Verdict[] => [
  atMost('CPU a frame, ratio', ratios.cpuPerFrame, 0.4),
  atMost('console errors', game.errors.length, 0),
];

function savedFight(): string {
  const { rules, defaultSetup, id } = pokerRogue;
  const game = advance(rules, newGame(rules, defaultSetup, 'bench', 1), { type: 'travel', lane: 0 });
  const entry = [`chamber-deck:${saveKey(id, {})}`, makeStored(saveFormat(pokerRogue), game)];
  // The meter also passes through a blank page, which has no storage.
  return `if (location.host) localStorage.setItem(...${JSON.stringify(entry)});`;
}

const query = '?table=poker-rogue';
export const pokerMap = pageSuite({ name: 'poker-map', query, judge });
export const pokerFight = pageSuite({ name: 'poker-fight', query, prelude: savedFight(), judge });
