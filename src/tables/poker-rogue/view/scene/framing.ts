import type { Framing } from '../../../../stage/camera.ts';

/** From the tallest hat to the near rail. At its least scale a card is still wide enough to tap. */
export const FRAMING: Framing = { width: 1.65, above: 1.46, below: 0.7, minScale: 147, expendable: 0 };
