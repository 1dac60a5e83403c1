// Plays a level to its end, on the rules alone.
import { type Chance, seededChance } from '../play/chance.ts';
import { advance, chanceFor, type Game, newGame } from '../play/game.ts';
import type { GameTypes, Result } from '../play/rules.ts';
import { chooseMove } from '../play/seats.ts';
import type { MatchRange } from '../play/simulate.ts';
import { loadStrategy, type Table } from '../play/table.ts';
import type { Scenario } from '../scenarios/read.ts';
import { carefulMove, type StopOdds } from './careful.ts';
import { type Bout, boutOf, endingOf, type Level } from './level.ts';
import { levelRules } from './rules.ts';
import type { LevelGame, LevelMove, LevelState } from './types.ts';

export const LEVEL_PLAYERS = ['expert', 'good', 'random'] as const;
export type LevelPlayer = (typeof LEVEL_PLAYERS)[number];

/** Each plays the first of its strategies that the table has. Only the expert looks for habits. */
const STRATEGIES: Readonly<Record<LevelPlayer, (opponent?: string) => readonly string[]>> = {
  expert: (opponent) => [`counter-${opponent}`, 'perfect', 'master', 'skilled'],
  good: () => ['sharp', 'master', 'skilled'],
  random: () => [],
};
/** How many times each match is played beforehand, to give the player a feel for it. */
export const PRACTICE_MATCHES = 200;
/** Far more than a play can hold, unless its matches are drawn. */
const MOST_MATCHES = 500;

export interface LevelTally {
  readonly wins: number;
  /** How often each ending was reached, in the file's order. */
  readonly endings: readonly number[];
  /** Totals over all plays: matches, doubles among them, and the player's moves in them. */
  readonly matches: number;
  readonly doubles: number;
  readonly moves: number;
}

function strategyFor(player: LevelPlayer, { strategies, defaultSetup }: Table<GameTypes>): string {
  return STRATEGIES[player](defaultSetup.opponent).find((name) => name in strategies) ?? 'random';
}

/** Through `advance`, so that a scenario's script is followed. */
async function playMatch(
  { table, seed: itsOwn }: Scenario,
  player: LevelPlayer,
  seed: string,
  match: number,
): Promise<{ result: Result; moves: number }> {
  const { rules, defaultSetup: setup } = table;
  const seats = {
    player: await loadStrategy(table, strategyFor(player, table), setup),
    opponent: setup.opponent ? await loadStrategy(table, setup.opponent, setup) : undefined,
  };
  let game = itsOwn === undefined ? newGame(rules, setup, seed, match) : newGame(rules, setup, itsOwn, 1);
  for (let moves = 0; ; ) {
    const result = rules.result(game.state);
    if (result) return { result, moves };
    const isPlayers = rules.toMove(game.state) === 'player';
    if (isPlayers) moves++;
    // A scenario's own seed fixes the luck, but not what each player makes of it.
    const chance = isPlayers ? seededChance(seed, match, 'seats', game.moves.length) : chanceFor(game, 'seats');
    game = advance(rules, game, chooseMove(rules, seats, game.state, chance, game.events));
  }
}

/** How many of the range's matches the player wins at each stop, without edges. */
export async function practise(
  level: Level,
  player: LevelPlayer,
  seed: string,
  { from, matches }: MatchRange,
): Promise<StopOdds> {
  async function winsAt(bout: Bout): Promise<number> {
    const scenario = bout.scenarioWith([]);
    let wins = 0;
    for (let match = from; match < from + matches; match++)
      wins += Number((await playMatch(scenario, player, `${seed} practice`, match)).result === 'player');
    return wins;
  }
  const wins: Record<string, StopOdds[string]> = {};
  for (const { id, bout, double } of level.steps.flatMap(({ stops }) => stops))
    wins[id] = { bout: await winsAt(bout), double: double && (await winsAt(double)) };
  return wins;
}

/** The range counts plays of the whole level. `odds` are what the player has learnt in practice. */
export async function playLevel(
  level: Level,
  player: LevelPlayer,
  odds: StopOdds,
  seed: string,
  { from, matches: plays }: MatchRange,
): Promise<LevelTally> {
  const rules = levelRules(level);
  const choose = (state: LevelState, chance: Chance): LevelMove =>
    player === 'random' ? chance.pick('move', rules.legalMoves(state)) : carefulMove(level, state, odds);

  const tally = { wins: 0, endings: level.endings.map(() => 0), matches: 0, doubles: 0, moves: 0 };
  async function moveIn(game: Game<LevelGame>): Promise<LevelMove> {
    const { state } = game;
    if (state.phase !== 'playing') return choose(state, chanceFor(game, 'seats'));
    if (state.past.length >= MOST_MATCHES)
      throw new Error(`Step ${state.step + 1} must be won, but its matches are always drawn, so the level has no end.`);
    const scenario = (boutOf(level, state) as Bout).scenarioWith(state.edges);
    const { result, moves } = await playMatch(scenario, player, `${seed} ${game.match}`, state.past.length + 1);
    tally.matches++;
    tally.doubles += Number(state.isDouble);
    tally.moves += moves;
    return { type: 'finish', result };
  }
  for (let play = from; play < from + plays; play++) {
    let game = newGame(rules, {}, seed, play);
    while (!rules.result(game.state)) game = advance(rules, game, await moveIn(game));
    const ending = endingOf(level, game.state);
    tally.wins += Number(ending.isWin);
    tally.endings = tally.endings.map((count, index) => count + Number(level.endings[index] === ending));
  }
  return tally;
}
