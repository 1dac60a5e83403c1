import { Ray, Vector3 } from '@babylonjs/core/pure.js';
import type { ReadonlyVec3 } from 'gl-matrix';
import { at, times } from '../../../src/play/lists.ts';
import type { Shape } from './shape.ts';

const LEAF_FACES = 6;

type Face = readonly [Vector3, Vector3, Vector3];

interface Box {
  readonly least: Vector3;
  readonly most: Vector3;
  readonly faces: readonly Face[];
  readonly halves: readonly Box[];
}

/** Whether anything lies within `reach` of a point, in a direction. */
export type Blocked = (from: ReadonlyVec3, towards: ReadonlyVec3, reach: number) => boolean;

function boxOf(faces: readonly Face[]): Box {
  const corners = faces.flat();
  const [least, most] = [corners.reduce(Vector3.Minimize), corners.reduce(Vector3.Maximize)];
  if (faces.length <= LEAF_FACES) return { least, most, faces, halves: [] };
  const longest = (['x', 'y', 'z'] as const).reduce((a, b) => (most[a] - least[a] > most[b] - least[b] ? a : b));
  const sorted = faces.toSorted((a, b) => a[0][longest] - b[0][longest]);
  const middle = faces.length >> 1;
  return { least, most, faces: [], halves: [boxOf(sorted.slice(0, middle)), boxOf(sorted.slice(middle))] };
}

export function shadowsOf({ vertices, faces }: Shape): Blocked {
  const corner = (index: number): Vector3 => new Vector3(...at(vertices, at(faces, index)).at);
  const root = boxOf(times(faces.length / 3, (face) => [corner(face * 3), corner(face * 3 + 1), corner(face * 3 + 2)]));
  const hits = (ray: Ray, box: Box): boolean =>
    ray.intersectsBoxMinMax(box.least, box.most) &&
    (box.halves.some((half) => hits(ray, half)) ||
      box.faces.some((face) => (ray.intersectsTriangle(...face)?.distance ?? 0) > 0));
  return (from, towards, reach) => hits(new Ray(Vector3.FromArray(from), Vector3.FromArray(towards), reach), root);
}
