// What can be seen and walked on in a room. Everything is in the world: metres, with +Y up.
import { type AbstractMesh, Ray, Vector3 } from '@babylonjs/core/pure.js';

export interface Hit {
  readonly point: Vector3;
  /** On the side that the face was modelled to be seen from. */
  readonly normal: Vector3;
  readonly distance: number;
}

export interface Survey {
  readonly min: Vector3;
  readonly max: Vector3;
  /** The first face that a ray meets, from either side. `direction` has length 1. */
  cast(from: Vector3, direction: Vector3, farthest?: number): Hit | undefined;
}

export async function surveyOf(meshes: readonly AbstractMesh[]): Promise<Survey> {
  const solid = meshes.filter((mesh) => mesh.getTotalVertices() > 0);
  for (const mesh of solid) mesh.computeWorldMatrix(true);
  const boxes = solid.map((mesh) => mesh.getBoundingInfo().boundingBox);
  return {
    min: boxes.reduce((least, box) => least.minimizeInPlace(box.minimumWorld), Vector3.One().scale(Infinity)),
    max: boxes.reduce((most, box) => most.maximizeInPlace(box.maximumWorld), Vector3.One().scale(-Infinity)),
    cast(from, direction, farthest) {
      const [first] = new Ray(from, direction, farthest).intersectsMeshes(solid);
      const [point, normal] = [first?.pickedPoint, first?.getNormal(true)];
      return first && point && normal ? { point, normal, distance: first.distance } : undefined;
    },
  };
}
