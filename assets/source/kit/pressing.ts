import { at, times } from '../../../src/play/lists.ts';
import { type Shape, warp } from './shape.ts';

/** How far forward a surface comes at a point of the XY plane. */
export type Relief = (x: number, y: number) => number;

/** Of a shape as seen from +Z. Beyond its outline, it is that of the nearest vertex. */
export function reliefOf({ vertices, faces }: Shape): Relief {
  const corner = (index: number): Shape['vertices'][number]['at'] => at(vertices, at(faces, index)).at;
  const triangles = times(
    faces.length / 3,
    (face) => [corner(face * 3), corner(face * 3 + 1), corner(face * 3 + 2)] as const,
  );
  return (x, y) => {
    let depth = -Infinity;
    for (const [a, b, c] of triangles) {
      const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
      if (area < 1e-9) continue;
      const towardsB = ((x - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (y - a[1])) / area;
      const towardsC = ((b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1])) / area;
      if (Math.min(towardsB, towardsC, 1 - towardsB - towardsC) < -1e-6) continue;
      depth = Math.max(depth, a[2] + towardsB * (b[2] - a[2]) + towardsC * (c[2] - a[2]));
    }
    if (depth > -Infinity) return depth;
    const away = ({ at: point }: Shape['vertices'][number]): number =>
      Math.hypot(point[0] - x, point[1] - y) - point[2] * 1e-3;
    return vertices.reduce((nearest, vertex) => (away(vertex) < away(nearest) ? vertex : nearest)).at[2];
  };
}

/** Lays a drawing on a surface, `lift` above it. The drawing's own Z is kept, as a height. */
export function press(drawing: Shape, relief: Relief, lift: number): Shape {
  return warp(drawing, ([x, y, z]) => [x, y, relief(x, y) + z + lift]);
}
