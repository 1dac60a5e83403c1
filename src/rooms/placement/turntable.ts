import { Matrix, Quaternion, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { TURNTABLE_RADIANS_A_SECOND } from '../../stage/room.ts';
import type { Pose } from '../../stage/stage.ts';

/** Turns a node about the world's upright, on top of the rotation that its designer gave it. */
export function turning(node: TransformNode): Pose {
  const own = node.rotationQuaternion?.clone() ?? Quaternion.FromEulerVector(node.rotation);
  return (seconds) => {
    const toParent = Matrix.Invert(node.parent?.getWorldMatrix() ?? Matrix.Identity());
    const upright = Vector3.TransformNormal(Vector3.Up(), toParent).normalize();
    node.rotationQuaternion = Quaternion.RotationAxis(upright, seconds * TURNTABLE_RADIANS_A_SECOND).multiply(own);
  };
}
