import { type AssetContainer, Matrix, TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import spareTableUrl from '../../assets/rooms/spare-table.glb?url';
import { FileProblem, notLoaded } from '../play/file-problem.ts';
import { download, findNode, loadBuiltIn } from '../stage/gltf.ts';
import { TABLE_ANCHOR, TURNTABLE } from '../stage/room.ts';
import type { Pose, Stage } from '../stage/stage.ts';
import { findClearing } from './clearing.ts';
import { explainFailure } from './failures.ts';
import { type RoomSource, readSideFiles, stemOf, unlessPlaceholder } from './files.ts';
import { checkGltf, damaged, type GltfJson, readGltfJson } from './gltf-json.ts';
import { importModel, loadDecoders, SUPPORTED_EXTENSIONS } from './importer.ts';
import { lightRoom } from './lighting.ts';
import { costsOf, type Findings, type LoadedRoom } from './loaded-room.ts';
import { counted, extrasOf, findSeat, findStops, textProperty } from './markers.ts';

type RoomDeps = Pick<Stage, 'scene' | 'materials'>;

function boundsOf({ meshes: [root] }: AssetContainer): { min: Vector3; max: Vector3 } {
  const bounds = root?.getHierarchyBoundingVectors();
  if (!bounds || !Number.isFinite(Vector3.Distance(bounds.min, bounds.max))) throw damaged('its meshes have no size.');
  return bounds;
}

/** Level and evenly scaled, however the designer's own anchor was tipped, stretched or mirrored. */
async function placeTable(
  container: AssetContainer,
  { scene, materials }: RoomDeps,
  { found, assumed }: Findings,
): Promise<TransformNode> {
  const anchor = new TransformNode('anchor', scene, false);
  container.transformNodes.push(anchor);
  const named = findNode(container, TABLE_ANCHOR);
  if (named) {
    const world = named.computeWorldMatrix(true);
    const [side, front] = [
      Vector3.TransformNormal(Vector3.Right(), world),
      Vector3.TransformNormal(Vector3.Forward(), world),
    ];
    if (!(side.length() > 0))
      throw new FileProblem(`"${named.name}" has a scale of 0. Its scale is the radius of the felt.`);
    anchor.position = world.getTranslation();
    anchor.rotation.y = Math.atan2(front.x, front.z);
    anchor.scaling.setAll(side.length());
    found.push(`"${named.name}" places a felt of radius ${side.length().toPrecision(2)} m.`);
    return anchor;
  }
  const { min, max } = boundsOf(container);
  const { at, radius } = findClearing(container.meshes, min, max);
  anchor.position = at;
  anchor.scaling.setAll(radius);
  const spare = await loadBuiltIn(
    await download(spareTableUrl).catch(() => Promise.reject(notLoaded())),
    scene,
    materials,
  );
  for (const root of spare.rootNodes) root.parent = anchor;
  container.meshes.push(...spare.meshes);
  container.transformNodes.push(...spare.transformNodes);
  // The room owns them now.
  [spare.meshes, spare.transformNodes, spare.geometries] = [[], [], []];
  spare.dispose();
  assumed.push(`No ${TABLE_ANCHOR}: the game's own table stands on the clearest floor near the middle.`);
  return anchor;
}

/** Read from the time, like all motion here, so that they stand still under reduced motion. */
function animationsOf({ animationGroups }: AssetContainer): Pose {
  return (seconds) => {
    for (const { targetedAnimations, from, to } of animationGroups) {
      for (const { animation, target } of targetedAnimations) {
        const frame = from + ((seconds * animation.framePerSecond) % (to - from || 1));
        const value = animation.evaluate(frame);
        // A key's own value must not become the node's, which the engine may write to.
        target[animation.targetProperty] = value.clone?.() ?? value;
      }
    }
  };
}

async function prepareRoom(
  container: AssetContainer,
  json: GltfJson,
  deps: RoomDeps,
): Promise<Omit<LoadedRoom, 'name' | 'files'>> {
  const findings: Findings = { found: [], assumed: [] };
  const { found, assumed } = findings;
  const costs = costsOf(json, container);
  const extras = [extrasOf(findNode(container, TABLE_ANCHOR)), json.scenes[json.scene]?.extras];
  const turntable = findNode(container, TURNTABLE);
  const anchor = await placeTable(container, deps, findings);
  const table = anchor.computeWorldMatrix(true);
  const toTable = Matrix.Invert(table);
  const seat = findSeat(container, toTable, findings);
  const stops = findStops(container, toTable, findings);
  const rig = lightRoom(container, table, extras, findings);
  if (turntable) found.push(`"${turntable.name}" turns slowly.`);
  if (container.animationGroups.length)
    found.push(`${counted(container.animationGroups.length, 'animation')}, played in a loop.`);
  const [title = '', byline] = [textProperty('title', ...extras), textProperty('byline', ...extras)];
  if (title) found.push(byline ? 'A title and a byline.' : 'A title.');
  else assumed.push('No title: the file name stands in. Blender exports one if Custom Properties is ticked.');
  for (const name of json.extensionsUsed.filter((each) => !SUPPORTED_EXTENSIONS.includes(each)))
    assumed.push(`${name} is not supported, so it is left out.`);
  const { min, max } = boundsOf(container);
  const spread = Vector3.Maximize(max.subtract(anchor.position), anchor.position.subtract(min));
  const reach = Math.max(3, Math.min(40, Math.max(spread.x, spread.z) / anchor.scaling.x));
  const room = { container, anchor, turntable, rig, seat, pose: animationsOf(container) };
  return { ...findings, room, title, byline, stops, reach, costs };
}

/** A room that keeps its own materials, lights, cameras and animations. It throws the cause if it cannot be used. */
export async function loadDesignerRoom(source: RoomSource, deps: RoomDeps): Promise<LoadedRoom> {
  const { name } = source;
  const bytes = unlessPlaceholder('It', await source.read());
  const json = readGltfJson(bytes);
  checkGltf(json, SUPPORTED_EXTENSIONS);
  const sideFiles = await readSideFiles(json, source);
  await loadDecoders(json.extensionsUsed);
  let container: AssetContainer | undefined;
  try {
    container = await importModel(bytes, sideFiles, deps.scene);
    const loaded = await prepareRoom(container, json, deps);
    return {
      ...loaded,
      name,
      title: loaded.title || source.title || stemOf(name),
      files: new Map([[name, bytes], ...sideFiles]),
    };
  } catch (error) {
    container?.dispose();
    throw explainFailure(error, bytes, sideFiles);
  }
}
