// The tables and the player's eye that a model marks by name.
import { Matrix, type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { FileProblem } from '../../play/file-problem.ts';
import { findNode, plainName } from '../../stage/gltf.ts';
import { type Frame, modelToWorld, type TablePlace } from '../frame.ts';
import type { Model } from '../model.ts';
import { MOST_TABLES } from '../settings.ts';

export const PLAYER_CAMERA = 'PlayerCamera';
const ANCHOR = /^tableanchor[ _-]?\d*$/;

export interface Anchor {
  readonly name: string;
  readonly table: TablePlace;
}

export interface PlayerEye {
  readonly name: string;
  readonly at: Vector3;
  /** Where it looks. An empty does not say. */
  readonly ahead?: Vector3;
}

/** From where the model stands now to where it would under a frame, so that frames can be tried while it is on show. */
export function moveTo({ root }: Model, frame: Frame): Matrix {
  return Matrix.Invert(root.computeWorldMatrix(true)).multiply(modelToWorld(frame));
}

const worldOf = (node: TransformNode, model: Model, frame: Frame): Matrix =>
  node.computeWorldMatrix(true).multiply(moveTo(model, frame));

/** In the order of their names. Each is level and evenly scaled, however it was tipped, stretched or mirrored. */
export function anchorsOf(model: Model, frame: Frame): Anchor[] {
  return [...model.container.transformNodes, ...model.meshes]
    .filter(({ name }) => ANCHOR.test(plainName(name)))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true, sensitivity: 'base' }))
    .slice(0, MOST_TABLES)
    .map((node) => {
      const world = worldOf(node, model, frame);
      const radius = Vector3.TransformNormal(Vector3.Right(), world).length();
      if (!(radius > 0)) throw new FileProblem(`"${node.name}" has a scale of 0. Its scale is the radius of the felt.`);
      const front = Vector3.TransformNormal(Vector3.Forward(), world);
      // In a model whose up is Z, the player sits towards the anchor's -Y, as in Blender.
      const isOnEnd = Math.abs(front.y) > 0.9 * front.length();
      const { x, z } = isOnEnd ? Vector3.TransformNormal(Vector3.Down(), world) : front;
      return { name: node.name, table: { at: world.getTranslation(), yaw: Math.atan2(x, z), radius, ownTable: true } };
    });
}

export function playerEyeOf(model: Model, frame: Frame): PlayerEye | undefined {
  const node = findNode(model.container, PLAYER_CAMERA);
  if (!node) return undefined;
  // Older exporters hang the camera from a child of the named node.
  const holder = model.container.cameras.find(({ parent }) => parent === node || parent?.parent === node)?.parent;
  const ahead = holder && Vector3.TransformNormal(Vector3.Backward(), worldOf(holder as TransformNode, model, frame));
  return { name: node.name, at: worldOf(node, model, frame).getTranslation(), ahead: ahead?.normalize() };
}
