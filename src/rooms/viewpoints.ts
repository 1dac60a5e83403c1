import { Lerp, Vector3 } from '@babylonjs/core/pure.js';
import type { CameraView } from '../stage/camera.ts';
import type { Viewport } from '../stage/viewport.ts';

export const USUAL_FOV = 0.75;
export const CLOSEST = 0.15;
/** Straight up or down, a camera has no way to tell which side of its picture is the top. */
const STEEPEST = 1.55;

/** A camera that suits any screen. It is in table space. */
export interface Viewpoint {
  readonly eye: Vector3;
  readonly target: Vector3;
  /** Radians across the screen's shorter side. */
  readonly fov: number;
}

/** A camera as it circles its target. Angles are radians; at a yaw of 0 it is on the player's side. */
export interface Orbit {
  readonly target: Vector3;
  readonly yaw: number;
  readonly pitch: number;
  readonly distance: number;
}

export function orbitOf({ eye, target }: Pick<Viewpoint, 'eye' | 'target'>): Orbit {
  const { x, y, z } = eye.subtract(target);
  return { target, yaw: Math.atan2(x, z), pitch: Math.atan2(y, Math.hypot(x, z)), distance: Math.hypot(x, y, z) };
}

export function eyeOf({ target, yaw, pitch, distance }: Orbit): Vector3 {
  const level = Math.cos(pitch);
  return new Vector3(Math.sin(yaw) * level, Math.sin(pitch), Math.cos(yaw) * level).scale(distance).add(target);
}

export function upright(eye: Vector3, target: Vector3): Vector3 {
  const orbit = orbitOf({ eye, target });
  return Math.abs(orbit.pitch) > STEEPEST ? eyeOf({ ...orbit, pitch: Math.sign(orbit.pitch) * STEEPEST }) : eye;
}

export function cameraViewFrom({ eye, target, fov }: Viewpoint, { width, height }: Viewport): CameraView {
  const scale = Math.min(width, height) / 2 / Math.tan(fov / 2) / Vector3.Distance(eye, target);
  return { eye, target, near: CLOSEST, lens: { scale, x: width / 2, y: height / 2 } };
}

/** Swings round the table, so that the way between two views does not lead through it. */
export function between(from: CameraView, to: CameraView, amount: number): CameraView {
  const [start, end] = [orbitOf(from), orbitOf(to)];
  const swing = Math.atan2(Math.sin(end.yaw - start.yaw), Math.cos(end.yaw - start.yaw));
  const mix = (a: number, b: number): number => Lerp(a, b, amount);
  const target = Vector3.Lerp(from.target, to.target, amount);
  const distance = mix(start.distance, end.distance);
  const focalLength = mix(from.lens.scale * start.distance, to.lens.scale * end.distance);
  return {
    target,
    eye: eyeOf({ target, distance, yaw: start.yaw + swing * amount, pitch: mix(start.pitch, end.pitch) }),
    near: mix(from.near, to.near),
    lens: { scale: focalLength / distance, x: mix(from.lens.x, to.lens.x), y: mix(from.lens.y, to.lens.y) },
  };
}
