import type { Triple } from '../../../../stage/light-rig.ts';

/** Of the light that the staging throws. */
export const LIGHT = {
  gold: [1, 0.76, 0.34],
  crimson: [1, 0.1, 0.16],
  guard: [0.36, 1, 0.66],
  cold: [0.45, 0.72, 1],
} as const satisfies Record<string, Triple>;
