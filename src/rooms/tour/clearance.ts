// Where a camera can go without meeting anything. Everything is in the world.
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import { type TablePlace, tableToWorld } from '../frame.ts';
import type { Survey } from '../survey/survey.ts';
import { orbitOf } from '../viewpoints.ts';

/** Upright cylinders in table space, which the survey knows nothing of: the table with its props, and the opponent. */
const FURNITURE = [
  { z: 0, radius: 1.3, top: 0.4 },
  { z: -1.5, radius: 0.85, top: 1.7 },
];
const FLOOR = -1.2;

/** The middle of the top of each. */
export function furnitureAt(table: TablePlace): Vector3[] {
  return FURNITURE.map(({ z, top }) => Vector3.TransformCoordinates(new Vector3(0, top, z), tableToWorld(table)));
}

export function isAtTable(table: TablePlace, point: Vector3): boolean {
  const { x, y, z } = Vector3.TransformCoordinates(point, tableToWorld(table).invert());
  return FURNITURE.some((part) => y > FLOOR && y < part.top && Math.hypot(x, z - part.z) < part.radius);
}

/** Whether a camera can go straight from one point to another, with `margin` to spare on all sides. */
export function isClear(survey: Survey, from: Vector3, to: Vector3, margin: number): boolean {
  const { yaw, pitch, distance } = orbitOf({ eye: to, target: from });
  const halves = new Vector3(margin, margin, margin + distance / 2);
  return survey.isClear(Matrix.Compose(halves, Quaternion.FromEulerAngles(-pitch, yaw, 0), Vector3.Center(from, to)));
}
