// A walker in one arrangement of one room.
import { Clamp, type Vector2, Vector3 } from '@babylonjs/core/pure.js';
import { FileProblem } from '../../play/file-problem.ts';
import { at } from '../../play/lists.ts';
import type { Viewport } from '../../stage/viewport.ts';
import type { TablePlace } from '../frame.ts';
import type { LoadedRoom } from '../loaded-room.ts';
import { plannedGround } from './floor-plans.ts';
import { createGround, EYE_HEIGHT, type Ground, overFelt, yawTowards } from './ground.ts';
import { createGuide, type Guide, isWithinReach } from './guide.ts';
import { levelDistance } from './obstacles.ts';
import type { Spawn } from './spawn.ts';
import { directionAt, type Gaze } from './view.ts';
import { createWalker, type Stance, type Walker } from './walker.ts';

const NO_FLOOR = 'This room has no floor to walk on, so you stay at the table.';
/** In metres. */
const FARTHEST_TAP = 60;

/** The spawn point, beside the table of that index, or where the walker was before the room was arranged anew. */
export type Start = 'spawn' | number | Stance;

export interface Visit {
  readonly room: LoadedRoom;
  readonly tables: Ground['tables'];
  readonly guide: Guide;
  walker(): Walker;
  gaze(): Gaze;
  /** The index of a table that is near enough to sit at. `wasNear` is what this last gave. */
  tableInReach(wasNear: number | undefined, isAnyAllowed: boolean): number | undefined;
  standAtTable(): void;
  /** Sets off for the table, or for what is at that point of the screen, if there is a way. `isCut` gets there at once. */
  goTo(point: Vector2 | 'table', viewport: Viewport, isCut: boolean): Promise<void>;
}

async function groundOf(room: LoadedRoom): Promise<{ readonly ground: Ground; spawn(): Promise<Spawn> }> {
  if (!room.arrangement) return plannedGround(room.name);
  const { layout, spawn } = room.arrangement;
  if (layout.isBackdrop) throw new FileProblem(NO_FLOOR);
  return { ground: createGround(await layout.survey(), layout.tables), spawn };
}

/** Looks down just enough to have the table in view, if it is near. */
function facing({ feet, yaw }: Spawn, table: TablePlace): Stance {
  const pitch = Math.atan2(table.at.y + table.radius / 2 - feet.y - EYE_HEIGHT, levelDistance(feet, table.at));
  return { feet, yaw, pitch: Clamp(pitch, -0.4, 0) };
}

/** Throws a `FileProblem` if there is nowhere to stand. */
export async function beginVisit(
  room: LoadedRoom,
  start: Start,
  onGuided: (isDistance: boolean) => void,
): Promise<Visit> {
  const { ground, spawn } = await groundOf(room);
  const { floor, tables } = ground;
  const inUse = room.arrangement?.tableIndex ?? 0;
  const table = at(tables, inUse);
  const guide = createGuide(ground, table, onGuided);

  function standingAt(place: TablePlace): Stance | undefined {
    const feet = ground.beside(place);
    return feet && facing({ feet, yaw: yawTowards(feet, place.at) }, place);
  }

  function onFloor(stance: Stance | undefined): Stance | undefined {
    const feet = stance && floor.nearest(stance.feet, 0.5, 0.5);
    return feet && { ...stance, feet };
  }

  const wanted = typeof start === 'number' ? standingAt(tables[start] ?? table) : start;
  let stance = onFloor(wanted === 'spawn' ? undefined : wanted) ?? onFloor(facing(await spawn(), table));
  if (!stance) throw new FileProblem(NO_FLOOR);
  const guided = guide.update(stance.feet);
  if (typeof start === 'number' && start !== inUse) {
    await guided;
    stance = facing({ feet: stance.feet, yaw: yawTowards(stance.feet, guide.mark()) }, table);
  }
  let walker = createWalker(ground, stance);
  const gaze = (): Gaze => ({ ...walker.stance(), eye: walker.eye() });

  /** The game's own tables are not among what a ray can meet. */
  function placeAlong(eye: Vector3, direction: Vector3): Vector3 | undefined {
    const hit = ground.see(eye, direction, FARTHEST_TAP)?.point;
    const tapped = tables.find((each) => {
      const along = overFelt(each).subtract(eye).dot(direction);
      const isPassed = along > 0 && along < (hit ? Vector3.Distance(eye, hit) : FARTHEST_TAP) + each.radius;
      return isPassed && Vector3.Distance(eye.add(direction.scale(along)), each.at) < 1.3 * each.radius;
    });
    if (tapped) return ground.beside(tapped);
    if (!hit) return undefined;
    // Short of it, so that a tap on a wall leads to this side, and far enough off to see it.
    const isWall = hit.y > eye.y - EYE_HEIGHT / 2;
    const place = floor.nearest(
      hit.subtract(direction.scale(isWall ? Math.min(2, Vector3.Distance(eye, hit) / 2) : 0.2)),
      1,
      2,
    );
    return place && ground.isFree(place) ? place : undefined;
  }

  return {
    room,
    tables,
    guide,
    gaze,
    walker: () => walker,
    tableInReach(wasNear, isAnyAllowed): number | undefined {
      const { feet } = walker.stance();
      const [nearest] = [...tables.entries()]
        .filter(([index]) => isAnyAllowed || index === inUse)
        .filter(([index, each]) => isWithinReach(ground, each, feet, index === wasNear))
        .sort(([, a], [, b]) => levelDistance(a.at, feet) - levelDistance(b.at, feet));
      return nearest?.[0];
    },
    standAtTable(): void {
      const feet = table.at.add(new Vector3(Math.sin(table.yaw), -0.4, Math.cos(table.yaw)).scale(2.7 * table.radius));
      walker = createWalker(ground, standingAt(table) ?? facing({ feet, yaw: table.yaw }, table));
    },
    async goTo(point, viewport, isCut): Promise<void> {
      const [setOut, from] = [walker, gaze()];
      const place = point === 'table' ? ground.beside(table) : placeAlong(from.eye, directionAt(point, from, viewport));
      const route = place && (await floor.path(walker.stance().feet, place));
      if (!route || walker !== setOut) return;
      const yaw = point === 'table' ? yawTowards(place, table.at) : from.yaw;
      if (isCut) walker = createWalker(ground, { ...from, yaw, feet: place });
      else walker.follow(route.slice(1));
    },
  };
}
