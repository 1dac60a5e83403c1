// Keeps track of the way to a table.
import { Vector3 } from '@babylonjs/core/pure.js';
import { at, sum } from '../../play/lists.ts';
import type { TablePlace } from '../frame.ts';
import { eyeOver, type Ground, overFelt } from './ground.ts';
import { levelDistance } from './obstacles.ts';

/** In metres past a table's rail. Going away takes a little more, so that the button does not flicker. */
const REACH = { coming: 1.3, going: 1.7 };
/** The way is found again after this many metres. */
const STALE = 0.3;
/** A nearer mark would be under the walker's nose. */
const NEAREST_MARK = 1.3;
const PREPARED = 3;
const OVER_A_CORNER = new Vector3(0, 1, 0);

export interface Guide {
  /** Where to head for: the table if it can be seen, or else the next corner of the way. */
  mark(): Vector3;
  /** To the nearest metre, along the way. */
  metres(): number | undefined;
  /** Resolves once the guide is right for these feet, unless it was busy with others. */
  update(feet: Vector3): Promise<void>;
}

export function isWithinReach(ground: Ground, table: TablePlace, feet: Vector3, wasNear: boolean): boolean {
  const reach = 1.3 * table.radius + (wasNear ? REACH.going : REACH.coming);
  const isOnItsFloor = Math.abs(feet.y - table.at.y + table.radius) < 1 + table.radius / 2;
  return isOnItsFloor && levelDistance(feet, table.at) < reach && ground.isInSight(eyeOver(feet), overFelt(table));
}

/** Looks past the corners that are close by, unless to cut them would lead astray, as beside the foot of a stair. */
function nextTurn(ground: Ground, feet: Vector3, corners: readonly Vector3[]): Vector3 {
  const firstFar = corners.findIndex((corner) => levelDistance(corner, feet) > NEAREST_MARK);
  const tried = firstFar < 0 ? corners : corners.slice(0, firstFar + 1);
  const isStraightOn = (corner: Vector3): boolean => !!ground.straightTo(feet, corner)?.equalsWithEpsilon(corner, 0.3);
  const turn = tried.findLast((corner, index) => index === 0 || isStraightOn(corner)) ?? feet;
  return Vector3.Lerp(feet, turn, Math.max(1, NEAREST_MARK / (Vector3.Distance(feet, turn) || 1)));
}

/** `onChange` is called with each new mark, and says whether the distance has changed too. */
export function createGuide(ground: Ground, table: TablePlace, onChange: (isDistance: boolean) => void): Guide {
  let goal = ground.beside(table);
  // Over the opponent's head, so that it hides nobody.
  const overTable = table.at.add(new Vector3(0, 1.5 * table.radius, 0));
  let mark = overTable;
  let metres: number | undefined;
  let from: Vector3 | undefined;
  let isBusy = false;

  function show(feet: Vector3, corners: readonly Vector3[]): void {
    const way = [feet, ...corners, table.at];
    const length = sum(way.slice(1).map((corner, index) => levelDistance(corner, at(way, index))));
    // A table may be in sight from a balcony, or across a ditch.
    const isPlain = length < levelDistance(feet, table.at) * 1.15 && ground.isInSight(eyeOver(feet), overFelt(table));
    const next = isPlain || corners.length === 0 ? undefined : nextTurn(ground, feet, corners);
    const before = metres;
    [mark, metres] = [next?.add(OVER_A_CORNER) ?? overTable, Math.max(1, Math.round(length))];
    onChange(metres !== before);
  }

  return {
    mark: () => mark,
    metres: () => metres,
    async update(feet): Promise<void> {
      if (isBusy || (from && Vector3.Distance(from, feet) < STALE)) return;
      [from, isBusy] = [feet, true];
      // Before the walker gets there, so that no step has to wait for it.
      await ground.floor.prepare(feet, PREPARED);
      const path = goal && (await ground.floor.path(feet, goal));
      isBusy = false;
      // A search that fails is the longest of all, and nobody can walk to where it would succeed.
      if (!path) goal = undefined;
      // It leads to the seat, but any side of the table will do.
      const corners = path?.slice(1) ?? [];
      const arrival = corners.findIndex((corner) => isWithinReach(ground, table, corner, false));
      show(feet, arrival < 0 ? corners : corners.slice(0, arrival + 1));
    },
  };
}
