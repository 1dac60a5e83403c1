// Real games from a seed, of a usual length and of a great one.
import { advance, chanceFor, type Game, newGame } from '../../src/play/game.ts';
import { at, times } from '../../src/play/lists.ts';
import type { GameTypes } from '../../src/play/rules.ts';
import { chooseMove } from '../../src/play/seats.ts';
import { loadStrategy, type Table } from '../../src/play/table.ts';

type AnyGame = Game<GameTypes>;

/** A game as it stood before each move, and then at its end. */
type History = readonly AnyGame[];

interface Histories {
  readonly usual: History;
  readonly long: History;
}

const SAMPLE = 21;
/** The games that the search keeps alive at each move. */
const BEAM = 60;

/** The table's first strategy, which is the one that it would show off, against its usual opponent. */
async function playedOn(table: Table<GameTypes>, start: History): Promise<History> {
  const { rules, defaultSetup, strategies } = table;
  const player = await loadStrategy(table, at(Object.keys(strategies), 0), defaultSetup);
  const history = [...start];
  for (let game = endOf(history); !rules.result(game.state); history.push(game))
    game = advance(
      rules,
      game,
      chooseMove(rules, { player, opponent: player }, game.state, chanceFor(game, 'seats'), game.events),
    );
  return history;
}

/** Both sides put off the end for `moves` moves, or for as long as the rules let them. */
function stalled({ rules }: Table<GameTypes>, start: AnyGame, moves: number): History {
  let alive: History[] = [[start]];
  for (let made = 0; made < moves; made++) {
    const next = alive
      .flatMap((history) => {
        const game = at(history, made);
        return rules.legalMoves(game.state).map((move) => [...history, advance(rules, game, move)]);
      })
      .filter((history) => !rules.result(at(history, made + 1).state));
    if (next.length === 0) break;
    alive = next.filter((_, index) => index % Math.ceil(next.length / BEAM) === 0);
  }
  return at(alive, 0);
}

/**
 * The game of the median length, and a long one: a duel drawn out to ten times that if the rules allow it, or else the
 * longest run.
 */
async function historiesOf(table: Table<GameTypes>, seed: string): Promise<Histories> {
  const starts = times(SAMPLE, (index) => newGame(table.rules, table.defaultSetup, seed, index + 1));
  const sample = await Promise.all(starts.map((start) => playedOn(table, [start])));
  sample.sort((a, b) => a.length - b.length);
  const usual = at(sample, SAMPLE >> 1);
  if (!table.defaultSetup.opponent) return { usual, long: at(sample, SAMPLE - 1) };
  return { usual, long: await playedOn(table, stalled(table, at(starts, 0), 10 * usual.length)) };
}

const endOf = (history: History): AnyGame => at(history, history.length - 1);

export async function finishedGames(table: Table<GameTypes>, seed: string): Promise<[AnyGame, AnyGame]> {
  const { usual, long } = await historiesOf(table, seed);
  return [endOf(usual), endOf(long)];
}

/** The player's turn near the end of the long game, and one after a tenth as many moves. */
export async function earlyAndLate(table: Table<GameTypes>, seed: string): Promise<[AnyGame, AnyGame]> {
  const { long } = await historiesOf(table, seed);
  const turns = long.filter(({ state }) => table.rules.toMove(state) === 'player');
  const turnAt = (share: number): AnyGame => at(turns, Math.floor(turns.length * share));
  return [turnAt(0.09), turnAt(0.9)];
}
