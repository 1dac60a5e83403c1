import { type TransformNode, Vector3 } from '@babylonjs/core/pure.js';
import { FileProblem } from '../../play/file-problem.ts';
import { findNode } from '../../stage/gltf.ts';
import { TABLE_ANCHOR } from '../../stage/room.ts';
import { type Frame, rotationOf, type TablePlace, tableInWorld, toWorld } from '../frame.ts';
import { damaged } from '../gltf-json.ts';
import type { Findings } from '../loaded-room.ts';
import type { Layout, Model } from '../model.ts';
import type { RoomSettings } from '../settings.ts';
import type { Survey } from '../survey/survey.ts';
import { findClearing } from './clearing.ts';

const PLAYER_CAMERA = 'PlayerCamera';

/** Level and evenly scaled, however the designer's own anchor was tipped, stretched or mirrored. */
function tableAt(anchor: TransformNode, { found }: Findings): TablePlace {
  const world = anchor.computeWorldMatrix(true);
  const radius = Vector3.TransformNormal(Vector3.Right(), world).length();
  const front = Vector3.TransformNormal(Vector3.Forward(), world);
  if (!(radius > 0)) throw new FileProblem(`"${anchor.name}" has a scale of 0. Its scale is the radius of the felt.`);
  found.push(`"${anchor.name}" places a felt of radius ${radius.toPrecision(2)} m.`);
  return { at: world.getTranslation(), yaw: Math.atan2(front.x, front.z), radius, ownTable: true };
}

function placeTable({ container, root, meshes }: Model, findings: Findings): TablePlace {
  const anchor = findNode(container, TABLE_ANCHOR);
  if (anchor) return tableAt(anchor, findings);
  const { min, max } = root.getHierarchyBoundingVectors();
  if (!Number.isFinite(Vector3.Distance(min, max))) throw damaged('its meshes have no size.');
  findings.assumed.push(`No ${TABLE_ANCHOR}: the game's own table stands on the clearest floor near the middle.`);
  return { ...findClearing(meshes, min, max), yaw: 0 };
}

function findSeat({ container }: Model, table: TablePlace, { found, assumed }: Findings): Vector3 | undefined {
  const node = findNode(container, PLAYER_CAMERA);
  const eye = node?.computeWorldMatrix(true).getTranslation();
  if (!node || !eye || Vector3.Distance(eye, table.at) < table.radius) {
    assumed.push(`${eye ? `${PLAYER_CAMERA} is on the table` : `No ${PLAYER_CAMERA}`}: the player has the usual seat.`);
    return undefined;
  }
  found.push(`"${node.name}" is the player's eye.`);
  return eye;
}

/** Stands the model in the world, and says where its tables are. The settings come before the model's own markers. */
export async function layOut(model: Model, settings: RoomSettings, findings: Findings): Promise<Layout> {
  const frame: Frame = { up: settings.up ?? 'y', metresPerUnit: settings.metresPerUnit ?? 1 };
  model.root.rotationQuaternion = rotationOf(frame);
  model.root.scaling.setAll(frame.metresPerUnit);
  const table = settings.table ? tableInWorld(frame, settings.table) : placeTable(model, findings);
  let survey: Promise<Survey> | undefined;
  return {
    frame,
    tables: [table, ...(settings.moreTables ?? []).map((each) => tableInWorld(frame, each))],
    seat: settings.seat ? toWorld(frame, settings.seat) : findSeat(model, table, findings),
    isBackdrop: false,
    survey: () => (survey ??= import('../survey/survey.ts').then(({ surveyOf }) => surveyOf(model.meshes))),
  };
}
