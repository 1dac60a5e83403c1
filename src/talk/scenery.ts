import { Vector3 } from '@babylonjs/core/pure.js';
import type { Stage } from '../stage/stage.ts';
import type { Rect } from '../stage/viewport.ts';
import type { Scenery } from '../ui/speech.ts';

/** From the middle of a face to its edge, in table units. */
const FACE = new Vector3(0.27, 0.29, 0);
/** Two opposite corners of the part of the felt where pieces lie. */
const FELT = [new Vector3(-0.7, 0, -0.6), new Vector3(0.6, 0, 0.9)] as const;

/** Where the felt lands on the screen, and a head at this point of table space. */
export function sceneryThrough(
  head: Vector3,
  project: (point: Vector3) => Pick<Rect, 'x' | 'y'>,
  faceWidth = 1,
): Scenery {
  function between(one: Vector3, other: Vector3): Rect {
    const [a, b] = [project(one), project(other)];
    return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
  }
  const half = FACE.multiplyByFloats(faceWidth, 1, 1);
  return { face: between(head.subtract(half), head.add(half)), felt: between(...FELT) };
}

/** As the last frame showed it. */
export function sceneryOf({ scene, table, viewport }: Stage, head: Vector3, faceWidth?: number): Scenery {
  const { width, height, safeArea } = viewport();
  const toScreen = table.getWorldMatrix().multiply(scene.getTransformMatrix());
  const project = (point: Vector3): Pick<Rect, 'x' | 'y'> => {
    const { x, y } = Vector3.TransformCoordinates(point, toScreen);
    return { x: ((1 + x) * width) / 2 - safeArea.left, y: ((1 - y) * height) / 2 - safeArea.top };
  };
  return sceneryThrough(head, project, faceWidth);
}

/** How far apart two faces are, in widths of the first. */
export function shiftBetween({ face: from }: Scenery, { face: to }: Scenery): number {
  return Math.hypot(to.x - from.x, to.y - from.y, to.width - from.width) / from.width;
}
