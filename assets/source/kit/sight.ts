import { vec3 } from 'gl-matrix';
import { at, times } from '../../../src/play/lists.ts';
import { EYE } from '../../../src/stage/camera.ts';
import type { Blocked } from './shadows.ts';
import type { Shape } from './shape.ts';
import { faceNormal } from './solids.ts';

/** Each face is tried at the points of a grid with this many steps along an edge. */
const STEPS = 8;
const GRID = times(STEPS + 1, (row) =>
  times(STEPS + 1 - row, (column) => [row / STEPS, column / STEPS] as const),
).flat();

/** Parts the faces that the player sees from those that turn away or lie wholly behind something. */
export function partBySight(shape: Shape, blocked: Blocked): Record<'seen' | 'unseen', Shape> {
  const toEye = (point: vec3): vec3 => vec3.subtract(vec3.create(), EYE.asArray(), point);

  function isSeen(first: number): boolean {
    const corner = (offset: number): vec3 => [...at(shape.vertices, at(shape.faces, first + offset)).at];
    const [a, b, c] = [corner(0), corner(1), corner(2)];
    if (vec3.dot(faceNormal(shape, first), toEye(a)) < 0) return false;
    return GRID.some(([towardsB, towardsC]) => {
      const point = vec3.scale(vec3.create(), a, 1 - towardsB - towardsC);
      vec3.scaleAndAdd(point, vec3.scaleAndAdd(point, point, b, towardsB), c, towardsC);
      const line = toEye(point);
      return !blocked(point, vec3.normalize(vec3.create(), line), vec3.length(line));
    });
  }

  const seen = times(shape.faces.length / 3, (face) => isSeen(face * 3));
  const part = (wanted: boolean): Shape => ({
    ...shape,
    faces: shape.faces.filter((_, index) => seen[Math.floor(index / 3)] === wanted),
  });
  return { seen: part(true), unseen: part(false) };
}
