import { CERTAIN, type Row } from './positions.ts';

const MOMENTUM = 0.8;
const SCALE_MEMORY = 0.98;
/** No move falls further behind the favourite than this, in logits, so that any can come back. */
const WIDEST_GAP = 7;

export interface Descent {
  readonly policy: Float64Array;
  /** Moves some rows of `policy` against the slope of the responder's score by each of its chances. */
  step(rows: readonly Row<unknown>[], slopes: Float64Array, rate: number): void;
  /** Takes one row's chances from another policy. */
  adopt(row: Row<unknown>, from: Float64Array): void;
}

/** Adam on softmax logits. It scales each step by that move's own recent slopes, so rare rows learn as fast as any. */
export function createDescent(rows: readonly Row<unknown>[], logits: Float64Array): Descent {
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

  function step(moved: readonly Row<unknown>[], slopes: Float64Array, rate: number): void {
    steps++;
    const warmUp = 1 - SCALE_MEMORY ** steps;
    for (const { start, size } of moved) {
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

  function adopt({ start, size }: Row<unknown>, from: Float64Array): void {
    for (let i = start; i < start + size; i++) logits[i] = Math.log(from[i] ?? 0);
    softmax(start, start + size);
  }

  policy[CERTAIN] = 1;
  for (const { start, size } of rows) softmax(start, start + size);
  return { policy, step, adopt };
}
