import { Vector3 } from '@babylonjs/core/pure.js';
import { at, sum, times } from '../../play/lists.ts';
import { findNode } from '../../stage/gltf.ts';
import { tableToWorld, toWorld } from '../frame.ts';
import type { Layout, Model } from '../model.ts';
import type { RoomSettings } from '../settings.ts';
import type { Survey } from '../survey/survey.ts';
import { createGround, directionOf, eyeOver, type Ground, overFelt, yawTowards } from './ground.ts';
import { levelDistance } from './obstacles.ts';

const SPAWN_NAMES = ['PlayerStart', 'Spawn', 'SpawnPoint', 'info_player_start'];
/** In table space: on the floor, behind the player's seat. */
const BEHIND_THE_SEAT = new Vector3(0, -1.05, 3);
/** In metres from the table: far enough that there is a way to go, and near enough that it is plain to see. */
const AWAY = { best: 6, most: 9 };
const MOST_CANDIDATES = 150;
/** In metres. Past this, a view is no more open. */
const DEEP = 12;
const FAN = times(7, (index) => (index - 3) * 0.22);

/** Where a walk begins, in the world. */
export interface Spawn {
  readonly feet: Vector3;
  readonly yaw: number;
}

/** Under a point that may be at the feet, at the eye or far overhead, and a little off the floor's edge. */
function floorUnder({ floor, cast }: Survey, point: Vector3): Vector3 | undefined {
  const below = cast(point.add(new Vector3(0, 0.3, 0)), Vector3.Down())?.point;
  return (below && floor.nearest(below, 1, 0.5)) ?? floor.nearest(point, 2, 2);
}

/** On the floor under a camera, facing as it does. Undefined if nobody could stand there. */
export async function spawnUnder(layout: Layout, eye: Vector3, target: Vector3): Promise<Spawn | undefined> {
  const feet = floorUnder(await layout.survey(), eye);
  return feet && { feet, yaw: yawTowards(eye, target) };
}

/** As in the model's file, where a node faces its own -Z. One that was never turned is taken to face the table. */
function markedIn({ container }: Model, { tables: [table] }: Layout): Spawn | undefined {
  const node = SPAWN_NAMES.map((name) => findNode(container, name)).find(Boolean);
  if (!node) return undefined;
  const feet = node.computeWorldMatrix(true).getTranslation();
  const isTurned = Math.abs(node.rotationQuaternion?.w ?? 1) < 0.9999;
  const ahead = feet.add(node.getDirection(new Vector3(0, 0, -1)).normalize());
  return { feet, yaw: yawTowards(feet, isTurned && levelDistance(feet, ahead) > 0.1 ? ahead : table.at) };
}

/**
 * A good first view has the table in it, something to see at a distance, and nothing pressed against the face. It is
 * indoors if the table is, and walking straight ahead leads to the table.
 */
function scoreOf({ see }: Survey, ground: Ground, feet: Vector3): number {
  const [[table], eye] = [ground.tables, eyeOver(feet)];
  const yaw = yawTowards(feet, table.at);
  const depths = FAN.map((turn) => see(eye, directionOf(yaw + turn, -0.05))?.distance);
  const open = sum(depths.map((depth = DEEP / 3) => Math.sqrt(Math.min(depth, DEEP) / DEEP))) / FAN.length;
  const isCramped = depths.some((depth = DEEP) => depth < 0.8);
  const distance = 1 - Math.abs(levelDistance(feet, table.at) - AWAY.best) / AWAY.best;
  const facesOpponent = Math.cos(yaw - table.yaw);
  const isLevel = Math.abs(feet.y - table.at.y + table.radius) < 1;
  const seesTable = ground.isInSight(eye, overFelt(table));
  const isUnderSameSky = !see(eye, Vector3.Up()) === !see(overFelt(table), Vector3.Up());
  const isStraightOn =
    seesTable && !!ground.straightTo(feet, table.at.subtract(directionOf(yaw).scale(2 * table.radius)));
  const view = 3 * Number(seesTable) + 2 * open + 0.7 * facesOpponent - Number(isCramped);
  return view + 2 * distance + Number(isLevel) + 0.6 * Number(isUnderSameSky) + 1.2 * Number(isStraightOn);
}

async function chosenIn(survey: Survey, ground: Ground): Promise<Spawn | undefined> {
  const [table] = ground.tables;
  const start = ground.beside(table) ?? floorUnder(survey, table.at.add(directionOf(table.yaw).scale(-2)));
  const region = start && (await survey.floor.regionAround(start, AWAY.most));
  if (!region) return undefined;
  const points = region.points(Math.max(0.35, Math.sqrt(region.area / MOST_CANDIDATES)));
  const places = [start, ...points.flatMap((point) => ground.floor.nearest(point, 0.1, 0.4) ?? [])];
  const scored = places
    .filter((feet) => feet === start || ground.isFree(feet))
    .map((feet) => ({ feet, score: scoreOf(survey, ground, feet) }));
  const { feet } = at(
    scored.sort((a, b) => b.score - a.score),
    0,
  );
  return { feet, yaw: yawTowards(feet, table.at) };
}

/** The settings' place, or else the model's, or else one from which the first table can be walked to. */
export async function findSpawn(model: Model, layout: Layout, { spawn }: RoomSettings): Promise<Spawn> {
  const [table] = layout.tables;
  const given = spawn ? { feet: toWorld(layout.frame, spawn.position), yaw: spawn.yaw } : markedIn(model, layout);
  const seat = { feet: Vector3.TransformCoordinates(BEHIND_THE_SEAT, tableToWorld(table)), yaw: table.yaw };
  if (layout.isBackdrop) return given ?? seat;
  const survey = await layout.survey();
  const feet = given && floorUnder(survey, given.feet);
  return feet ? { ...given, feet } : ((await chosenIn(survey, createGround(survey, layout.tables))) ?? seat);
}
