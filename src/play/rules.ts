import type { Chance } from './chance.ts';

export const SIDES = ['player', 'opponent'] as const;
export type Side = (typeof SIDES)[number];
export type Result = Side | 'draw';

export function otherSide(side: Side): Side {
  return side === 'player' ? 'opponent' : 'player';
}

/**
 * A view, an event or a move as `side` has it on screen, where the shown side is always called `player`. It swaps
 * every key and value that names a side, and so is its own inverse. A setup is not for this: its `opponent` is a strategy.
 */
export function seenFrom<T>(side: Side, data: T): T {
  return side === 'player' ? data : (swapSides(data) as T);
}

function swapSides(data: unknown): unknown {
  if (data === 'player' || data === 'opponent') return otherSide(data);
  if (Array.isArray(data)) return data.map(swapSides);
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [swapSides(key), swapSides(value)]));
}

/** A duel's `setup.opponent` when a person has each seat. No strategy goes by this name. */
export const FRIEND = 'friend';

/** What is chosen before a game starts. A table narrows these and may add its own. */
export interface Setup {
  readonly rules?: string;
  readonly opponent?: string;
  /** Left out, the rules decide who moves first. */
  readonly first?: Side;
}

/** A flat record, so that two moves compare field by field. It is also the event sent to the statechart. */
export interface Move {
  readonly type: string;
}

/** A table's types, bundled so that shared code takes one type parameter. All are plain JSON. */
export interface GameTypes {
  setup: Setup;
  state: object;
  move: Move;
  event: { readonly type: string };
  view: object;
  /** What its statechart tells its views about the state that it is in. */
  tag: string;
  /** Only for a table that carries something from game to game. */
  profile?: unknown;
}

export interface Step<G extends GameTypes> {
  readonly state: G['state'];
  readonly events: readonly G['event'][];
}

/** The whole truth of a game, as pure functions. */
export interface Rules<G extends GameTypes> {
  start(setup: G['setup'], chance: Chance): Step<G>;
  /** Null once the game is over. */
  toMove(state: G['state']): Side | null;
  /** The one list that feeds buttons, opponents and tests. */
  legalMoves(state: G['state']): readonly G['move'][];
  /** An illegal move returns the same state and no events. */
  apply(state: G['state'], move: G['move'], chance: Chance): Step<G>;
  /** Answers some of the next move's draws, from the game so far alone. Only a scenario has one. */
  script?(game: Step<G>, chance: Chance): Chance;
  result(state: G['state']): Result | null;
  /** All that one side may know. */
  view(state: G['state'], side: Side): G['view'];
  /** The event as one side witnesses it, or null if it does not. */
  eventFor(event: G['event'], side: Side): G['event'] | null;
}

export function includesMove(moves: readonly Move[], move: Move): boolean {
  return moves.some((listed) => {
    for (const field in listed) if (listed[field as keyof Move] !== move[field as keyof Move]) return false;
    return true;
  });
}
