import { seededChance } from './chance.ts';
import type { GameTypes, Result, Rules } from './rules.ts';
import { chooseMove, type Seats } from './seats.ts';
import { loadStrategy, type Table } from './table.ts';

export interface SimulationOptions {
  readonly player: string;
  readonly opponent?: string;
  readonly rules?: string;
  readonly matches: number;
  readonly seed: string;
  /** Called after each match with the number played so far. */
  readonly onProgress?: (played: number) => void;
}

/** From the player's side. */
export interface Tally {
  wins: number;
  losses: number;
  draws: number;
  /** Both sides' moves, over all matches. */
  moves: number;
}

const COLUMN: Record<Result, keyof Tally> = { player: 'wins', opponent: 'losses', draw: 'draws' };

/** Plays one game between strategies, on the rules alone: no statechart, no record, no clock. */
export function playOut<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  setup: G['setup'],
  seed: string,
  match: number,
): { state: G['state']; result: Result; moves: number } {
  const rulesChance = seededChance(seed, match, 'rules');
  const seatsChance = seededChance(seed, match, 'seats');
  let { state } = rules.start(setup, rulesChance);
  for (let moves = 0; ; moves++) {
    const result = rules.result(state);
    if (result) return { state, result, moves };
    const move = chooseMove(rules, seats, state, seatsChance);
    const next = rules.apply(state, move, rulesChance).state;
    if (next === state) throw new Error(`A strategy chose an illegal move: ${JSON.stringify(move)}`);
    state = next;
  }
}

export async function simulateTable<G extends GameTypes>(table: Table<G>, options: SimulationOptions): Promise<Tally> {
  const { matches, seed, rules = table.defaultSetup.rules, opponent = table.defaultSetup.opponent } = options;
  if (opponent !== undefined && table.defaultSetup.opponent === undefined) {
    throw new Error(`${table.id} is played alone, so it takes no opponent.`);
  }
  if (rules !== undefined && !table.choices.rules.includes(rules)) {
    const known = table.choices.rules.join(', ');
    throw new Error(`${table.id} has no rules "${rules}". ${known ? `It has: ${known}` : 'It has one rule set'}.`);
  }
  const setup: G['setup'] = { ...table.defaultSetup, rules };
  const seats: Seats<G> = {
    player: await loadStrategy(table, options.player, setup),
    opponent: opponent === undefined ? undefined : await loadStrategy(table, opponent, setup),
  };
  const tally: Tally = { wins: 0, losses: 0, draws: 0, moves: 0 };
  for (let match = 1; match <= matches; match++) {
    const first = match % 2 ? 'player' : 'opponent';
    const { result, moves } = playOut(table.rules, seats, { ...setup, first }, seed, match);
    tally[COLUMN[result]]++;
    tally.moves += moves;
    options.onProgress?.(match);
  }
  return tally;
}
