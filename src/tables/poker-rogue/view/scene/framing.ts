import type { Framing } from '../../../../stage/camera.ts';

/** From the tallest hat to the near rail. */
export const FRAMING: Framing = { width: 1.6, above: 1.46, below: 0.7, minScale: 132 };
