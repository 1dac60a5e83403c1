// Between a model's own units and axes, and the world, which is in metres with +Y up.
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import type { Point, TableSettings, UpAxis } from './settings.ts';

const QUARTER = Math.PI / 2;
/** The turns about X and Z that bring each axis up. */
const STANDING_UP: Readonly<Record<UpAxis, readonly [number, number]>> = {
  y: [0, 0],
  z: [-QUARTER, 0],
  x: [0, QUARTER],
  '-y': [Math.PI, 0],
  '-z': [QUARTER, 0],
  '-x': [0, -QUARTER],
};

export interface Frame {
  readonly up: UpAxis;
  readonly metresPerUnit: number;
}

/** A table in the world. */
export interface TablePlace extends Omit<TableSettings, 'position'> {
  /** The centre of the felt. */
  readonly at: Vector3;
}

export function rotationOf({ up }: Frame): Quaternion {
  const [aboutX, aboutZ] = STANDING_UP[up];
  return Quaternion.FromEulerAngles(aboutX, 0, aboutZ);
}

export function modelToWorld(frame: Frame): Matrix {
  return Matrix.Compose(Vector3.One().scale(frame.metresPerUnit), rotationOf(frame), Vector3.Zero());
}

/** Without the noise of single precision, for a file that people read. */
export const tidy = (value: number): number => Number(value.toPrecision(6)) + 0;

export function toWorld(frame: Frame, point: Point): Vector3 {
  return Vector3.FromArray(point).applyRotationQuaternion(rotationOf(frame)).scale(frame.metresPerUnit);
}

export function toModel(frame: Frame, point: Vector3): Point {
  const upright = point.applyRotationQuaternion(rotationOf(frame).conjugate());
  // To a tenth of a millimetre.
  const part = (metres: number): number =>
    Number((Math.round(metres * 1e4) / 1e4 / frame.metresPerUnit).toPrecision(10)) + 0;
  return [part(upright.x), part(upright.y), part(upright.z)];
}

export function tableInWorld(frame: Frame, { position, radius, ...rest }: TableSettings): TablePlace {
  return { ...rest, at: toWorld(frame, position), radius: radius * frame.metresPerUnit };
}

export function tableInModel(frame: Frame, { at, yaw, radius, ownTable }: TablePlace): TableSettings {
  const turn = Math.round(Math.atan2(Math.sin(yaw), Math.cos(yaw)) * 1e4) / 1e4 + 0;
  return {
    position: toModel(frame, at),
    yaw: turn,
    radius: tidy(radius / frame.metresPerUnit),
    ...(ownTable !== undefined && { ownTable }),
  };
}

/** From table space, where the felt has radius 1 and +Z is the player, to the world. */
export function tableToWorld({ at, yaw, radius }: TablePlace): Matrix {
  return Matrix.Compose(Vector3.One().scale(radius), Quaternion.FromEulerAngles(0, yaw, 0), at);
}
