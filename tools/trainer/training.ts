import { seededChance } from '../../src/play/chance.ts';
import { type ClosingSchedule, createClosing } from './closing.ts';
import { createDescent } from './descent.ts';
import type { Row } from './positions.ts';
import { blankStage, createSoftResponder, type Sequel, type SoftResponder } from './soft-responder.ts';
import type { Policies, Solver } from './solver.ts';

const STARTING_LOGITS = [-0.1, 0, 0.1];

/** A value at the first step and at the last, with a steady ratio between steps. */
type Falling = readonly [from: number, to: number];

export interface Schedule {
  readonly seed: string;
  /** A usual policy to go on from. Left out, training starts from nearly even chances. */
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
   * The chance, each turn, that the responder is handed a score of 1. The usual policy has no turn counter, so it must not
   * let games drag on: a responder that can count would stall, and strike as time runs out.
   */
  readonly impatience: number;
  /** Gives the last turns rows of their own, which leaves stalling little to gain. */
  readonly closing?: ClosingSchedule;
  readonly onStep?: (step: number, responderScore: number, policies: () => Policies) => void;
}

/** A responder that, like the usual policy, does not count turns. */
function timelessResponder(solver: Solver<unknown>, detail: number, sequel: Omit<Sequel, 'next'>): SoftResponder {
  const stage = blankStage(solver, detail);
  return createSoftResponder(solver, stage, { ...sequel, next: stage });
}

/** The policies that leave a responder with full memory the least, as near as gradient descent gets. */
export function train(solver: Solver<unknown>, schedule: Schedule): Policies {
  const { seed, from, steps, warmUp = 0, rate, temperature, detail, randomWeight, impatience, onStep } = schedule;
  const chance = seededChance(seed);
  const logits =
    from?.map(Math.log) ??
    Float64Array.from({ length: solver.policySize }, () => chance.pick('logit', STARTING_LOGITS));
  const descent = createDescent(solver.rows, logits);
  const closing = schedule.closing && createClosing(solver, schedule.closing, detail, descent.policy);
  const responder = timelessResponder(solver, detail, { impatience, exit: closing?.exit });
  const randomPlayer = timelessResponder(solver, 0, { impatience });
  const policies = (): Policies => [descent.policy, ...(closing?.policies() ?? [])];
  const slopes = new Float64Array(solver.policySize);
  for (let step = 1 - warmUp; step <= steps; step++) {
    const now = ([first, last]: Falling): number => first * (last / first) ** (Math.max(0, step) / steps);
    randomPlayer.open();
    // At an infinite temperature, every move is as likely as any other.
    randomPlayer.advance(descent.policy, Number.POSITIVE_INFINITY, slopes.fill(0));
    for (let i = 0; i < slopes.length; i++) slopes[i] = (slopes[i] ?? 0) * randomWeight;
    const score = responder.open();
    responder.advance(descent.policy, now(temperature), slopes);
    closing?.advance(step, now(temperature), now(rate), slopes);
    if (step < 1) continue;
    descent.step(solver.rows, slopes, now(rate));
    onStep?.(step, score, policies);
  }
  return policies();
}

const SETTLING_CALLS = 36;
const MEASURED_CALLS = 24;
/** Warm enough that the responder also goes where rounding might come to tempt it. */
const ROAMING = 0.02;

/** How much a responder's score depends on each row: about the visits that it gets in a game. */
export function useOfRows(solver: Solver<unknown>, policy: Float64Array): (row: Row<unknown>) => number {
  const responder = timelessResponder(solver, 4, { impatience: 0.01 });
  const slopes = new Float64Array(solver.policySize);
  for (let call = -SETTLING_CALLS; call < MEASURED_CALLS; call++) {
    responder.open();
    responder.advance(policy, ROAMING, call > 0 ? slopes : slopes.fill(0));
  }
  return ({ start, size }) => Math.max(...slopes.subarray(start, start + size)) / MEASURED_CALLS;
}
