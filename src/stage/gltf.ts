import { type AssetContainer, Mesh, type Scene, type TransformNode } from '@babylonjs/core/pure.js';
import { readGlb } from './glb.ts';
import type { Materials } from './materials.ts';
import { buildModel } from './model.ts';

export async function download(url: string, options?: RequestInit): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Loads one of the game's own models, whose looks are in its vertex colours. Its root's `metadata` is the file's `extras`. */
export async function loadBuiltIn(bytes: Uint8Array, scene: Scene, materials: Materials): Promise<AssetContainer> {
  const container = buildModel(await readGlb(bytes), scene);
  for (const mesh of container.meshes) if (mesh instanceof Mesh) materials.assign(mesh);
  return container;
}

/** Blender's `.001` suffixes and letter case do not matter. */
export function plainName(name: string): string {
  return name.replace(/\.\d+$/, '').toLowerCase();
}

export function findNode(container: AssetContainer, name: string): TransformNode | undefined {
  return [...container.transformNodes, ...container.meshes].find((node) => plainName(node.name) === plainName(name));
}

export function requireNode(container: AssetContainer, name: string): TransformNode {
  const node = findNode(container, name);
  if (!node) throw new Error(`The model has no node named "${name}".`);
  return node;
}
