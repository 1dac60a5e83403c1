import type { Game } from '../../../src/play/game.ts';
import { type Notation, writeReplay } from '../../../src/play/replay.ts';
import type { GameTypes } from '../../../src/play/rules.ts';
import type { Table } from '../../../src/play/table.ts';
import { notation as bluffNotation } from '../../../src/tables/bluff-and-blade/notation.ts';
import { notation as chamberNotation } from '../../../src/tables/chamber-deck/notation.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { earlyAndLate, finishedGames } from '../histories.ts';
import { openLog, openMenu, timePress } from '../presses.ts';
import { type Growth, growthReport, inTurns, pluck } from '../sampling.ts';
import { expectResumed, saving } from '../saves.ts';
import type { Suite, SuiteOptions } from '../suite.ts';
import { type Visitor, withVisitor } from '../visit.ts';

const NOTATIONS = { 'chamber-deck': chamberNotation, 'bluff-and-blade': bluffNotation } as Record<string, unknown>;
/** Start-up and drawing should dwarf whatever a game's length adds. */
const LIMIT = 1.5;

type Feature = (visitor: Visitor, table: Table<GameTypes>, options: SuiteOptions) => Promise<Growth[]>;

const lengths = (games: readonly Game<GameTypes>[]): string => games.map(({ moves }) => moves.length).join(' and ');

const resume: Feature = async (visitor, table, { runs, seed }) => {
  const games = await earlyAndLate(table, seed);
  const samples = await inTurns(runs, games, (game) =>
    visitor({ query: `table=${table.id}&speed=instant`, prelude: saving(table, game) }, async (page, playableMs) => {
      await expectResumed(page, table, game);
      await openMenu(page);
      return { playableMs, logMs: await openLog(page) };
    }),
  );
  return [
    { name: `Resume ${table.id}, ${lengths(games)} moves`, samples: pluck(samples, 'playableMs'), limit: LIMIT },
    { name: 'Open its log', samples: pluck(samples, 'logMs'), limit: LIMIT },
  ];
};

const replay: Feature = async (visitor, table, { runs, seed }) => {
  const notation = NOTATIONS[table.id] as Notation<GameTypes> | undefined;
  if (!notation) return [];
  const games = await finishedGames(table, seed);
  const samples = await inTurns(runs, games, (game) =>
    visitor({ query: `replay=${writeReplay(table.rules, notation, game)}` }, async (page, playableMs) => {
      // A link that is refused opens a new game instead.
      await page.getByRole('button', { name: 'Next Move' }).waitFor({ state: 'attached' });
      return playableMs;
    }),
  );
  return [{ name: `Open a replay link, ${lengths(games)} moves`, samples, limit: LIMIT }];
};

const review: Feature = async (visitor, table, { runs, seed }) => {
  if (table.id !== chamberDeck.id) return [];
  const games = await finishedGames(table, seed);
  const samples = await inTurns(runs, games, (game) =>
    visitor({ query: 'speed=instant', prelude: saving(table, game) }, (page) =>
      timePress(page, 'Review', '[aria-label^="Your win chance by turn"]'),
    ),
  );
  return [{ name: `First review, ${lengths(games)} moves`, samples, limit: LIMIT }];
};

/** All that reads a game's past, on a usual one and on a long one. */
export const history: Suite = (options) =>
  withVisitor(async (visitor) => {
    const features: Growth[] = [];
    for (const table of TABLES)
      for (const feature of [resume, replay, review]) features.push(...(await feature(visitor, table, options)));
    return growthReport('Length of a game', features);
  });
