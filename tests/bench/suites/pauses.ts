import { createActor } from 'xstate';
import { chanceFor, newGame } from '../../../src/play/game.ts';
import { at } from '../../../src/play/lists.ts';
import { chooseMove } from '../../../src/play/seats.ts';
import { loadStrategy } from '../../../src/play/table.ts';
import { tableLogic } from '../../../src/play/table-logic.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import type { Suite } from '../suite.ts';
import type { Cell } from '../table.ts';
import { atMost } from '../verdict.ts';

/** `limit` is the mean, in seconds, that these same seeds gave before the tables were staged. */
const PAIRINGS = [
  { table: 'chamber-deck', player: 'sharp', setup: { opponent: 'house' }, matches: 300, limit: 32.46 },
  { table: 'chamber-deck', player: 'sharp', setup: { opponent: 'perfect' }, matches: 300, limit: 28.38 },
  {
    table: 'chamber-deck',
    player: 'sharp',
    setup: { opponent: 'house', rules: 'high-stakes' },
    matches: 300,
    limit: 34.15,
  },
  {
    table: 'chamber-deck',
    player: 'sharp',
    setup: { opponent: 'perfect', rules: 'high-stakes' },
    matches: 300,
    limit: 45.64,
  },
  {
    table: 'bluff-and-blade',
    player: 'master',
    setup: { rules: 'standard', opponent: 'classic' },
    matches: 300,
    limit: 51.92,
  },
  {
    table: 'bluff-and-blade',
    player: 'master',
    setup: { rules: 'standard', opponent: 'master' },
    matches: 300,
    limit: 50.81,
  },
  { table: 'poker-rogue', player: 'skilled', setup: {}, matches: 200, limit: 239.45 },
] as const;

type Pairing = (typeof PAIRINGS)[number];

/** Plays through a table's statechart as a person would who never hurries and takes no time to choose. */
async function waitingIn(pairing: Pairing, seed: string): Promise<{ seconds: number; moves: number }> {
  const table = at(
    TABLES.filter(({ id }) => id === pairing.table),
    0,
  );
  const setup = { ...table.defaultSetup, ...pairing.setup };
  const player = await loadStrategy(table, pairing.player, setup);
  const opponent = setup.opponent ? await loadStrategy(table, setup.opponent, setup) : undefined;
  const pauses = new Set<{ ms: number; end: () => void }>();
  const clock = {
    after(ms: number, end: () => void): () => void {
      const pause = { ms, end };
      pauses.add(pause);
      return () => pauses.delete(pause);
    },
  };
  const input = { game: newGame(table.rules, setup, seed, 1), side: 'player' } as const;
  const actor = createActor(tableLogic(table, { seats: { player: 'human', opponent }, clock }), { input }).start();
  const waited = { seconds: 0, moves: 0 };
  while (!actor.getSnapshot().hasTag('over')) {
    const [pause] = pauses;
    const before = actor.getSnapshot();
    const { game } = before.context;
    if (pause) {
      pauses.delete(pause);
      waited.seconds += pause.ms / 1000;
      pause.end();
    } else {
      actor.send(chooseMove(table.rules, { player }, game.state, chanceFor(game, 'seats')));
      waited.moves++;
    }
    // An opponent may answer later.
    while (actor.getSnapshot() === before) await new Promise(setImmediate);
  }
  actor.stop();
  return waited;
}

/** The summed pauses of a match at normal speed. The seeds are fixed and nothing is timed, so any machine gives the same. */
export const pauses: Suite = async () => {
  const rows: Cell[][] = [];
  for (const pairing of PAIRINGS) {
    const total = { seconds: 0, moves: 0 };
    for (let match = 0; match < pairing.matches; match++) {
      const { seconds, moves } = await waitingIn(pairing, `pauses ${match}`);
      total.seconds += seconds;
      total.moves += moves;
    }
    const name = [pairing.table, ...Object.values(pairing.setup)].join(', ');
    rows.push([name, atMost(pairing.limit)(total.seconds / pairing.matches), total.seconds / total.moves]);
  }
  return { figures: rows, table: [['Pauses', 'Seconds a match', 'Seconds for each of the player’s moves'], ...rows] };
};
