import type { Side } from '../../../../play/rules.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import { CARD_PLACES } from '../card-places.ts';

// Where hands go, in table units. The two sides are not mirror images: each is set out for the player's eye, to which a
// blade that points straight across the table would be only a dot.

/** Where a hand is, and a point that what it holds is pointed at. */
export type Hold = readonly [at: Triple, aim: Triple];

/** Where things meet. Two blades that are aimed at one of these cross there. */
export const CROSSINGS = { high: [0, 0.56, -0.3], low: [0, 0.24, -0.15], back: [-0.08, 0.56, -0.32] } as const;
/** Where a blow lands on each side, and where each side's buckler or glass stops one. */
export const TARGETS = { player: [0.1, 0.36, 0.7], opponent: [0, 0.36, -1.2] } as const;
export const SHIELDS = { player: [-0.14, 0.46, 0.2], opponent: [0.16, 0.44, -0.44] } as const;

// biome-ignore format: a table
export const SWORD_POSES = {
  rest:     { player: [[0.54, 0.2, 0.62], [0.66, 0.8, -0.2]],      opponent: [[-0.54, 0.2, -0.8], [-0.66, 1.2, -1.05]] },
  lowered:  { player: [[0.54, 0.18, 0.7], [0.6, 0.1, -0.2]],       opponent: [[-0.56, 0.22, -0.8], [-0.55, 0.05, 0.1]] },
  threat:   { player: [[0.5, 0.26, 0.58], [0.2, 0.5, -0.5]],       opponent: [[-0.58, 0.4, -0.7], [0.25, 0.2, -0.38]] },
  guard:    { player: [[0.46, 0.26, 0.4], [-0.4, 0.48, 0.2]],      opponent: [[-0.44, 0.24, -0.6], [0.5, 0.42, -0.55]] },
  upright:  { player: [[0.48, 0.2, 0.45], [0.5, 1.1, 0.1]],         opponent: [[-0.42, 0.2, -0.68], [-0.4, 1.2, -0.72]] },
  windUp:   { player: [[0.52, 0.56, 0.45], [0.8, 1.5, 0.4]],       opponent: [[-0.52, 0.74, -1.02], [-0.8, 1.6, -1.35]] },
  windBack: { player: [[-0.2, 0.42, 0.45], [-0.8, 1.15, 0.35]],    opponent: [[0.14, 0.5, -0.72], [0.85, 1.25, -0.9]] },
  drawBack: { player: [[0.54, 0.36, 0.9], [0.15, 0.5, -0.4]],      opponent: [[-0.66, 0.8, -1.1], [-0.2, 1.5, -0.9]] },
  high:     { player: [[0.42, 0.24, 0.1], CROSSINGS.high],         opponent: [[-0.46, 0.22, -0.48], CROSSINGS.high] },
  low:      { player: [[0.52, 0.5, 0.15], CROSSINGS.low],          opponent: [[-0.44, 0.56, -0.5], CROSSINGS.low] },
  back:     { player: [[-0.4, 0.24, 0.1], CROSSINGS.back],         opponent: [[0.22, 0.2, -0.5], CROSSINGS.back] },
  bind:     { player: [[0.27, 0.32, -0.08], [-0.04, 0.56, -0.33]], opponent: [[-0.28, 0.3, -0.44], [0.04, 0.56, -0.3]] },
  onShield: { player: [[0.58, 0.34, 0.2], SHIELDS.opponent],       opponent: [[-0.52, 0.72, -0.4], SHIELDS.player] },
  strike:   { player: [[0.52, 0.4, -0.4], TARGETS.opponent],       opponent: [[-0.44, 0.62, -0.28], TARGETS.player] },
  through:  { player: [[0.16, 0.32, -0.1], [-0.75, 0.42, -0.6]],     opponent: [[-0.08, 0.42, -0.32], [0.8, 0.3, 0.15]] },
  thrown:   { player: [[0.5, 0.22, 0.7], [0.9, 1, 0.3]],           opponent: [[-0.6, 0.46, -0.98], [-0.95, 1.3, -1.15]] },
  aloft:    { player: [[0.46, 0.34, 0.4], [0.46, 1.3, 0.05]],      opponent: [[-0.52, 0.44, -0.8], [-0.5, 1.5, -0.8]] },
  dropped:  { player: [[0.62, 0.07, 0.5], [0.36, 0.02, -0.45]],    opponent: [[-0.62, 0.07, -0.42], [-0.52, 0.02, 0.5]] },
} as const satisfies Record<string, Record<Side, Hold>>;

const upright = (x: number, y: number, z: number): Hold => [
  [x, y, z],
  [x, y + 1, z - 0.3],
];

/** The hand holds a card by the corner that is nearest to it. */
export const CARD_CORNERS = { player: [-0.2, 0.04, 0.2], opponent: [0.16, 0.04, -0.22] } as const;

function onCard(side: Side, lift: number): Hold {
  const [[x, y, z], corner] = [CARD_PLACES[side], CARD_CORNERS[side]];
  const at: Triple = [x + corner[0], y + corner[1] + lift, z + corner[2]];
  return [at, [x, at[1] + 0.1, at[2]]];
}

// biome-ignore format: a table
export const OFF_HAND_POSES = {
  away:     { player: upright(-0.95, 0.15, 1.9),  opponent: upright(0.45, 0.06, -0.8) },
  overCard: { player: onCard('player', 0.3),      opponent: onCard('opponent', 0.32) },
  onCard:   { player: onCard('player', 0),        opponent: onCard('opponent', 0) },
  raised:   { player: upright(-0.44, 0.26, 0.5),  opponent: upright(0.4, 0.24, -0.68) },
  peering:  { player: upright(-0.3, 0.5, 0.3),  opponent: upright(0.1, 0.4, -0.88) },
  blocking: { player: upright(-0.16, 0.36, 0.3),  opponent: upright(0.16, 0.32, -0.56) },
  knocked:  { player: [[-0.48, 0.2, 0.7], [-1, 1, 0.7]], opponent: [[0.6, 0.4, -0.9], [1.1, 1.1, -1]] },
} as const satisfies Record<string, Record<Side, Hold>>;

export type SwordPose = keyof typeof SWORD_POSES;
export type OffHandPose = keyof typeof OFF_HAND_POSES;
