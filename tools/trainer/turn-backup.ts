import { bestPlan, type Plans } from './plans.ts';
import type { Point, TurnTree } from './turn-tree.ts';

/** What the responder is up against, and how it chooses. */
export interface Opposition {
  readonly policy: Float64Array;
  /** Its plans for the following turn, by tree. */
  readonly plans: readonly Plans[];
  /** 0 takes the best move; more spreads its choice over moves that score within about this much of the best. */
  readonly temperature: number;
}

/** Working space and results of one backup (a step of dynamic programming), with an entry for each history of the largest tree. */
export interface Backup {
  /** The chance of the history if the responder steers towards it. */
  readonly reach: Float64Array;
  /** The chance of the step from its parent, the responder's choices included. */
  readonly taken: Float64Array;
  /** The responder's expected score from there on. */
  readonly value: Float64Array;
  /** For each point that begins a turn, the plan picked there. */
  readonly picked: Int32Array;
}

export function backupFor(trees: readonly TurnTree[]): Backup {
  const size = trees.reduce((most, { parent }) => Math.max(most, parent.length), 0);
  const numbers = (): Float64Array => new Float64Array(size);
  return { reach: numbers(), taken: numbers(), value: numbers(), picked: new Int32Array(size) };
}

function choose({ first, end, children }: Point, temperature: number, { reach, taken, value }: Backup): void {
  let weight = Number.MIN_VALUE;
  for (let h = first; h < end; h++) weight += reach[h] ?? 0;
  // `taken` holds each move's score, then its odds, then its chance.
  let best = Number.NEGATIVE_INFINITY;
  for (const move of children) {
    let score = 0;
    for (let h = move.first; h < move.end; h++) score += (reach[h] ?? 0) * (value[h] ?? 0);
    taken[move.first] = score / weight;
    best = Math.max(best, score / weight);
  }
  let total = 0;
  for (const move of children) {
    const loss = best - (taken[move.first] ?? 0);
    const odds = loss === 0 ? 1 : Math.exp(-loss / temperature);
    taken[move.first] = odds;
    total += odds;
  }
  for (const move of children) {
    const chance = (taken[move.first] ?? 0) / total;
    for (let h = move.first; h < move.end; h++) taken[h] = chance;
  }
}

/** Works out the responder's play for one turn, from the belief that the caller has put at the start of `reach`. */
export function backUp(tree: TurnTree, { policy, plans, temperature }: Opposition, backup: Backup): void {
  const { slots, points, parent, policyIndex, nextSlot } = tree;
  const { reach, taken, value, picked } = backup;
  for (let h = 0; h < slots; h++) value[h] = 0;
  for (let h = slots; h < parent.length; h++) {
    const chance = policy[policyIndex[h] ?? 0] ?? 0;
    taken[h] = chance;
    reach[h] = (reach[parent[h] ?? 0] ?? 0) * chance;
    value[h] = 0;
  }
  for (const point of points) {
    const { first, end, children, nextTree } = point;
    const next = nextTree >= 0 ? plans[nextTree] : undefined;
    if (next) {
      const plan = bestPlan(next, reach, nextSlot, first, end);
      picked[point.index] = plan;
      for (let h = first; h < end; h++) value[h] = next.scores[plan + (nextSlot[h] ?? 0)] ?? 0;
    } else if (children.length === 0) {
      for (let h = first; h < end; h++) value[h] = point.score;
    } else {
      if (point.isChoice) choose(point, temperature, backup);
      for (const child of children) {
        for (let h = child.first; h < child.end; h++) {
          const from = parent[h] ?? 0;
          value[from] = (value[from] ?? 0) + (taken[h] ?? 0) * (value[h] ?? 0);
        }
      }
    }
  }
}
