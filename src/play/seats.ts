import type { Chance } from './chance.ts';
import type { GameTypes, Rules, Side } from './rules.ts';

/** Plays from its own view, so it cannot see a secret. */
export interface FairStrategy<G extends GameTypes> {
  readonly sees: 'view';
  /** Does in the background the long work that its first `choose` would otherwise do at once. */
  warmUp?(): Promise<unknown>;
  choose(view: G['view'], moves: readonly G['move'][], chance: Chance): G['move'];
}

/** Plays from the whole state. Players must be told about an opponent like this. */
export interface PeekingStrategy<G extends GameTypes> {
  readonly sees: 'state';
  choose(state: G['state'], moves: readonly G['move'][], chance: Chance): G['move'];
}

export type Strategy<G extends GameTypes> = FairStrategy<G> | PeekingStrategy<G>;

export interface Seats<G extends GameTypes> {
  readonly player: Strategy<G> | 'human';
  /** Absent at a table where only the player has moves. */
  readonly opponent?: Strategy<G>;
}

export function randomStrategy<G extends GameTypes>(): FairStrategy<G> {
  return { sees: 'view', choose: (_view, moves, chance) => chance.pick('move', moves) };
}

/** The one place where a strategy is asked, and so the one place that decides what it is shown. */
export function chooseMove<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  state: G['state'],
  chance: Chance,
): G['move'] {
  const side: Side | null = rules.toMove(state);
  const seat = side && seats[side];
  if (!side || !seat || seat === 'human') throw new Error('No strategy is seated to move');
  const moves = rules.legalMoves(state);
  return seat.sees === 'view' ? seat.choose(rules.view(state, side), moves, chance) : seat.choose(state, moves, chance);
}
