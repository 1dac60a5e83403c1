import { at } from '../../src/play/lists.ts';
import { blankPlans, type Plans } from './plans.ts';
import { type Policies, policyWith, type Solver } from './solver.ts';
import { type Backup, backUp, backupFor } from './turn-backup.ts';
import type { Point, TurnTree } from './turn-tree.ts';

/** The responder in one game. Its belief about the learner's secret carries all that it has seen, from the first turn. */
interface Responder {
  /** The place of its move among those of the model. */
  choose(): number;
  /** Call after every move of either side. */
  witness(signal: string): void;
}

export interface BestResponse {
  /** What its plans are sure to score on average. A finer grid of beliefs might find more, so this is a lower bound. */
  readonly score: number;
  /** Only one game may be in play at a time. */
  sit(opening: number): Responder;
}

const LEAST_GAIN = 1e-5;

/** Answers fixed policies over a game of at most `turns` turns, working back from the last. */
export function bestResponse<State>(
  { trees, openings, openingTrees }: Solver<State>,
  policies: Policies,
  { turns, detail }: { readonly turns: number; readonly detail: number },
): BestResponse {
  const backup: Backup = backupFor(trees);
  const { reach, value, taken } = backup;
  /** By the number of turns left to play. */
  const stages: Plans[][] = [blankPlans(trees, detail)];

  function think(tree: TurnTree, belief: Float64Array, turnsLeft: number): void {
    reach.set(belief);
    const policy = policyWith(policies, turnsLeft);
    backUp(tree, { policy, plans: at(stages, turnsLeft - 1), temperature: 0 }, backup);
  }

  const kept = new Float64Array(at(stages, 0).reduce((most, { beliefs }) => Math.max(most, beliefs.length), 0));

  /** Whether the plan just thought out beats all that are kept, at its own belief. Most do not, and would slow each search. */
  function isBetter(slots: number, end: number): boolean {
    for (let plan = 0; plan < end; plan += slots) {
      let gain = 0;
      for (let slot = 0; slot < slots; slot++)
        gain += (reach[slot] ?? 0) * ((value[slot] ?? 0) - (kept[plan + slot] ?? 0));
      if (gain < LEAST_GAIN) return false;
    }
    return true;
  }

  for (let turnsLeft = 1; turnsLeft < turns; turnsLeft++) {
    const stage = at(stages, 0).map(({ slots, beliefs }, index): Plans => {
      let end = 0;
      for (let plan = 0; plan < beliefs.length; plan += slots) {
        think(at(trees, index), beliefs.subarray(plan, plan + slots), turnsLeft);
        if (!isBetter(slots, end)) continue;
        for (let slot = 0; slot < slots; slot++) kept[end++] = value[slot] ?? 0;
      }
      return { slots, beliefs, scores: kept.slice(0, end) };
    });
    stages.push(stage);
  }

  let score = 0;
  for (const [tree, chances] of openings) {
    think(at(trees, tree), chances, turns);
    score += chances.reduce((sum, chance, slot) => sum + chance * at(value, slot), 0);
  }

  function sit(opening: number): Responder {
    let turnsLeft = turns;
    let tree: TurnTree;
    let point: Point;

    function beginTurn(index: number, belief: Float64Array): void {
      tree = at(trees, index);
      point = at(tree.points, tree.points.length - 1);
      think(tree, belief, turnsLeft--);
    }

    function beliefAt({ first, end, nextTree }: Point): Float64Array {
      const belief = new Float64Array(at(trees, nextTree).slots);
      const total = reach.subarray(first, end).reduce((sum, chance) => sum + chance, 0);
      for (let h = first; h < end; h++) {
        const slot = at(tree.nextSlot, h);
        belief[slot] = at(belief, slot) + at(reach, h) / total;
      }
      return belief;
    }

    const firstTree = at(openingTrees, opening);
    beginTurn(firstTree, openings.get(firstTree) ?? new Float64Array());
    return {
      choose(): number {
        const move = point.children.findIndex(({ first }) => at(taken, first) > 0);
        point = at(point.children, move);
        return move;
      },
      witness(signal: string): void {
        const next = point.children.find((child) => child.signal === signal);
        if (!next) throw new Error(`The responder did not expect "${signal}"`);
        point = next;
        if (point.nextTree >= 0 && turnsLeft > 0) beginTurn(point.nextTree, beliefAt(point));
      },
    };
  }

  return { score, sit };
}
