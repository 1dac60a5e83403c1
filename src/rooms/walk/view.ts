// What a walker sees, as the stage's camera takes it, and between the screen and the world.
import { Clamp, Matrix, Vector2, Vector3 } from '@babylonjs/core/pure.js';
import type { CameraView } from '../../stage/camera.ts';
import type { Viewport } from '../../stage/viewport.ts';
import { type TablePlace, tableToWorld } from '../frame.ts';
import { directionOf } from './ground.ts';

/** Radians across the screen's shorter side, and the most across its longer. */
const FOV = { short: 1.1, long: 1.7 };
/** In metres. A walker comes almost this close to a wall. */
const NEAREST = 0.05;

export interface Gaze {
  readonly eye: Vector3;
  readonly yaw: number;
  readonly pitch: number;
}

/** In CSS pixels. */
function focalLength({ width, height }: Viewport): number {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return Math.max(short / 2 / Math.tan(FOV.short / 2), long / 2 / Math.tan(FOV.long / 2));
}

function axesOf({ yaw, pitch }: Gaze): Record<'ahead' | 'right' | 'up', Vector3> {
  const [ahead, right] = [directionOf(yaw, pitch), directionOf(yaw - Math.PI / 2)];
  return { ahead, right, up: right.cross(ahead) };
}

/** In the space of the table in use. Its target is as far off as that table, so that a glide to the seat keeps it in view. */
export function viewFrom(gaze: Gaze, table: TablePlace, viewport: Viewport): CameraView {
  const toTable = Matrix.Invert(tableToWorld(table));
  const distance = Clamp(Vector3.Distance(gaze.eye, table.at), 1, 4);
  const target = gaze.eye.add(axesOf(gaze).ahead.scale(distance));
  return {
    eye: Vector3.TransformCoordinates(gaze.eye, toTable),
    target: Vector3.TransformCoordinates(target, toTable),
    near: NEAREST / table.radius,
    lens: { scale: (focalLength(viewport) * table.radius) / distance, x: viewport.width / 2, y: viewport.height / 2 },
  };
}

/** A view of one table, made the same view of another, but still in the first one's space. */
export function movedTo(other: TablePlace, view: CameraView, table: TablePlace): CameraView {
  const across = tableToWorld(other).multiply(Matrix.Invert(tableToWorld(table)));
  const growth = other.radius / table.radius;
  return {
    eye: Vector3.TransformCoordinates(view.eye, across),
    target: Vector3.TransformCoordinates(view.target, across),
    near: view.near * growth,
    lens: { ...view.lens, scale: view.lens.scale / growth },
  };
}

export function directionAt({ x, y }: Vector2, gaze: Gaze, viewport: Viewport): Vector3 {
  const { ahead, right, up } = axesOf(gaze);
  return ahead
    .scale(focalLength(viewport))
    .add(right.scale(x - viewport.width / 2))
    .add(up.scale(viewport.height / 2 - y))
    .normalize();
}

/** From the middle of the screen. What is behind the walker is far off the side to turn to. */
export function offsetOf(point: Vector3, gaze: Gaze, viewport: Viewport): Vector2 {
  const [{ ahead, right, up }, line] = [axesOf(gaze), point.subtract(gaze.eye).normalize()];
  if (line.dot(ahead) < 0.1) return new Vector2(line.dot(right) < 0 ? -1e5 : 1e5, 0);
  return new Vector2(line.dot(right), -line.dot(up)).scale(focalLength(viewport) / line.dot(ahead));
}
