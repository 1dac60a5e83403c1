import { seededChance } from '../../src/play/chance.ts';
import { createDescent } from './descent.ts';
import type { Solver } from './solver.ts';
import { createSparring } from './sparring.ts';

/** A value at the first step and at the last, with a steady ratio between steps. */
type Falling = readonly [from: number, to: number];

export interface Schedule {
  readonly seed: string;
  readonly steps: number;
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
  readonly onStep?: (step: number, responderScore: number) => void;
}

/** The policy that leaves a responder with full memory the least, as near as gradient descent gets. */
export function train(solver: Solver<unknown>, schedule: Schedule): Float64Array {
  const { seed, steps, rate, temperature, detail, randomWeight, impatience, onStep } = schedule;
  const descent = createDescent(solver.rows, solver.policySize, seededChance(seed));
  const responder = createSparring(solver, detail, impatience);
  const randomPlayer = createSparring(solver, 1, impatience);
  const slopes = new Float64Array(solver.policySize);
  for (let step = 1; step <= steps; step++) {
    const now = ([from, to]: Falling): number => from * (to / from) ** (step / steps);
    // At an infinite temperature, every move is as likely as any other.
    randomPlayer(descent.policy, Number.POSITIVE_INFINITY, slopes.fill(0));
    slopes.set(slopes.map((slope) => slope * randomWeight));
    const score = responder(descent.policy, now(temperature), slopes);
    descent.step(slopes, now(rate));
    onStep?.(step, score);
  }
  return descent.policy;
}
