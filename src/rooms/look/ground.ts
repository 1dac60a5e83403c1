// What the table stands on when the model has no floor for it.
import { type AssetContainer, Color3, CreateCylinder, type Mesh, PBRMaterial, Vector3 } from '@babylonjs/core/pure.js';
import type { Layout } from '../model.ts';
import type { Survey } from '../survey/survey.ts';
import { own } from './owned.ts';
import { TABLE_HEIGHT, TABLE_REACH } from './site.ts';

/** In table units. */
const THICKNESS = 0.25;

export function createGround(container: AssetContainer): Mesh {
  const mesh = CreateCylinder('ground', { diameter: 2, height: 1, tessellation: 96 }, container.scene);
  const material = new PBRMaterial('ground', container.scene);
  material.albedoColor = new Color3(0.36, 0.35, 0.34);
  [material.metallic, material.roughness] = [0, 0.9];
  mesh.material = own(container, material);
  return own(container, mesh);
}

/** A round stage under the table, and under the model too if that stands level with it. */
export function placeGround(ground: Mesh, { isBackdrop, tables: [{ at, radius }] }: Layout, { core }: Survey): void {
  ground.setEnabled(isBackdrop);
  const floor = at.y - TABLE_HEIGHT * radius;
  const reach = new Vector3(1, 0, 1).scale(TABLE_REACH * radius);
  const [min, max] = [at.subtract(reach), at.add(reach)];
  if (Math.abs(core.min.y - floor) < THICKNESS * radius) {
    min.minimizeInPlace(core.min);
    max.maximizeInPlace(core.max);
  }
  const across = Math.hypot(max.x - min.x, max.z - min.z) / 2;
  ground.scaling.set(across, THICKNESS * radius, across);
  // A little low, so that a flat model does not flicker in it.
  ground.position.copyFrom(Vector3.Center(min, max)).y = floor - (THICKNESS / 2 + 0.01) * radius;
  ground.computeWorldMatrix(true);
}
