import { times } from '../../src/play/lists.ts';
import type { TurnTree } from './turn-tree.ts';

/**
 * The responder's ways to play on from the start of one turn. Each is the best answer to one belief about the learner's
 * secret, and is kept as its score against every secret (an alpha vector), so it can be valued under any other belief.
 * Both arrays hold `slots` numbers for each plan in turn.
 */
export interface Plans {
  readonly slots: number;
  readonly beliefs: Float64Array;
  readonly scores: Float64Array;
}

/** No belief rules a secret out, so that every plan has an answer to every move. */
const DOUBT = 0.002;

function splits(total: number, parts: number): number[][] {
  if (parts === 1) return [[total]];
  return times(total + 1, (first) => splits(total - first, parts - 1).map((rest) => [first, ...rest])).flat();
}

/** For each tree, plans for an even grid of beliefs, scored as if time had run out. More `detail` is a finer grid, and 0 is one plan. */
export function blankPlans(trees: readonly TurnTree[], detail: number): Plans[] {
  return trees.map(({ slots, scoreOnTime }) => {
    const steps = Math.ceil(detail / slots);
    const beliefs = Float64Array.from(splits(steps, slots).flat(), (n) =>
      steps ? (n / steps + DOUBT) / (1 + slots * DOUBT) : 1 / slots,
    );
    return { slots, beliefs, scores: new Float64Array(beliefs.length).fill(scoreOnTime) };
  });
}

/** Where the best plan starts, for a belief given as the `weights` of the histories `first` to `end` with their slots. */
export function bestPlan(plans: Plans, weights: Float64Array, slotOf: Int32Array, first: number, end: number): number {
  const { slots, scores } = plans;
  let best = 0;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (let plan = 0; plan < scores.length; plan += slots) {
    let score = 0;
    for (let h = first; h < end; h++) score += (weights[h] ?? 0) * (scores[plan + (slotOf[h] ?? 0)] ?? 0);
    if (score > bestScore) {
      best = plan;
      bestScore = score;
    }
  }
  return best;
}
