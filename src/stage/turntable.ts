import { Quaternion, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';

const authored = new WeakMap<TransformNode, Quaternion>();

/** Turns a node from the rotation that its author gave it, about the room's upright. */
export function turn(node: TransformNode, radians: number): void {
  const rest = authored.get(node) ?? node.rotationQuaternion ?? Quaternion.FromEulerVector(node.rotation);
  authored.set(node, rest);
  const toParent = node.parent?.getWorldMatrix().clone().invert();
  const upright = toParent ? Vector3.TransformNormal(Vector3.UpReadOnly, toParent) : Vector3.Up();
  node.rotationQuaternion = Quaternion.RotationAxis(upright, radians).multiply(rest);
}
