import { seededChance } from './chance.ts';
import type { GameTypes, Result, Rules, Step } from './rules.ts';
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

/** Matches count from 1. Each has seeds of its own, so a range plays the same alone as among the others. */
export interface MatchRange {
  readonly from: number;
  readonly matches: number;
}

/** Measures play by watching it. A reading is of one match, and is plain data, so that it can leave its thread. */
export interface Gauge<G extends GameTypes, Reading, Measures> {
  blank(): Reading;
  /** Writes a move, and the step that it gave, into the reading. */
  note(reading: Reading, move: G['move'], step: Step<G>): void;
  summarise(readings: readonly Reading[]): Measures;
}

/** What a range of matches gave. Without a gauge there are no readings. */
export interface Batch<Reading> extends Tally {
  readonly readings: readonly Reading[];
}

const COLUMN: Record<Result, keyof Tally> = { player: 'wins', opponent: 'losses', draw: 'draws' };

/** Plays one game between strategies, on the rules alone: no statechart, no record, no clock. */
export function playOut<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  setup: G['setup'],
  seed: string,
  match: number,
  onMove?: (move: G['move'], step: Step<G>) => void,
): { state: G['state']; result: Result; moves: number } {
  const rulesChance = seededChance(seed, match, 'rules');
  const seatsChance = seededChance(seed, match, 'seats');
  const opening = rules.start(setup, rulesChance);
  const events = [...opening.events];
  let { state } = opening;
  for (let moves = 0; ; moves++) {
    const result = rules.result(state);
    if (result) return { state, result, moves };
    const move = chooseMove(rules, seats, state, seatsChance, events);
    const step = rules.apply(state, move, rulesChance);
    if (step.state === state) throw new Error(`A strategy chose an illegal move: ${JSON.stringify(move)}`);
    onMove?.(move, step);
    state = step.state;
    events.push(...step.events);
  }
}

export async function simulateTable<G extends GameTypes, Reading>(
  table: Table<G>,
  options: SimulationOptions & Partial<MatchRange>,
  gauge?: Gauge<G, Reading, unknown>,
): Promise<Batch<Reading>> {
  const { from = 1, matches, seed, rules = table.defaultSetup.rules, opponent = table.defaultSetup.opponent } = options;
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
  const readings: Reading[] = [];
  for (let match = from; match < from + matches; match++) {
    const first = match % 2 ? 'player' : 'opponent';
    const reading = gauge?.blank();
    const { result, moves } = playOut(
      table.rules,
      seats,
      { ...setup, first },
      seed,
      match,
      (move, step) => reading && gauge?.note(reading, move, step),
    );
    if (reading) readings.push(reading);
    tally[COLUMN[result]]++;
    tally.moves += moves;
    options.onProgress?.(match);
  }
  return { ...tally, readings };
}

export function addTallies(tallies: readonly Tally[]): Tally {
  const sum = (column: keyof Tally): number => tallies.reduce((soFar, tally) => soFar + tally[column], 0);
  return { wins: sum('wins'), losses: sum('losses'), draws: sum('draws'), moves: sum('moves') };
}
