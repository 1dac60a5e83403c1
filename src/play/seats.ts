import type { Chance } from './chance.ts';
import type { GameTypes, Rules, Side } from './rules.ts';

/** A strategy may answer at once or later. */
export type Answer<G extends GameTypes> = G['move'] | Promise<G['move']>;

/** What the side to move has witnessed since the game began. A function, since few strategies ask. */
export type Recall<G extends GameTypes> = () => readonly G['event'][];

interface StrategyOver<G extends GameTypes, Seen> {
  /** Does in the background the long work that its first `choose` would otherwise do at once. Undefined once done. */
  warmUp?(view?: G['view']): Promise<unknown> | undefined;
  choose(seen: Seen, moves: readonly G['move'][], chance: Chance, recall: Recall<G>): Answer<G>;
}

/** Plays from its own view, so it cannot see a secret. */
export interface FairStrategy<G extends GameTypes> extends StrategyOver<G, G['view']> {
  readonly sees: 'view';
}

/** Plays from the whole state. Players must be told about an opponent like this. */
export interface PeekingStrategy<G extends GameTypes> extends StrategyOver<G, G['state']> {
  readonly sees: 'state';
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

/** The one place where a strategy is asked, and so the one place that decides what it is shown. `events` led to `state`. */
export function askStrategy<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  state: G['state'],
  chance: Chance,
  events: readonly G['event'][] = [],
): Answer<G> {
  const side: Side | null = rules.toMove(state);
  const seat = side && seats[side];
  if (!side || !seat || seat === 'human') throw new Error('No strategy is seated to move');
  const moves = rules.legalMoves(state);
  const recall: Recall<G> = () => events.flatMap((event) => rules.eventFor(event, side) ?? []);
  return seat.choose(seat.sees === 'view' ? rules.view(state, side) : state, moves, chance, recall);
}

/** For play without a statechart, which cannot wait. */
export function chooseMove<G extends GameTypes>(
  rules: Rules<G>,
  seats: Seats<G>,
  state: G['state'],
  chance: Chance,
  events: readonly G['event'][] = [],
): G['move'] {
  return atOnce(askStrategy(rules, seats, state, chance, events));
}

export function atOnce<Move>(answer: Move | Promise<Move>): Move {
  if (answer instanceof Promise) throw new Error('A strategy that answers later can only play at a table');
  return answer;
}
