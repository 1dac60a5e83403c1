// Plays a level to its end, on the rules alone.
import type { Chance } from '../play/chance.ts';
import { advance, chanceFor, type Game, newGame } from '../play/game.ts';
import type { GameTypes, Result } from '../play/rules.ts';
import { chooseMove } from '../play/seats.ts';
import { loadStrategy, type Table } from '../play/table.ts';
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
const PRACTICE_MATCHES = 200;

export interface LevelTally {
  readonly wins: number;
  /** How often each ending was reached, in the file's order. */
  readonly endings: readonly number[];
  /** Totals over all plays: matches, doubles among them, and the player's moves in them. */
  readonly matches: number;
  readonly doubles: number;
  readonly moves: number;
  /** The share of each match that the player won in practice, without edges, by stop. */
  readonly odds: StopOdds;
}

function strategyFor(player: LevelPlayer, { strategies, defaultSetup }: Table<GameTypes>): string {
  return STRATEGIES[player](defaultSetup.opponent).find((name) => name in strategies) ?? 'random';
}

/** Through `advance`, so that a scenario's script is followed. */
async function playMatch(
  table: Table<GameTypes>,
  player: LevelPlayer,
  seed: string,
  match: number,
): Promise<{ result: Result; moves: number }> {
  const { rules, defaultSetup: setup } = table;
  const seats = {
    player: await loadStrategy(table, strategyFor(player, table), setup),
    opponent: setup.opponent ? await loadStrategy(table, setup.opponent, setup) : undefined,
  };
  let game = newGame(rules, setup, seed, match);
  for (let moves = 0; ; ) {
    const result = rules.result(game.state);
    if (result) return { result, moves };
    if (rules.toMove(game.state) === 'player') moves++;
    game = advance(rules, game, chooseMove(rules, seats, game.state, chanceFor(game, 'seats'), game.events));
  }
}

async function practise(bout: Bout, player: LevelPlayer, seed: string): Promise<number> {
  const { table } = bout.scenarioWith([]);
  let wins = 0;
  for (let match = 1; match <= PRACTICE_MATCHES; match++)
    wins += Number((await playMatch(table, player, `${seed} practice`, match)).result === 'player');
  return wins / PRACTICE_MATCHES;
}

export async function simulateLevel(
  level: Level,
  player: LevelPlayer,
  plays: number,
  seed: string,
  onProgress?: (played: number) => void,
): Promise<LevelTally> {
  const rules = levelRules(level);
  const odds: Record<string, StopOdds[string]> = {};
  for (const { id, bout, double } of level.steps.flatMap(({ stops }) => stops))
    odds[id] = { bout: await practise(bout, player, seed), double: double && (await practise(double, player, seed)) };
  const choose = (state: LevelState, chance: Chance): LevelMove =>
    player === 'random' ? chance.pick('move', rules.legalMoves(state)) : carefulMove(level, state, odds);

  const tally = { wins: 0, endings: level.endings.map(() => 0), matches: 0, doubles: 0, moves: 0, odds };
  async function moveIn(game: Game<LevelGame>): Promise<LevelMove> {
    const { state } = game;
    if (state.phase !== 'playing') return choose(state, chanceFor(game, 'seats'));
    const { table } = (boutOf(level, state) as Bout).scenarioWith(state.edges);
    const { result, moves } = await playMatch(table, player, `${seed} ${game.match}`, state.past.length + 1);
    tally.matches++;
    tally.doubles += Number(state.isDouble);
    tally.moves += moves;
    return { type: 'finish', result };
  }
  for (let play = 1; play <= plays; play++) {
    let game = newGame(rules, {}, seed, play);
    while (!rules.result(game.state)) game = advance(rules, game, await moveIn(game));
    const ending = endingOf(level, game.state);
    tally.wins += Number(ending.isWin);
    tally.endings = tally.endings.map((count, index) => count + Number(level.endings[index] === ending));
    onProgress?.(play);
  }
  return tally;
}
