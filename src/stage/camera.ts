import { Matrix, type Scene, TargetCamera, Vector3 } from '@babylonjs/core/pure.js';
import type { Rect, Viewport } from './viewport.ts';

const PITCH = (33 * Math.PI) / 180;
const DISTANCE = 4.4;
const FAR = 2000;

/** Where the player sits, in table space. */
export const EYE = new Vector3(0, Math.sin(PITCH) * DISTANCE, Math.cos(PITCH) * DISTANCE);

/** What a table wants in view, around the felt's centre, in table units as they appear at that distance. */
export interface Framing {
  readonly width: number;
  readonly above: number;
  readonly below: number;
  /** The fewest CSS pixels to a unit. In a table area too small for that, the edges go under the HUD. */
  readonly minScale: number;
  /** How much of `below` goes under the HUD then, before the rest is taken from `above`. By default both lose alike. */
  readonly expendable?: number;
}

/** CSS pixels to a table unit, and where the felt's centre lands. */
export interface Lens {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

/** Where the camera is and what it sees, in table space. The lens is measured at the target. */
export interface CameraView {
  readonly eye: Vector3;
  readonly target: Vector3;
  readonly lens: Lens;
  /** Whatever is nearer than this is cut away. */
  readonly near: number;
  /** Radians that the picture leans anticlockwise about the target. */
  readonly roll?: number;
}

/** The player's view. Its near plane cuts away whatever a designer's room has between the player and the table. */
export const SEAT = { eye: EYE, target: Vector3.Zero(), near: DISTANCE / 2 };

export function lensFor(framing: Framing, tableArea: Rect): Lens {
  const height = framing.above + framing.below;
  const scale = Math.max(framing.minScale, Math.min(tableArea.width / framing.width, tableArea.height / height));
  const excess = Math.max(0, height * scale - tableArea.height);
  const lostBelow = framing.expendable === undefined ? excess / 2 : Math.min(excess, framing.expendable * scale);
  return {
    scale,
    x: tableArea.x + tableArea.width / 2,
    y: tableArea.y + tableArea.height / 2 + ((framing.above - framing.below) * scale - excess) / 2 + lostBelow,
  };
}

export function createCamera(scene: Scene): TargetCamera {
  return new TargetCamera('seat', EYE.clone(), scene);
}

/** The lens zooms and shifts to fit the table area, so that every screen shape sees the same perspective. */
export function aimCamera(
  camera: TargetCamera,
  table: Matrix,
  cameraView: CameraView,
  { width, height }: Viewport,
  depthRange?: (eye: Vector3) => { readonly near: number; readonly far: number },
): void {
  const { eye, target, lens, near, roll = 0 } = cameraView;
  const tableScale = Vector3.TransformNormal(Vector3.Right(), table).length();
  Vector3.TransformCoordinatesToRef(eye, table, camera.position);
  camera.setTarget(Vector3.TransformCoordinates(target, table));
  const range = depthRange?.(camera.position);
  camera.minZ = Math.max(near * tableScale, range?.near ?? 0);
  camera.maxZ = Math.max(FAR * tableScale, range?.far ?? 0);
  const fieldOfView = 2 * Math.atan(height / 2 / lens.scale / Vector3.Distance(eye, target));
  const shift = Matrix.Translation((2 * lens.x) / width - 1, 1 - (2 * lens.y) / height, 0);
  camera.freezeProjectionMatrix(
    Matrix.RotationZ(roll)
      .multiply(Matrix.PerspectiveFovRH(fieldOfView, width / height, camera.minZ, camera.maxZ))
      .multiply(shift),
  );
}
