import { at } from '../../src/play/lists.ts';
import { bestPlan, blankPlans } from './plans.ts';
import type { Solver } from './solver.ts';
import { backUp, backupFor } from './turn-backup.ts';
import type { TurnTree } from './turn-tree.ts';

/** Every plan is also started this often, so that positions which the responder now avoids are still learned. */
const STRAY_VISITS = 1e-7;
/** Few plans are in real use. The rest wait until this many visits have gathered, or for their turn in a slow round. */
const ENOUGH_VISITS = 3e-5;
const ROUND = 12;

/**
 * A softened best responder that follows the policy as it changes. Each call advances it by one turn of lookahead, adds
 * the slope of its score by each of the policy's chances to `slopes`, and returns that score.
 */
export type SoftResponder = (policy: Float64Array, temperature: number, slopes: Float64Array) => number;

export function createSoftResponder(
  { trees, openings }: Solver<unknown>,
  detail: number,
  impatience: number,
): SoftResponder {
  const plans = blankPlans(trees, detail);
  /** How often play has arrived at each plan, by secret, since it was last worked out. */
  const arrivals = plans.map(({ beliefs }) => new Float64Array(beliefs.length));
  const backup = backupFor(trees);
  const { reach, taken, value, picked } = backup;
  const visits = new Float64Array(reach.length);
  const ownSlots = Int32Array.from(reach.keys());

  /** Sends the visits at the start of the tree through the turn just backed up, and on to the next turn's plans. */
  function flow({ slots, points, parent, policyIndex, nextSlot }: TurnTree, slopes: Float64Array): void {
    for (let h = 0; h < slots; h++) visits[h] = reach[h] ?? 0;
    for (let h = slots; h < parent.length; h++) {
      const before = visits[parent[h] ?? 0] ?? 0;
      const move = policyIndex[h] ?? 0;
      visits[h] = before * (taken[h] ?? 0);
      slopes[move] = (slopes[move] ?? 0) + before * (value[h] ?? 0);
    }
    for (const { first, end, nextTree, index } of points) {
      const next = nextTree >= 0 ? arrivals[nextTree] : undefined;
      if (!next) continue;
      for (let h = first; h < end; h++) {
        const slot = (picked[index] ?? 0) + (nextSlot[h] ?? 0);
        next[slot] = (next[slot] ?? 0) + (visits[h] ?? 0) * (1 - impatience);
      }
    }
  }

  function open(): number {
    let score = 0;
    for (const [tree, chances] of openings) {
      const [own, arrived] = [at(plans, tree), at(arrivals, tree)];
      const plan = bestPlan(own, chances, ownSlots, 0, own.slots);
      for (const [slot, chance] of chances.entries()) {
        arrived[plan + slot] = at(arrived, plan + slot) + chance;
        score += chance * at(own.scores, plan + slot);
      }
    }
    return score;
  }

  let calls = 0;
  return (policy, temperature, slopes) => {
    calls++;
    const outlook = { policy, plans, temperature };
    const score = open();
    for (const [index, tree] of trees.entries()) {
      const { slots, beliefs, scores } = at(plans, index);
      const arrived = at(arrivals, index);
      for (let plan = 0; plan < scores.length; plan += slots) {
        let waiting = 0;
        for (let slot = 0; slot < slots; slot++) waiting += arrived[plan + slot] ?? 0;
        if (waiting < ENOUGH_VISITS && (calls + index + plan / slots) % ROUND !== 0) continue;
        // A plan answers the belief with which play really reaches it, so a few go a long way.
        for (let slot = 0; slot < slots; slot++) {
          reach[slot] = (arrived[plan + slot] ?? 0) + STRAY_VISITS * (beliefs[plan + slot] ?? 0);
          arrived[plan + slot] = 0;
        }
        backUp(tree, outlook, backup);
        for (let slot = 0; slot < slots; slot++) {
          scores[plan + slot] = (1 - impatience) * (value[slot] ?? 0) + impatience;
        }
        flow(tree, slopes);
      }
    }
    return score;
  };
}
