import type { Framing } from '../../../stage/camera.ts';

/** From the dealer's crest to the player's ring, with the drum never under 96 pixels across. */
export const FRAMING: Framing = { width: 1.95, above: 1.3, below: 0.56, minScale: 124, expendable: 0.32 };
