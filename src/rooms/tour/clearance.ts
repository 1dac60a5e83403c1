// Where a camera can go without meeting anything. Everything is in the world.
import { Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import { type TablePlace, tableToWorld } from '../frame.ts';
import type { Survey } from '../survey/survey.ts';
import { axesOf } from '../viewpoints.ts';

/** Upright cylinders in table space, which the survey knows nothing of: the table with its props, and the opponent. */
const FURNITURE = [
  { z: 0, radius: 1.3, top: 0.4 },
  { z: -1.5, radius: 0.85, top: 1.7 },
];
const FLOOR = -1.2;
const RAYS_ROUND_A_WAY = 6;

export function isAtTable(table: TablePlace, point: Vector3): boolean {
  const { x, y, z } = Vector3.TransformCoordinates(point, tableToWorld(table).invert());
  return FURNITURE.some((part) => y > FLOOR && y < part.top && Math.hypot(x, z - part.z) < part.radius);
}

/** Whether a camera can go straight from one point to another, with `margin` to spare on all sides. */
export function isClear(survey: Survey, from: Vector3, to: Vector3, margin: number): boolean {
  const length = Vector3.Distance(from, to);
  if (length < 1e-6) return true;
  const { ahead, right, up } = axesOf({ eye: from, target: to });
  const sides = times(RAYS_ROUND_A_WAY, (index) => {
    const angle = (2 * Math.PI * index) / RAYS_ROUND_A_WAY;
    return right.scale(Math.cos(angle)).add(up.scale(Math.sin(angle)));
  });
  if (survey.cast(from, ahead, length + margin)) return false;
  return sides.every(
    (side) => !survey.cast(from, side, margin) && !survey.cast(from.add(side.scale(margin)), ahead, length),
  );
}
