import { at } from '../../src/play/lists.ts';
import type { Model } from './model.ts';
import { CERTAIN, explore, type Positions, type Row } from './positions.ts';
import { growTree, type TurnTree } from './turn-tree.ts';

/** A game laid out for training and for best responses. */
export interface Solver<State> {
  readonly rows: readonly Row<State>[];
  readonly policySize: number;
  readonly trees: readonly TurnTree[];
  /** For each tree that a game can open in, the chance of each of its slots. */
  readonly openings: ReadonlyMap<number, Float64Array>;
  /** The tree of each of the model's openings, in order. */
  readonly openingTrees: readonly number[];
}

export function layOut<State>(model: Model<State>): Solver<State> {
  const { rows, policySize, turnStarts, openings: positions }: Positions<State> = explore(model);
  const trees = turnStarts.map(growTree);
  const openings = new Map<number, Float64Array>();
  const openingTrees = positions.map(({ place }) => {
    if (!place) throw new Error('An opening must begin a turn');
    const chances = openings.get(place.turnStart) ?? new Float64Array(at(trees, place.turnStart).slots);
    chances[place.slot] = at(chances, place.slot) + 1 / positions.length;
    openings.set(place.turnStart, chances);
    return place.turnStart;
  });
  return { rows, policySize, trees, openings, openingTrees };
}

/** A whole strategy: the usual policy, and then any for the last turns, by the number of turns left. */
export type Policies = readonly Float64Array[];
export const USUAL = 0;

export function policyWith(policies: Policies, turnsLeft: number): Float64Array {
  return policies[turnsLeft] ?? at(policies, USUAL);
}

/** A policy from the odds of each row's moves. */
export function policyOf<State>(solver: Solver<State>, odds: (row: Row<State>) => ArrayLike<number>): Float64Array {
  const policy = new Float64Array(solver.policySize);
  policy[CERTAIN] = 1;
  for (const row of solver.rows) {
    const weights = Array.from(odds(row)).slice(0, row.size);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    policy.set(
      weights.map((weight) => weight / total),
      row.start,
    );
  }
  return policy;
}
