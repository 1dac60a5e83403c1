import type { Chance } from './chance.ts';
import type { GameTypes, Rules, Side } from './rules.ts';

/** A strategy may answer at once or later. */
export type Answer<G extends GameTypes> = G['move'] | Promise<G['move']>;

/** Plays from its own view, so it cannot see a secret. */
export interface FairStrategy<G extends GameTypes> {
  readonly sees: 'view';
  /** Does in the background the long work that its first `choose` would otherwise do at once. Undefined once done. */
  warmUp?(): Promise<unknown> | undefined;
  choose(view: G['view'], moves: readonly G['move'][], chance: Chance): Answer<G>;
}

/** Plays from the whole state. Players must be told about an opponent like this. */
export interface PeekingStrategy<G extends GameTypes> {
  readonly sees: 'state';
  choose(state: G['state'], moves: readonly G['move'][], chance: Chance): Answer<G>;
}

export type Strategy<G extends GameTypes> = FairStrategy<G> | PeekingStrategy<G>;

/** The moves of a `human` seat are sent to the table's actor as events. */
type Seat<G extends GameTypes> = Strategy<G> | 'human';

export interface Seats<G extends GameTypes> {
  readonly player: Seat<G>;
  /** Absent at a table where only the player has moves. */
  readonly opponent?: Seat<G>;
}

export function randomStrategy<G extends GameTypes>(): FairStrategy<G> {
  return { sees: 'view', choose: (_view, moves, chance) => chance.pick('move', moves) };
}

export function strategyToMove<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  state: G['state'],
): Strategy<G> | undefined {
  const side = rules.toMove(state);
  const seat = side ? seats[side] : undefined;
  return seat === 'human' ? undefined : seat;
}

/** The one place where a strategy is asked, and so the one place that decides what it is shown. */
export function askStrategy<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  state: G['state'],
  chance: Chance,
): Answer<G> {
  const side: Side | null = rules.toMove(state);
  const seat = side && seats[side];
  if (!side || !seat || seat === 'human') throw new Error('No strategy is seated to move');
  const moves = rules.legalMoves(state);
  return seat.sees === 'view' ? seat.choose(rules.view(state, side), moves, chance) : seat.choose(state, moves, chance);
}

/** For play without a statechart, which cannot wait. */
export function chooseMove<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  state: G['state'],
  chance: Chance,
): G['move'] {
  return atOnce(askStrategy(rules, seats, state, chance));
}

export function atOnce<Move>(answer: Move | Promise<Move>): Move {
  if (answer instanceof Promise) throw new Error('A strategy that answers later can only play at a table');
  return answer;
}
