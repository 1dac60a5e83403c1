// The ways that a table can stand near one point of a floor.
import { Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import type { TablePlace } from '../frame.ts';
import type { Survey } from '../survey/survey.ts';
import { fitsChairs, fitsTable, seatFor } from './fit.ts';
import { worthOfPicture } from './picture.ts';
import { FELT_HEIGHT, fromTable, heading, LIFE_SIZE, LOW_EYE, type Seating, tableOn } from './seat.ts';
import { meet } from './soundings.ts';
import { isFooting, type Spot } from './spots.ts';

const [TURNS, TABLES_A_TURN] = [8, 2];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** In metres. */
export const SEARCH_REACH = 2;
const [LEAST_APART, WIDEST_GAP] = [1.2, 2.6];
/** Evenly over a disc, the nearest first. */
const OFFSETS = times(40, (index) => heading(index * GOLDEN_ANGLE).scale(SEARCH_REACH * Math.sqrt(index / 40)));

const turnsFrom = (grain: number): number[] => times(TURNS, (turn) => grain + (turn * 2 * Math.PI) / TURNS);

/** Along the middle of the gap that a spot is in, if that is so narrow that a table must be just there. */
function offsetsInGap(survey: Survey, { feet, grain }: Spot): Vector3[] {
  const shin = feet.add(new Vector3(0, 0.25, 0));
  return [grain, grain + Math.PI / 2].flatMap((yaw) => {
    const [one, other] = [yaw, yaw + Math.PI].map((each) => survey.cast(shin, heading(each), WIDEST_GAP)?.distance);
    if (!one || !other || one + other > WIDEST_GAP) return [];
    const middle = heading(yaw).scale((one - other) / 2);
    return [0, 0.5, -0.5, 1, -1].map((along) => middle.add(heading(yaw + Math.PI / 2).scale(along)));
  });
}

export function seatingsNear(survey: Survey, spot: Spot, radius: number): Seating[] {
  const { feet, grain } = spot;
  const knee = feet.add(new Vector3(0, 0.5, 0));
  const offsets = [...offsetsInGap(survey, spot), ...OFFSETS];
  const places = new Map<Vector3, TablePlace | undefined>();
  function placeAt(offset: Vector3): TablePlace | undefined {
    const under = meet(survey, knee.add(offset), Vector3.Down(), 0.8);
    if (!under || !isFooting(under)) return undefined;
    // Through a wall is another room, of which the spot says nothing.
    if (offset.length() && survey.cast(knee.add(Vector3.Up()), offset.normalizeToNew(), offset.length()))
      return undefined;
    const table = tableOn(under.point, grain, radius);
    return fitsTable(survey, table) ? table : undefined;
  }
  return turnsFrom(grain).flatMap((yaw) => {
    const [found, used] = [[] as Seating[], [] as Vector3[]];
    for (const offset of offsets) {
      if (found.length === TABLES_A_TURN) break;
      if (used.some((each) => Vector3.Distance(each, offset) < LEAST_APART)) continue;
      if (!places.has(offset)) places.set(offset, placeAt(offset));
      const place = places.get(offset);
      const table = place && { ...place, yaw };
      const seat = table && fitsChairs(survey, table) && seatFor(survey, table);
      if (!seat) continue;
      found.push({ table, seat });
      used.push(offset);
    }
    return found;
  });
}

/** A table on a point of the floor, turned so that its chairs have room and its seat sees the most. */
export function tableOnFloor(survey: Survey, floor: Vector3, radius: number = LIFE_SIZE): TablePlace {
  const waist = floor.add(new Vector3(0, FELT_HEIGHT * radius, 0));
  const [wall] = turnsFrom(0)
    .flatMap((yaw) => survey.cast(waist, heading(yaw)) ?? [])
    .sort((a, b) => a.distance - b.distance);
  const worthOf = (table: TablePlace): number => {
    const seat = seatFor(survey, table);
    const room = Number(!!seat) + Number(fitsChairs(survey, table));
    return 2 * room + worthOfPicture(survey, { table, seat: seat ?? fromTable(table, LOW_EYE) });
  };
  return turnsFrom(wall ? Math.atan2(wall.normal.x, wall.normal.z) : 0)
    .map((yaw) => tableOn(floor, yaw, radius))
    .map((table) => ({ table, worth: worthOf(table) }))
    .reduce((best, each) => (each.worth > best.worth ? each : best)).table;
}
