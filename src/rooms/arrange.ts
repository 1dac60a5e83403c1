// Joins a model and its design into a room.
import { Matrix, Vector3 } from '@babylonjs/core/pure.js';
import { findNode } from '../stage/gltf.ts';
import { TURNTABLE } from '../stage/room.ts';
import type { Pose } from '../stage/stage.ts';
import type { Design } from './design.ts';
import { stemOf } from './files.ts';
import { tableInModel, tableToWorld, tidy, toModel } from './frame.ts';
import { SUPPORTED_EXTENSIONS } from './importer.ts';
import { costsOf, type Findings, type LoadedRoom } from './loaded-room.ts';
import { clipsToPlay, poseClips } from './look/animations.ts';
import { createFurniture } from './look/furniture.ts';
import { createLook } from './look/look.ts';
import { counted } from './markers.ts';
import type { Model, RoomDeps } from './model.ts';
import { nameRoom } from './naming.ts';
import { layOut } from './placement/lay-out.ts';
import { LOW_SEAT } from './placement/seat.ts';
import { turning } from './placement/turntable.ts';
import type { RoomSettings } from './settings.ts';
import { tourOfModel } from './tour/of-model.ts';
import { CLOSEST, upright } from './viewpoints.ts';
import { findSpawn } from './walk/spawn.ts';

/** Returns what arranges the model under a design, with the table of that index in use. */
export function createArranger(
  model: Model,
  origin: Pick<LoadedRoom, 'name' | 'files'> & { readonly title?: string },
  deps: RoomDeps,
): (design: Design, tableIndex?: number) => Promise<LoadedRoom> {
  const { container, json } = model;
  const costs = costsOf(json, container);
  const [furnish, look] = [createFurniture(model, deps), createLook(model)];
  const turntable = findNode(container, TURNTABLE);
  const [turn, clips] = [turntable && turning(turntable), clipsToPlay(container.animationGroups)];
  const pose: Pose = (seconds) => {
    turn?.(seconds);
    poseClips(clips, seconds);
  };

  return async function arrange(design: Design, wantedIndex: number = 0): Promise<LoadedRoom> {
    const { settings } = design;
    const findings: Findings = { found: [], assumed: [] };
    const { found, assumed } = findings;
    const layout = await layOut(model, settings, findings);
    const { frame, tables } = layout;
    const tableIndex = wantedIndex % tables.length;
    const table = tables[tableIndex] ?? tables[0];
    const anchor = (await furnish(tables))[tableIndex] ?? model.root;
    const toTable = Matrix.Invert(tableToWorld(table));
    const eye = tableIndex === 0 && layout.seat && Vector3.TransformCoordinates(layout.seat, toTable);
    const { tourSettings, ...tour } = tourOfModel(model, layout, table, settings, findings);
    const { light, ...lit } = await look(layout, design, findings);
    if (turntable) found.push(`"${turntable.name}" turns slowly.`);
    if (clips.length) found.push(`${counted(clips.length, 'animation')}, played in a loop.`);
    const { title, byline, ...credited } = nameRoom(model, settings, origin.title ?? stemOf(origin.name), findings);
    for (const name of json.extensionsUsed.filter((each) => !SUPPORTED_EXTENSIONS.includes(each)))
      assumed.push(`${name} is not supported, so it is left out.`);
    const { min, max } = model.root.getHierarchyBoundingVectors();
    const spread = Vector3.Maximize(max.subtract(table.at), table.at.subtract(min));
    const spawn = (): ReturnType<typeof findSpawn> => findSpawn(model, layout, settings);

    async function filled(): Promise<RoomSettings> {
      const [first, ...more] = tables.map((each) => tableInModel(frame, each));
      const { feet, yaw } = await spawn();
      return {
        ...settings,
        title,
        byline,
        ...frame,
        table: first,
        moreTables: more.length ? more : undefined,
        seat: layout.seat && toModel(frame, layout.seat),
        spawn: { position: toModel(frame, feet), yaw: tidy(yaw) },
        tour: await tourSettings(),
        light,
      };
    }

    const seat = eye ? { eye: upright(eye, Vector3.Zero()), near: CLOSEST } : table.ownTable ? undefined : LOW_SEAT;
    return {
      ...origin,
      ...findings,
      ...{ title, byline, costs },
      ...tour,
      ...credited,
      room: { container, anchor, seat, pose, ...lit },
      reach: Math.max(3, Math.min(40, Math.max(spread.x, spread.z) / table.radius)),
      arrangement: { model, design, layout, tableIndex, spawn, filled, arrange },
    };
  };
}
