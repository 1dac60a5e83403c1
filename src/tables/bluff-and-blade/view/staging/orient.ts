import { Quaternion, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import type { Side } from '../../../../play/rules.ts';
import { EYE } from '../../../../stage/camera.ts';
import type { Placing } from './hand-path.ts';

/** The way that each side faces, along Z. */
const FACING = { player: -1, opponent: 1 } as const;

/** The nearest direction to `wanted` that is square to `along`. */
function squareTo(along: Vector3, wanted: Vector3): Vector3 {
  return wanted.subtract(along.scale(wanted.dot(along))).normalize();
}

/** Which way a fist's knuckles point: at the rival while the blade is up, and down while the blade is levelled. */
export function knucklesOf(along: Vector3, side: Side): Vector3 {
  return squareTo(along, new Vector3(0, 0, FACING[side]).add(Vector3.Right().scale(FACING[side]).cross(along)));
}

/**
 * Puts a node's origin at a hand, with its +Y along what is held and its +Z towards the knuckles. What the opponent holds is
 * turned to the player's eye instead, because from so far off a blade's edge cannot be seen.
 */
export function placeIn(node: TransformNode, { at, along }: Placing, side: Side): void {
  const front = side === 'player' ? knucklesOf(along, side) : squareTo(along, EYE);
  node.position.copyFrom(at);
  node.rotationQuaternion = Quaternion.RotationQuaternionFromAxis(along.cross(front), along.clone(), front);
}
