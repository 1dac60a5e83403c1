import type { Triple } from '../light-rig.ts';

export const mix = (from: number, to: number, amount: number): number => from + (to - from) * amount;

export function triple(part: (axis: 0 | 1 | 2) => number): Triple {
  return [part(0), part(1), part(2)];
}

export function plus(point: Triple, offset: Triple, times = 1): Triple {
  return triple((axis) => point[axis] + offset[axis] * times);
}

/** A point on the way from one place to another, by an arc that rises `height` over the straight line. */
export function along(from: Triple, to: Triple, amount: number, height = 0): Triple {
  const rise = 4 * height * amount * (1 - amount);
  return triple((axis) => mix(from[axis], to[axis], amount) + (axis === 1 ? rise : 0));
}
