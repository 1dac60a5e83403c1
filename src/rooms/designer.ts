import { findNode } from '../stage/gltf.ts';
import { TABLE_ANCHOR } from '../stage/room.ts';
import { createArranger } from './arrange.ts';
import { explainFailure } from './failures.ts';
import type { RoomSource } from './files.ts';
import { checkGltf, damaged } from './gltf-json.ts';
import { importModel, loadDecoders, SUPPORTED_EXTENSIONS } from './importer.ts';
import type { LoadedRoom } from './loaded-room.ts';
import { extrasOf } from './markers.ts';
import type { RoomDeps } from './model.ts';
import { filesOf, readRoom } from './room-files.ts';

/** A room that keeps its own materials, lights, cameras and animations. It throws the cause if it cannot be used. */
export async function loadDesignerRoom(source: RoomSource, deps: RoomDeps): Promise<LoadedRoom> {
  const read = await readRoom(source, (json) => checkGltf(json, SUPPORTED_EXTENSIONS));
  const { name, bytes, json, sideFiles, design, problem } = read;
  await loadDecoders(json.extensionsUsed);
  const explain = (error: unknown): Promise<never> => Promise.reject(explainFailure(error, bytes, sideFiles));
  const container = await importModel(bytes, sideFiles, deps.scene).catch(explain);
  try {
    const [root] = container.meshes;
    if (!root) throw damaged('its meshes have no size.');
    const extras = [extrasOf(findNode(container, TABLE_ANCHOR)), json.scenes[json.scene]?.extras];
    const model = { container, json, root, meshes: [...container.meshes], extras };
    const arrange = createArranger(model, { name, title: source.title, files: filesOf(read) }, deps);
    return { ...(await arrange(design)), problem };
  } catch (error) {
    container.dispose();
    return explain(error);
  }
}
