import { seededChance } from '../../src/play/chance.ts';
import { CERTAIN, type Row } from './positions.ts';
import { createSoftResponder } from './soft-responder.ts';
import type { Solver } from './solver.ts';

const MOMENTUM = 0.8;
const SCALE_MEMORY = 0.98;
/** No move falls further behind the favourite than this, in logits, so that any can come back. */
const WIDEST_GAP = 7;
const STARTING_LOGITS = [-0.1, 0, 0.1];

interface Descent {
  readonly policy: Float64Array;
  /** Moves `policy` against the slope of the responder's score by each of its chances. */
  step(slopes: Float64Array, rate: number): void;
}

/** Adam on softmax logits. It scales each step by that move's own recent slopes, so rare rows learn as fast as any. */
function createDescent(rows: readonly Row<unknown>[], logits: Float64Array): Descent {
  const policySize = logits.length;
  const momentum = new Float64Array(policySize);
  const scale = new Float64Array(policySize);
  const policy = new Float64Array(policySize);
  let steps = 0;

  function softmax(start: number, end: number): void {
    let top = Number.NEGATIVE_INFINITY;
    for (let i = start; i < end; i++) top = Math.max(top, logits[i] ?? 0);
    let total = 0;
    for (let i = start; i < end; i++) {
      logits[i] = Math.max((logits[i] ?? 0) - top, -WIDEST_GAP);
      policy[i] = Math.exp(logits[i] ?? 0);
      total += policy[i] ?? 0;
    }
    for (let i = start; i < end; i++) policy[i] = (policy[i] ?? 0) / total;
  }

  function step(slopes: Float64Array, rate: number): void {
    steps++;
    const warmUp = 1 - SCALE_MEMORY ** steps;
    for (const { start, size } of rows) {
      const end = start + size;
      let mean = 0;
      for (let i = start; i < end; i++) mean += (policy[i] ?? 0) * (slopes[i] ?? 0);
      for (let i = start; i < end; i++) {
        const slope = (policy[i] ?? 0) * ((slopes[i] ?? 0) - mean);
        const drift = MOMENTUM * (momentum[i] ?? 0) + (1 - MOMENTUM) * slope;
        const square = SCALE_MEMORY * (scale[i] ?? 0) + (1 - SCALE_MEMORY) * slope * slope;
        momentum[i] = drift;
        scale[i] = square;
        logits[i] = (logits[i] ?? 0) - (rate * drift) / (Math.sqrt(square / warmUp) + 1e-18);
      }
      softmax(start, end);
    }
  }

  policy[CERTAIN] = 1;
  for (const { start, size } of rows) softmax(start, start + size);
  return { policy, step };
}

/** A value at the first step and at the last, with a steady ratio between steps. */
type Falling = readonly [from: number, to: number];

export interface Schedule {
  readonly seed: string;
  /** A policy to go on from. Left out, training starts from nearly even chances. */
  readonly from?: Float64Array;
  readonly steps: number;
  /** Steps at first in which the responders catch up with the policy, while it stays as it is. */
  readonly warmUp?: number;
  readonly rate: Falling;
  readonly temperature: Falling;
  /** The responder's grid of beliefs: see `blankPlans`. */
  readonly detail: number;
  /**
   * How much a random player's score counts beside the responder's. Many policies are about as hard to exploit as each
   * other, and this picks one that also punishes mistakes.
   */
  readonly randomWeight: number;
  /**
   * The chance, each turn, that the responder is handed a score of 1. A policy has no turn counter, so it must not let
   * games drag on: a responder that can count would stall, and strike as time runs out.
   */
  readonly impatience: number;
  readonly onStep?: (step: number, responderScore: number, policy: Float64Array) => void;
}

/** The policy that leaves a responder with full memory the least, as near as gradient descent gets. */
export function train(solver: Solver<unknown>, schedule: Schedule): Float64Array {
  const { seed, from, steps, warmUp = 0, rate, temperature, detail, randomWeight, impatience, onStep } = schedule;
  const chance = seededChance(seed);
  const logits =
    from?.map(Math.log) ??
    Float64Array.from({ length: solver.policySize }, () => chance.pick('logit', STARTING_LOGITS));
  const descent = createDescent(solver.rows, logits);
  const responder = createSoftResponder(solver, detail, impatience);
  const randomPlayer = createSoftResponder(solver, 0, impatience);
  const slopes = new Float64Array(solver.policySize);
  for (let step = 1 - warmUp; step <= steps; step++) {
    const now = ([first, last]: Falling): number => first * (last / first) ** (Math.max(0, step) / steps);
    // At an infinite temperature, every move is as likely as any other.
    randomPlayer(descent.policy, Number.POSITIVE_INFINITY, slopes.fill(0));
    for (let i = 0; i < slopes.length; i++) slopes[i] = (slopes[i] ?? 0) * randomWeight;
    const score = responder(descent.policy, now(temperature), slopes);
    if (step < 1) continue;
    descent.step(slopes, now(rate));
    onStep?.(step, score, descent.policy);
  }
  return descent.policy;
}

const SETTLING_CALLS = 36;
const MEASURED_CALLS = 24;
/** Warm enough that the responder also goes where rounding might come to tempt it. */
const ROAMING = 0.02;

/** How much a responder's score depends on each row: about the visits that it gets in a game. */
export function useOfRows(solver: Solver<unknown>, policy: Float64Array): (row: Row<unknown>) => number {
  const responder = createSoftResponder(solver, 4, 0.01);
  const slopes = new Float64Array(solver.policySize);
  for (let call = -SETTLING_CALLS; call < MEASURED_CALLS; call++)
    responder(policy, ROAMING, call > 0 ? slopes : slopes.fill(0));
  return ({ start, size }) => Math.max(...slopes.subarray(start, start + size)) / MEASURED_CALLS;
}
