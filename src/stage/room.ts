import type { AbstractMesh, AssetContainer, Scene, TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import type { CameraView } from './camera.ts';
import { findNode, loadBuiltIn, requireNode } from './gltf.ts';
import { type LightRig, PARLOUR_RIG } from './light-rig.ts';
import type { Materials } from './materials.ts';

/** The node at the centre of the felt. Its +Z points at the player, and its scale is the felt's radius. */
export const TABLE_ANCHOR = 'TableAnchor';
/** An optional node that turns very slowly, as the built-in table does. */
export const TURNTABLE = 'Turntable';
export const TURNTABLE_RADIANS_A_SECOND = 0.018;

export interface Room {
  readonly container: AssetContainer;
  readonly anchor: TransformNode;
  readonly turntable?: TransformNode;
  readonly rig: LightRig;
  /** In place of the usual seat. */
  readonly seat?: Pick<CameraView, 'eye' | 'near'>;
  /** Is called as the room comes onto the stage. It returns what undoes its changes to the scene. */
  enter?(requestFrame: () => void): () => void;
  /** For an eye in the world: nothing is nearer to it than `near`, or farther than `far`. */
  depthRange?(eye: Vector3): { readonly near: number; readonly far: number };
  /** Plays the room's own animations. */
  pose?(seconds: number): void;
  /** Leaves out the felt that a mat of this radius hides. */
  coverFelt?(radius: number): void;
}

function coverOf(felt: AbstractMesh): Room['coverFelt'] {
  const [faces, points] = [Uint16Array.from(felt.getIndices() ?? []), felt.getVerticesData('position') ?? []];
  const reachOf = (vertex = 0): number =>
    Math.hypot(points[3 * vertex] ?? 0, points[3 * vertex + 2] ?? 0) * felt.scaling.x;
  let covered = 0;
  return (radius) => {
    if (radius === covered) return;
    covered = radius;
    const shows = (first: number): boolean => [0, 1, 2].some((corner) => reachOf(faces[first + corner]) >= radius);
    felt.setIndices(
      faces.filter((_, index) => shows(index - (index % 3))),
      null,
    );
  };
}

export async function loadBakedRoom(bytes: Uint8Array, scene: Scene, materials: Materials): Promise<Room> {
  const container = await loadBuiltIn(bytes, scene, materials);
  const turntable = findNode(container, TURNTABLE);
  const felt = turntable?.getChildMeshes(true).find(({ name }) => name === 'baked');
  return {
    container,
    anchor: requireNode(container, TABLE_ANCHOR),
    turntable,
    coverFelt: felt && coverOf(felt),
    rig: PARLOUR_RIG,
  };
}
