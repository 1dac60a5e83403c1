import { Lerp, Vector3 } from '@babylonjs/core/pure.js';
import type { CameraView } from '../stage/camera.ts';
import type { Viewport } from '../stage/viewport.ts';

export const USUAL_FOV = 0.75;
export const CLOSEST = 0.15;
/** Straight up or down, a camera has no way to tell which side of its picture is the top. */
const STEEPEST = 1.55;
/** The share of the screen's height that a subject may fill. */
const CLEAR_OF_PLAQUES = 0.9;

/** A camera that suits any screen. It is in table space, unless its file says otherwise. */
export interface Viewpoint {
  readonly eye: Vector3;
  readonly target: Vector3;
  /** Radians across the screen's shorter side. */
  readonly fov: number;
  /** Whatever is nearer is cut away. */
  readonly near?: number;
  /** Half the width and height of what must be in the picture, over its distance. It fits a screen better than `fov`. */
  readonly subject?: { readonly across: number; readonly up: number };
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

export function directionOf(yaw: number, pitch: number): Vector3 {
  return eyeOf({ target: Vector3.Zero(), yaw, pitch, distance: 1 });
}

export function upright(eye: Vector3, target: Vector3): Vector3 {
  const orbit = orbitOf({ eye, target });
  return Math.abs(orbit.pitch) > STEEPEST ? eyeOf({ ...orbit, pitch: Math.sign(orbit.pitch) * STEEPEST }) : eye;
}

export function axesOf({ eye, target }: Pick<Viewpoint, 'eye' | 'target'>): Record<'ahead' | 'right' | 'up', Vector3> {
  const { yaw } = orbitOf({ eye, target });
  const [ahead, right] = [target.subtract(eye).normalize(), new Vector3(Math.cos(yaw), 0, -Math.sin(yaw))];
  return { ahead, right, up: right.cross(ahead) };
}

/** The shortest turn from one yaw to another. */
export const turnBetween = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

export function cameraViewFrom(viewpoint: Viewpoint, { width, height }: Viewport): CameraView {
  const { eye, target, fov, subject, near = CLOSEST } = viewpoint;
  const focalLength = subject
    ? Math.min(width / subject.across, (CLEAR_OF_PLAQUES * height) / subject.up) / 2
    : Math.min(width, height) / 2 / Math.tan(fov / 2);
  const scale = focalLength / Vector3.Distance(eye, target);
  return { eye, target, near, lens: { scale, x: width / 2, y: height / 2 } };
}

/** Swings round the table, so that the way between two views does not lead through it. */
export function between(from: CameraView, to: CameraView, amount: number): CameraView {
  const [start, end] = [orbitOf(from), orbitOf(to)];
  const swing = turnBetween(start.yaw, end.yaw);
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
