import { at } from '../../src/play/lists.ts';
import { RESPONDER } from './model.ts';
import { CERTAIN, type Position } from './positions.ts';

/**
 * A point in a turn as the responder knows it. It covers the histories from `first` up to `end`, which differ only in
 * the learner's secrets.
 */
export interface Point {
  readonly first: number;
  readonly end: number;
  /** The responder picks among the children. Otherwise it only sees which comes about. */
  readonly isChoice: boolean;
  readonly children: readonly Point[];
  /** What the responder witnessed on the way here. */
  readonly signal: string;
  /** The tree of the turn that begins here, or -1. */
  readonly nextTree: number;
  /** Where the game ends, the responder's score. */
  readonly score: number;
  /** Its place in `TurnTree.points`. */
  readonly index: number;
}

/** One turn, from one thing that the responder can know at its start. The arrays hold one entry for each history. */
export interface TurnTree {
  /** The first `slots` histories are the positions that the turn may start from. */
  readonly slots: number;
  /** Children before their parents, so the last is the start. */
  readonly points: readonly Point[];
  readonly parent: Int32Array;
  /** Where a policy holds the chance of the move that led here. */
  readonly policyIndex: Int32Array;
  /** Where a history starts the next turn, its slot there. */
  readonly nextSlot: Int32Array;
  /** The responder's score if time runs out before this turn. */
  readonly scoreOnTime: number;
}

interface History {
  readonly position: Position;
  readonly parent: number;
  readonly policyIndex: number;
  readonly signal: string;
}

export function growTree(starts: readonly Position[]): TurnTree {
  const histories: History[] = [];
  const points: Point[] = [];

  function addPoint(first: number, end: number, isChoice: boolean, children: Point[], leaf?: Position): Point {
    const [nextTree, score] = [leaf?.place?.turnStart ?? -1, leaf?.score ?? 0];
    const { signal } = at(histories, first);
    points.push({ first, end, isChoice, children, signal, nextTree, score, index: points.length });
    return at(points, points.length - 1);
  }

  /** Adds histories that the responder cannot tell apart, and all that follows them in this turn. */
  function grow(alike: readonly History[]): Point {
    const first = histories.length;
    const end = histories.push(...alike);
    const { position } = at(alike, 0);
    if (!position.mover || (position.place && first > 0)) return addPoint(first, end, false, [], position);

    const follow = (parent: number, { to, signal, policyIndex }: Position['branches'][number]): History => ({
      position: to,
      parent,
      policyIndex,
      signal,
    });
    const after = alike.map((history, index) => history.position.branches.map((each) => follow(first + index, each)));
    if (position.mover !== RESPONDER) return addPoint(first, end, false, growBySignal(after.flat()));
    const options = position.branches.map((_branch, move) => {
      // A move keeps its own copy of the histories, so that its worth can be weighed before it is chosen.
      const copies = alike.map((history, index) => ({ ...history, parent: first + index, policyIndex: CERTAIN }));
      const start = histories.length;
      histories.push(...copies);
      const outcomes = after.map((moves, index) => ({ ...at(moves, move), parent: start + index }));
      return addPoint(start, start + copies.length, false, growBySignal(outcomes));
    });
    return addPoint(first, end, true, options);
  }

  function growBySignal(mixed: readonly History[]): Point[] {
    const signals = new Set(mixed.map(({ signal }) => signal));
    return [...signals].map((signal) => grow(mixed.filter((history) => history.signal === signal)));
  }

  grow(starts.map((position) => ({ position, parent: -1, policyIndex: CERTAIN, signal: '' })));
  return {
    slots: starts.length,
    points,
    parent: Int32Array.from(histories, ({ parent }) => parent),
    policyIndex: Int32Array.from(histories, ({ policyIndex }) => policyIndex),
    nextSlot: Int32Array.from(histories, ({ position }) => position.place?.slot ?? -1),
    scoreOnTime: at(starts, 0).score,
  };
}
