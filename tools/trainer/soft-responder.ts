import { at } from '../../src/play/lists.ts';
import { bestPlan, blankPlans, type Plans } from './plans.ts';
import type { Solver } from './solver.ts';
import { backUp, backupFor } from './turn-backup.ts';
import type { TurnTree } from './turn-tree.ts';

/** Every plan is also started this often, so that positions which the responder now avoids are still learned. */
const STRAY_VISITS = 1e-7;
/** Few plans are in real use. The rest wait until this many visits have gathered, or for their turn in a slow round. */
const ENOUGH_VISITS = 3e-5;
const ROUND = 12;

/** The responder's play at one time in the game. Both lists are by tree. */
export interface Stage {
  readonly plans: readonly Plans[];
  /** How often play has arrived at each plan, by secret, since it was last worked out. */
  readonly arrivals: readonly Float64Array[];
}

/** A stage that is never advanced stands for the end of time. */
export function blankStage({ trees }: Solver<unknown>, detail: number): Stage {
  const plans = blankPlans(trees, detail);
  return { plans, arrivals: plans.map(({ beliefs }) => new Float64Array(beliefs.length)) };
}

/** What follows a turn of the responder's stage. */
export interface Sequel {
  /** Its own stage, where turns are not counted. */
  readonly next: Stage;
  /** The chance, each turn, that it is handed a score of 1. */
  readonly impatience?: number;
  /** The chance, each turn, that play goes to another stage instead. */
  readonly exit?: { readonly to: Stage; readonly chance: number };
}

/** A softened best responder that follows the policy as it changes. */
export interface SoftResponder {
  /** Starts a game at this stage, and returns the score that it expects. */
  open(): number;
  /** Looks one more turn ahead, and adds the slope of its score by each of the policy's chances to `slopes`. */
  advance(policy: Float64Array, temperature: number, slopes: Float64Array): void;
}

export function createSoftResponder(
  { trees, openings }: Solver<unknown>,
  stage: Stage,
  { next, impatience = 0, exit }: Sequel,
): SoftResponder {
  const backup = backupFor(trees);
  const { reach, taken, value, picked } = backup;
  const visits = new Float64Array(reach.length);
  const ownSlots = Int32Array.from(reach.keys());
  const staying = 1 - impatience - (exit?.chance ?? 0);

  /** Sends the visits at the start of the tree through the turn just backed up, and on to the next turn's plans. */
  function flow({ slots, points, parent, policyIndex, nextSlot }: TurnTree, slopes: Float64Array): void {
    for (let h = 0; h < slots; h++) visits[h] = (reach[h] ?? 0) * staying;
    for (let h = slots; h < parent.length; h++) {
      const before = visits[parent[h] ?? 0] ?? 0;
      const move = policyIndex[h] ?? 0;
      visits[h] = before * (taken[h] ?? 0);
      slopes[move] = (slopes[move] ?? 0) + before * (value[h] ?? 0);
    }
    for (const { first, end, nextTree, index } of points) {
      const arrived = nextTree >= 0 ? next.arrivals[nextTree] : undefined;
      if (!arrived) continue;
      for (let h = first; h < end; h++) {
        const slot = (picked[index] ?? 0) + (nextSlot[h] ?? 0);
        arrived[slot] = (arrived[slot] ?? 0) + (visits[h] ?? 0);
      }
    }
  }

  /** Sends a share of `chances` to the best of a tree's plans, and returns where that plan starts. */
  function enter({ plans, arrivals }: Stage, tree: number, chances: Float64Array, share: number): number {
    const [own, arrived] = [at(plans, tree), at(arrivals, tree)];
    const plan = bestPlan(own, chances, ownSlots, 0, own.slots);
    for (let slot = 0; slot < own.slots; slot++)
      arrived[plan + slot] = (arrived[plan + slot] ?? 0) + share * (chances[slot] ?? 0);
    return plan;
  }

  function open(): number {
    let score = 0;
    for (const [tree, chances] of openings) {
      const plan = enter(stage, tree, chances, 1);
      for (const [slot, chance] of chances.entries()) score += chance * at(at(stage.plans, tree).scores, plan + slot);
    }
    return score;
  }

  /** Keeps the scores of the turn just backed up, with those of the other ways that it might have gone. */
  function keepScores(tree: number, plan: number): void {
    const { slots, scores } = at(stage.plans, tree);
    for (let slot = 0; slot < slots; slot++) scores[plan + slot] = staying * (value[slot] ?? 0) + impatience;
    if (!exit) return;
    const [exitPlan, exitScores] = [enter(exit.to, tree, reach, exit.chance), at(exit.to.plans, tree).scores];
    for (let slot = 0; slot < slots; slot++)
      scores[plan + slot] = (scores[plan + slot] ?? 0) + exit.chance * (exitScores[exitPlan + slot] ?? 0);
  }

  let calls = 0;
  function advance(policy: Float64Array, temperature: number, slopes: Float64Array): void {
    calls++;
    const opposition = { policy, plans: next.plans, temperature };
    for (const [index, tree] of trees.entries()) {
      const { slots, beliefs } = at(stage.plans, index);
      const arrived = at(stage.arrivals, index);
      for (let plan = 0; plan < beliefs.length; plan += slots) {
        let waiting = 0;
        for (let slot = 0; slot < slots; slot++) waiting += arrived[plan + slot] ?? 0;
        if (waiting < ENOUGH_VISITS && (calls + index + plan / slots) % ROUND !== 0) continue;
        // A plan answers the belief with which play really reaches it, so a few go a long way.
        for (let slot = 0; slot < slots; slot++) {
          reach[slot] = (arrived[plan + slot] ?? 0) + STRAY_VISITS * (beliefs[plan + slot] ?? 0);
          arrived[plan + slot] = 0;
        }
        backUp(tree, opposition, backup);
        keepScores(index, plan);
        flow(tree, slopes);
      }
    }
  }

  return { open, advance };
}
