import { Matrix, Vector3 } from '@babylonjs/core/pure.js';
import { EYE } from '../../../../../stage/camera.ts';
import type { Stage } from '../../../../../stage/stage.ts';

/** A seat that is too low would send the far row off the table, so no point is farther or nearer than this. */
const REACH = { least: 0.6, most: 1.2 };

/** Turns places in the seat's picture, in the units of a `Framing`, into places on the table. */
export interface Seat {
  /** Radians about Y, and above the felt, from the table's centre to the eye. */
  readonly heading: number;
  readonly pitch: number;
  /** The point at this height that shows there, and how long a unit of the picture is at it. */
  behind(across: number, up: number, height: number): { readonly at: Vector3; readonly scale: number };
}

export function seatAt(eye: Vector3): Seat {
  const right = Vector3.Cross(Vector3.Up(), eye).normalize();
  const above = Vector3.Cross(eye, right).normalize();
  return {
    heading: Math.atan2(eye.x, eye.z),
    pitch: Math.asin(eye.y / eye.length()),
    behind(across, up, height) {
      const ray = right.scale(across).add(above.scale(up)).subtract(eye);
      const scale = Math.max(REACH.least, Math.min(REACH.most, (eye.y - height) / Math.max(1e-3, -ray.y)));
      return { at: eye.add(ray.scale(scale)), scale };
    },
  };
}

/** Where the camera was in the last frame, in table space. A designer's room may have moved the seat. */
export function eyeOf({ scene, table }: Stage): Vector3 {
  const position = scene.activeCamera?.position;
  return position ? Vector3.TransformCoordinates(position, Matrix.Invert(table.getWorldMatrix())) : EYE;
}
