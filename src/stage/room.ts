import type { AssetContainer, Scene, TransformNode } from '@babylonjs/core/pure.js';
import type { CameraView } from './camera.ts';
import { findNode, loadBuiltIn, requireNode } from './gltf.ts';
import { type LightRig, PARLOUR_RIG } from './light-rig.ts';
import type { Materials } from './materials.ts';

/** The node at the centre of the felt. Its +Z points at the player, and its scale is the felt's radius. */
export const TABLE_ANCHOR = 'TableAnchor';
/** An optional node that turns very slowly, as the built-in table does. */
export const TURNTABLE = 'Turntable';

export interface Room {
  readonly container: AssetContainer;
  readonly anchor: TransformNode;
  readonly turntable?: TransformNode;
  readonly rig: LightRig;
  /** In place of the usual seat. */
  readonly seat?: Pick<CameraView, 'eye' | 'near'>;
  /** Plays the room's own animations. */
  pose?(seconds: number): void;
}

export async function loadBakedRoom(bytes: Uint8Array, scene: Scene, materials: Materials): Promise<Room> {
  const container = await loadBuiltIn(bytes, scene, materials);
  return {
    container,
    anchor: requireNode(container, TABLE_ANCHOR),
    turntable: findNode(container, TURNTABLE),
    rig: PARLOUR_RIG,
  };
}
