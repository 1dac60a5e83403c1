import { Quaternion, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import type { Side } from '../../../../play/rules.ts';
import type { Placing } from './hand-path.ts';

/** The way that each side faces, along Z. */
const FACING = { player: -1, opponent: 1 } as const;

/** Which way a fist's knuckles point: at the rival while the blade is up, and down while the blade is levelled. */
export function knucklesOf(along: Vector3, side: Side): Vector3 {
  const wanted = new Vector3(0, 0, FACING[side]).addInPlace(Vector3.Right().scale(FACING[side]).cross(along));
  return wanted.subtractInPlace(along.scale(wanted.dot(along))).normalize();
}

/** Puts a node's origin at a hand, with its +Y along what is held and its +Z towards the knuckles. */
export function placeIn(node: TransformNode, { at, along }: Placing, side: Side): void {
  const knuckles = knucklesOf(along, side);
  node.position.copyFrom(at);
  node.rotationQuaternion = Quaternion.RotationQuaternionFromAxis(along.cross(knuckles), along.clone(), knuckles);
}
