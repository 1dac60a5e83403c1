import { type AbstractMesh, type Camera, type FloatArray, Matrix, type Scene, Vector3 } from '@babylonjs/core/pure.js';
import type { Rect } from './viewport.ts';

/** A box in clip space, where the screen runs from -1 to 1 and y points up. */
export type Patch = readonly [left: number, bottom: number, right: number, top: number];

export const EVERYWHERE: Patch = [-1, -1, 1, 1];
export const NOWHERE: Patch = [Infinity, Infinity, -Infinity, -Infinity];

export function union(a: Patch, b: Patch): Patch {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/** The whole pixels that a patch touches, and `margin` more around them, counted from the bottom left. */
export function pixelsOf([left, bottom, right, top]: Patch, width: number, height: number, margin: number): Rect {
  const edge = (at: number, size: number, outwards: number): number =>
    Math.max(0, Math.min(size, Math.round(((at + 1) / 2) * size + outwards * (margin + 1))));
  const [x, y] = [edge(left, width, -1), edge(bottom, height, -1)];
  return { x, y, width: Math.max(0, edge(right, width, 1) - x), height: Math.max(0, edge(top, height, 1) - y) };
}

/** Vertex by vertex, because a box around the turning table would reach far past it. */
function patchOf(positions: FloatArray, meshToClip: Matrix): Patch {
  const point = new Vector3();
  let [left, bottom, right, top] = NOWHERE;
  for (let index = 0; index < positions.length; index += 3) {
    const { x, y, z } = Vector3.TransformCoordinatesToRef(point.fromArray(positions, index), meshToClip, point);
    // Behind the eye, where a face can stretch to any edge of the screen.
    if (z > 1) return EVERYWHERE;
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return [left, bottom, right, top];
}

interface Sighting {
  readonly world: Matrix;
  readonly visibility: number;
  readonly patch: Patch;
}

/**
 * Each call tells where the picture differs from that of the call before: where meshes that moved, faded, came or went
 * were, and where they are. It knows only rigid meshes under steady light. `light` is anything else that they look by.
 */
export function watchDamage(scene: Scene): (camera: Camera, light: string) => Patch {
  const meshToClip = new Matrix();
  let sightings = new Map<AbstractMesh, Sighting>();
  let last = { worldToClip: new Matrix(), light: '' };

  return (camera, light) => {
    const worldToClip = camera.getViewMatrix().multiply(camera.getProjectionMatrix());
    if (light !== last.light || !worldToClip.equals(last.worldToClip)) {
      last = { worldToClip, light };
      sightings.clear();
      return EVERYWHERE;
    }
    const before = sightings;
    sightings = new Map();
    // Nothing is noted while the view is changing, so where the meshes were is unknown.
    let damage = before.size ? NOWHERE : EVERYWHERE;
    for (const mesh of scene.meshes) {
      const { visibility } = mesh;
      if (!mesh.isEnabled() || !mesh.isVisible || visibility === 0) continue;
      const world = mesh.computeWorldMatrix(true);
      let sighting = before.get(mesh);
      if (sighting?.visibility === visibility && sighting.world.equals(world)) {
        before.delete(mesh);
      } else {
        const patch = patchOf(mesh.getVerticesData('position') ?? [], world.multiplyToRef(worldToClip, meshToClip));
        sighting = { world: world.clone(), visibility, patch };
        damage = union(damage, patch);
      }
      sightings.set(mesh, sighting);
    }
    for (const { patch } of before.values()) damage = union(damage, patch);
    return damage;
  };
}
