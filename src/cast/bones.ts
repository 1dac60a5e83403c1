import { type AssetContainer, Matrix, Quaternion, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { requireNode } from '../stage/gltf.ts';
import type { Triple } from '../stage/light-rig.ts';

/** Not quite nothing, so that the normals of what a bone hides still have a direction. */
const HIDDEN = 0.001;

/** A joint of a model's skeleton, with the place in its parent where it was modelled. */
export interface Bone {
  readonly node: TransformNode;
  readonly rotation: Quaternion;
  readonly restAt: Vector3;
  readonly restRotation: Quaternion;
}

export function boneOf(model: AssetContainer, name: string): Bone {
  const node = requireNode(model, name);
  const rotation = node.rotationQuaternion ?? Quaternion.Identity();
  node.rotationQuaternion = rotation;
  return { node, rotation, restAt: node.position.clone(), restRotation: rotation.clone() };
}

/** Along the bone's own axes at rest, which for a feature of the face lie in the skin. */
export function move({ node, restAt, restRotation }: Bone, x: number, y: number, z = 0): void {
  node.position.set(x, y, z).applyRotationQuaternionInPlace(restRotation).addInPlace(restAt);
}

export function turn({ rotation, restRotation }: Bone, ...angles: Triple): void {
  restRotation.multiplyToRef(Quaternion.FromEulerAngles(...angles), rotation);
}

export function resize({ node }: Bone, size: number): void {
  node.scaling.setAll(Math.max(HIDDEN, size));
}

/** From the last bone's space to the table's, for a chain of bones listed from the hips outwards. */
export function matrixOf(...chain: readonly Bone[]): Matrix {
  return chain.reduce(
    (parent, { node, rotation }) => Matrix.Compose(node.scaling, rotation, node.position).multiply(parent),
    Matrix.Identity(),
  );
}

export const pointIn = (space: Matrix, at: Triple): Vector3 => Vector3.TransformCoordinates(new Vector3(...at), space);
