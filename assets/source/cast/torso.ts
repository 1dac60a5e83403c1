import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { lerp, type Shape, smoothstep, TURN } from '../kit/shape.ts';
import type { Weights } from '../kit/skinned.ts';
import { weave } from '../kit/solids.ts';
import type { USUAL_BUILD } from './character.ts';

export type Build = typeof USUAL_BUILD;

export const HIPS: Triple = [0, -0.2, -1.52];
const SEAT = -0.5;
const SIDES = 16;

/** The chest's space has its origin here, at the base of the neck. */
export const collarOf = ({ height }: Build): Triple => [0, height + 0.04, -1.48];

/** In the chest's space. */
export function torsoOf(build: Build): Shape {
  const { shoulders, chest, waist, depth, belly, throat } = build;
  const felt = -collarOf(build)[1];
  const rows: readonly (readonly [y: number, halfWidth: number, halfDepth: number, bulge: number])[] = [
    [felt + SEAT, waist * 1.15, depth * 1.1, belly * 0.6],
    [felt - 0.06, waist, depth * 0.95, belly],
    [felt * 0.76, lerp(waist, chest, 0.45), depth, belly * 0.95],
    [felt * 0.52, chest, depth * 1.04, belly * 0.55],
    [felt * 0.3, lerp(chest, shoulders, 0.8), depth * 0.95, belly * 0.2],
    [-0.07, shoulders * 0.95, depth * 0.74, 0],
    [-0.02, shoulders * 0.58, Math.max(throat * 1.3, depth * 0.58), 0],
    [0.04, 0, 0, 0],
  ];
  const ring = ([y, halfWidth, halfDepth, bulge]: (typeof rows)[number]): Triple[] =>
    times(SIDES, (side) => {
      const [across, ahead] = [Math.sin((side / SIDES) * TURN), Math.cos((side / SIDES) * TURN)];
      return [across * halfWidth, y, ahead * halfDepth + Math.max(0, ahead) * bulge];
    });
  return weave(rows.map(ring), true);
}

/** Whatever is on the torso bends with the hips, the lower it is. */
export const torsoWeights = ([, y]: Triple): Weights => ({ hips: smoothstep(-0.15, -0.55, y) });
