// Where the hall's things stand, in table units. The model, the props and the screen all read these.
import type { Framing } from '../../../stage/camera.ts';
import type { Triple } from '../../../stage/light-rig.ts';

/** From the tallest hat to the near rail. The screen sets the scale, so there is no least. */
export const FRAMING: Framing = { width: 1.7, above: 1.54, below: 0.56, minScale: 1 };

/** The light behind the doors to each table. */
export const DOOR_LIGHTS: Readonly<Record<string, string>> = {
  'chamber-deck': '#4fe0a0',
  'bluff-and-blade': '#c08cff',
  'poker-rogue': '#ff7a7a',
};

export const DOOR = { width: 0.42, height: 0.76, frame: 0.045, most: 2 };

/** Two doors stand either side of the host. */
export function doorAt(index: number, count: number): Triple {
  return count === 1 ? [0, 0, 0.1] : [(index - 0.5) * 1.0, 0, -0.17];
}

/** The heights of an edge's middle and its top, and how far it rises when it is bought. */
export const WARE = { height: 0.18, top: 0.34, lift: 0.07 };
export const edgeSpacing = (count: number): number => (count > 3 ? 0.44 : 0.56);

export function edgeAt(index: number, count: number): Triple {
  return [(index - (count - 1) / 2) * edgeSpacing(count), 0, -0.42];
}

export const FLAME_HEIGHT = 0.27;
export const CANDLES: readonly Triple[] = [
  [-0.66, 0, 0.42],
  [-0.51, 0, 0.53],
  [-0.36, 0, 0.64],
  [-0.6, 0, 0.64],
  [-0.45, 0, 0.75],
];

export const IOU: Triple = [0.25, 0, 0.53];
/** The note has a ring for each stack that it takes to cover the debt. */
export const STACK = { coins: 8, coinHeight: 0.016, radius: 0.056, rings: 8, most: 12 };

/** In the order that they fill: the note's far row, its near row, and then the felt in front of it. */
export function stackAt(index: number): Triple {
  const [row, place] = [Math.floor(index / 4), index % 4];
  const isOnNote = index < STACK.rings;
  return [IOU[0] + (isOnNote ? -0.095 : -0.28) + place * 0.134, 0, IOU[2] + (isOnNote ? row * 0.17 - 0.085 : 0.27)];
}

/** A stake's way from the host, by the middle of the felt, to the player's purse. */
export function stakePath(pile: number): readonly Triple[] {
  return [[0, 0, -0.85], [pile ? 0.17 : -0.17, 0, 0.2], IOU];
}
