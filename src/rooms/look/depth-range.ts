import { Vector3 } from '@babylonjs/core/pure.js';
import type { Room } from '../../stage/room.ts';
import type { TablePlace } from '../frame.ts';
import type { Model } from '../model.ts';
import { type Site, TABLE_REACH } from './site.ts';

/** The corners of a wide view reach farther than its middle, and tools draw their handles in the air. */
const SHARE_OF_CLEARANCE = 0.25;

/**
 * A depth buffer's steps grow with the square of the distance, and shrink as the near plane moves out. So a camera that
 * is far from everything starts seeing far out, and signs and road markings do not flicker in an overview.
 */
export function depthRangeOf({ meshes }: Model, site: Site, tables: readonly TablePlace[]): Room['depthRange'] {
  const drawn = meshes.filter((mesh) => mesh.getTotalVertices() > 0);
  const solid = drawn.filter((mesh) => !site.survey.sky.includes(mesh));
  const nearest = new Vector3();
  let last: { readonly eye: Vector3; readonly near: number; readonly far: number } | undefined;
  return (eye) => {
    if (last?.eye.equals(eye)) return last;
    let clearance = Math.min(...tables.map(({ at, radius }) => Vector3.Distance(at, eye) - 2 * TABLE_REACH * radius));
    for (const mesh of solid) {
      const { minimumWorld, maximumWorld } = mesh.getBoundingInfo().boundingBox;
      Vector3.ClampToRef(eye, minimumWorld, maximumWorld, nearest);
      clearance = Math.min(clearance, Vector3.Distance(eye, nearest));
      if (clearance <= 0) break;
    }
    const far = drawn.reduce((most, mesh) => {
      const { centerWorld, radiusWorld } = mesh.getBoundingInfo().boundingSphere;
      return Math.max(most, Vector3.Distance(centerWorld, eye) + radiusWorld);
    }, 0);
    last = { eye: eye.clone(), near: clearance * SHARE_OF_CLEARANCE, far };
    return last;
  };
}
