import { Vector3 } from '@babylonjs/core/pure.js';
import type { Stage } from '../stage/stage.ts';
import type { Rect } from '../stage/viewport.ts';
import type { Scenery } from '../ui/speech.ts';

/** From the middle of a face to its edge, in table units. */
const FACE = new Vector3(0.27, 0.29, 0);
/** Two opposite corners of the part of the felt where pieces lie. */
const FELT = [new Vector3(-0.7, 0, -0.6), new Vector3(0.6, 0, 0.9)] as const;

/** Where the last frame showed the felt, and a head at this point of table space: in CSS pixels within the safe area. */
export function sceneryOf(
  { scene, table, viewport }: Pick<Stage, 'scene' | 'table' | 'viewport'>,
  head: Vector3,
): Scenery {
  const { width, height, safeArea } = viewport();
  const toScreen = table.getWorldMatrix().multiply(scene.getTransformMatrix());
  function between(...corners: readonly Vector3[]): Rect {
    const points = corners.map((corner) => Vector3.TransformCoordinates(corner, toScreen));
    const xs = points.map(({ x }) => ((1 + x) * width) / 2 - safeArea.left);
    const ys = points.map(({ y }) => ((1 - y) * height) / 2 - safeArea.top);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }
  return { face: between(head.subtract(FACE), head.add(FACE)), felt: between(...FELT) };
}

/** How far apart two faces are, in widths of the first. */
export function shiftBetween({ face: from }: Scenery, { face: to }: Scenery): number {
  return Math.hypot(to.x - from.x, to.y - from.y, to.width - from.width) / from.width;
}
