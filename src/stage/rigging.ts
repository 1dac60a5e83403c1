import type { AssetContainer, TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { requireNode } from './gltf.ts';
import type { Triple } from './light-rig.ts';

/** A node of a model, moved relative to where it was modelled. */
export interface Joint {
  move(offset: Triple): Joint;
  /** Radians about X, Y and Z. */
  turn(angles: Triple): Joint;
  /** At 0 it is not drawn at all. */
  scale(factor: number): Joint;
  /** The strength of the glows within it, from 0 to 1. */
  glow(strength: number): Joint;
}

/** A second joint on a node would take wherever the first had moved it for its place of rest. */
const joints = new WeakMap<TransformNode, Joint>();

export function jointOf(model: AssetContainer, name: string): Joint {
  const node: TransformNode = requireNode(model, name);
  const known = joints.get(node);
  if (known) return known;
  const rest: Record<'position' | 'rotation' | 'scaling', Vector3> = {
    position: node.position.clone(),
    rotation: node.rotationQuaternion?.toEulerAngles() ?? node.rotation.clone(),
    scaling: node.scaling.clone(),
  };
  const glows = node.getChildMeshes().filter((mesh) => mesh.name === 'glow');
  node.rotation = rest.rotation.clone();
  const joint: Joint = {
    move(offset: Triple): Joint {
      node.position.copyFrom(rest.position).addInPlaceFromFloats(...offset);
      return joint;
    },
    turn(angles: Triple): Joint {
      node.rotation.copyFrom(rest.rotation).addInPlaceFromFloats(...angles);
      return joint;
    },
    scale(factor: number): Joint {
      node.setEnabled(factor > 0);
      rest.scaling.scaleToRef(factor, node.scaling);
      return joint;
    },
    glow(strength: number): Joint {
      for (const mesh of glows) mesh.visibility = Math.max(0, Math.min(1, strength));
      return joint;
    },
  };
  joints.set(node, joint);
  return joint;
}
