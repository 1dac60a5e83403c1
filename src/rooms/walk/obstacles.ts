// What stands on a floor without being part of it: the game's own tables, and whoever sits at them.
import { Clamp, Lerp, Vector3 } from '@babylonjs/core/pure.js';
import { type TablePlace, tableToWorld } from '../frame.ts';

/** In metres: how near the walker comes to something low enough to lean over, and how tall the walker is. */
const [MARGIN, HEIGHT] = [0.16, 1.7];
/** In table space: the rail's radius, and the circle round the opponent's chair. */
const TABLE = { radius: 1.27, chairAt: new Vector3(0, 0, -1.4), chairRadius: 0.75, bottom: -1.05, top: 0.3 };

/** Seen from above, two circles and all that lies between them. It has no corner to be caught in. */
export interface Obstacle {
  readonly ends: readonly [Vector3, Vector3];
  readonly radii: readonly [number, number];
  readonly bottom: number;
  readonly top: number;
}

export const level = ({ x, z }: Vector3): Vector3 => new Vector3(x, 0, z);
export const levelDistance = (a: Vector3, b: Vector3): number => Math.hypot(a.x - b.x, a.z - b.z);

export function tableObstacle(table: TablePlace): Obstacle {
  const { at, radius } = table;
  return {
    ends: [at, Vector3.TransformCoordinates(TABLE.chairAt, tableToWorld(table))],
    radii: [TABLE.radius * radius, TABLE.chairRadius * radius],
    bottom: at.y + TABLE.bottom * radius,
    top: at.y + TABLE.top * radius,
  };
}

/** The shortest level step that takes the feet out of it. Undefined if they are not in it. */
function wayOutOf({ ends: [from, to], radii, bottom, top }: Obstacle, feet: Vector3): Vector3 | undefined {
  if (feet.y > top || feet.y + HEIGHT < bottom) return undefined;
  const [axis, offset] = [level(to.subtract(from)), level(feet.subtract(from))];
  const along = Clamp(offset.dot(axis) / (axis.lengthSquared() || 1));
  const out = offset.subtract(axis.scale(along));
  const depth = Lerp(...radii, along) + MARGIN - out.length();
  if (depth <= 0) return undefined;
  return (out.length() > 0 ? out.normalize() : Vector3.Right()).scale(depth);
}

export function wayOut(obstacles: readonly Obstacle[], feet: Vector3): Vector3 {
  return obstacles.reduce((sum, each) => sum.addInPlace(wayOutOf(each, feet) ?? Vector3.ZeroReadOnly), Vector3.Zero());
}
