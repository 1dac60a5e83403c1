import { type AbstractMesh, Quaternion, TransformNode } from '@babylonjs/core/pure.js';
import spareTableUrl from '../../../assets/rooms/spare-table.glb?url';
import { notLoaded } from '../../play/file-problem.ts';
import { download, loadBuiltIn } from '../../stage/gltf.ts';
import type { TablePlace } from '../frame.ts';
import type { Model, RoomDeps } from '../model.ts';

const STAND = 'anchor';

/** The meshes of the game's own tables and chairs. */
export function furnitureIn({ container }: Model): AbstractMesh[] {
  const stands = container.transformNodes.filter(({ name, parent }) => name === STAND && !parent);
  return stands.flatMap((stand) => stand.getChildMeshes());
}

/** Stands the game's own table and chair at each place that has none of the model's. Gives a node for each place. */
export type Furnish = (tables: readonly TablePlace[]) => Promise<TransformNode[]>;

export function createFurniture({ container }: Model, { scene, materials }: RoomDeps): Furnish {
  const stands: { readonly node: TransformNode; isFurnished: boolean }[] = [];

  async function carryIn(node: TransformNode): Promise<void> {
    const bytes = await download(spareTableUrl).catch(() => Promise.reject(notLoaded()));
    const spare = await loadBuiltIn(bytes, scene, materials);
    for (const root of spare.rootNodes) root.parent = node;
    for (const mesh of spare.meshes) materials.standAt(mesh, node);
    container.meshes.push(...spare.meshes);
    container.transformNodes.push(...spare.transformNodes);
    // The room owns them now.
    [spare.meshes, spare.transformNodes, spare.geometries] = [[], [], []];
    spare.dispose();
  }

  return async (tables) => {
    for (const [index, { at, yaw, radius, ownTable }] of tables.entries()) {
      const stand = stands[index] ?? { node: new TransformNode(STAND, scene, false), isFurnished: false };
      if (!stands[index]) container.transformNodes.push(stand.node);
      stands[index] = stand;
      stand.node.position.copyFrom(at);
      stand.node.rotationQuaternion = Quaternion.FromEulerAngles(0, yaw, 0);
      stand.node.scaling.setAll(radius);
      if (ownTable || stand.isFurnished) continue;
      await carryIn(stand.node);
      stand.isFurnished = true;
    }
    for (const [index, { node }] of stands.entries()) node.setEnabled(!!tables[index] && !tables[index].ownTable);
    return stands.slice(0, tables.length).map(({ node }) => node);
  };
}
