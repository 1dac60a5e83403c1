// A table for a model that marks only the player's eye.
import { Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import type { TablePlace } from '../frame.ts';
import type { Survey } from '../survey/survey.ts';
import { fitsChairs, fitsTable, seesTable } from './fit.ts';
import type { PlayerEye } from './marks.ts';
import { worthOfPicture } from './picture.ts';
import { FELT_HEIGHT, heading, LIFE_SIZE, LOW_EYE, RADII, tableOn } from './seat.ts';

/** How steeply the player may look down at the felt, as a fall for each metre. */
const [LEAST_FALL, MOST_FALL] = [LOW_EYE.y / LOW_EYE.z, 1.2];
/** In table units. */
const NEAREST = 2.1;
/** Of the best distance. */
const DISTANCES = [1, 0.85, 1.2, 0.7, 1.5, 1.9];
/** Radians to either side of where the camera looks. */
const SWINGS = [0, 0.2, -0.2, 0.4, -0.4];

export interface Faced {
  readonly table: TablePlace;
  readonly footing: 'open' | 'crowded' | 'none';
}

/** The tables on the floor in one direction from the eye, the best first. `yaw` is theirs. */
function tablesAlong(survey: Survey, { at, ahead }: PlayerEye, yaw: number, radius: number): TablePlace[] {
  const fall = Math.min(MOST_FALL, Math.max(LEAST_FALL, ahead ? -ahead.y / Math.hypot(ahead.x, ahead.z) : 0));
  const floorAt = (distance: number): Vector3 | undefined =>
    survey.cast(at.subtract(heading(yaw).scale(distance)), Vector3.Down())?.point;
  const floor = floorAt(0) ?? floorAt(LOW_EYE.z * radius) ?? survey.cast(at, ahead ?? Vector3.Down())?.point;
  if (!floor) return [];
  const best = (at.y - floor.y - FELT_HEIGHT * radius) / fall;
  return DISTANCES.flatMap((share) => floorAt(Math.max(NEAREST * radius, best * share)) ?? [])
    .map((point) => tableOn(point, yaw, radius))
    .filter((table) => table.at.y < at.y - 0.3 * radius);
}

export function tableBefore(survey: Survey, eye: PlayerEye): Faced {
  const { at: seat, ahead } = eye;
  const facing = ahead ? Math.atan2(-ahead.x, -ahead.z) : 0;
  // An empty looks nowhere, so any side will do.
  const rounds = ahead ? SWINGS.map((swing) => [facing + swing]) : [times(16, (turn) => (turn * Math.PI) / 8)];
  const isOpen = (table: TablePlace): boolean =>
    fitsTable(survey, table) && fitsChairs(survey, table) && seesTable(survey, table, seat);
  for (const yaws of rounds) {
    for (const radius of RADII) {
      const [best] = yaws
        .flatMap((yaw) => tablesAlong(survey, eye, yaw, radius).find(isOpen) ?? [])
        .map((table) => ({ table, worth: worthOfPicture(survey, { table, seat }) }))
        .sort((a, b) => b.worth - a.worth);
      if (best) return { table: best.table, footing: 'open' };
    }
  }
  const crowded = tablesAlong(survey, eye, facing, LIFE_SIZE);
  const table = crowded.find((each) => seesTable(survey, each, seat)) ?? crowded[0];
  if (table) return { table, footing: 'crowded' };
  const offset = heading(facing).scale(LOW_EYE.z).addInPlaceFromFloats(0, LOW_EYE.y, 0);
  return { table: { at: seat.subtract(offset.scale(LIFE_SIZE)), yaw: facing, radius: LIFE_SIZE }, footing: 'none' };
}
