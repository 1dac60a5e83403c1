// Whether the game's table, the opponent's chair and the player's view have room somewhere.
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import { type TablePlace, tableToWorld } from '../frame.ts';
import type { Survey } from '../survey/survey.ts';
import { eyeAt, FELT_HEIGHT, fromTable, heading, LOW_EYE } from './seat.ts';
import { meet } from './soundings.ts';
import { isFooting } from './spots.ts';

// All in table units. Boxes begin above the floor, so that a rug or a tuft of grass is not in the way.
const ANKLE = 0.2 - FELT_HEIGHT;
const RAIL = 1.22;
const MOST_UNEVEN = 0.12;
/** Three of these, each turned by a third, cover the round table and the air over it. */
const TABLE_SLAT = boxBetween([-RAIL, ANKLE, -RAIL / 2], [RAIL, 1.3, RAIL / 2]);
const TABLE = times(3, (third) => TABLE_SLAT.multiply(Matrix.RotationY((third * Math.PI) / 3)));
const CHAIR = boxBetween([-0.72, ANKLE, -2.05], [0.72, 1.3, -0.9]);
const PLAYER = boxBetween([-0.4, ANKLE, 0.9], [0.4, 1.3, 1.85]);
const UNDER_TABLE = [Vector3.Zero(), ...times(6, (sixth) => heading((sixth * Math.PI) / 3).scale(RAIL))];
const UNDER_CHAIRS = [new Vector3(-0.5, 0, -2), new Vector3(0.5, 0, -2), new Vector3(0, 0, 1.7)];
/** The rail, and the opponent's head. */
const IN_VIEW = [...UNDER_TABLE, new Vector3(0, 1, -1.5)];
/** The second is for a room with no space behind the player. */
const EYES = [LOW_EYE, eyeAt(31, 2.5)];
const ROUND_THE_EYE = 0.3;
/** In metres. */
const HIGHEST_PERCH = 0.6;

function boxBetween(min: readonly number[], max: readonly number[]): Matrix {
  const [low, high] = [Vector3.FromArray(min), Vector3.FromArray(max)];
  return Matrix.Compose(high.subtract(low).scale(0.5), Quaternion.Identity(), Vector3.Center(low, high));
}

function isBorne(survey: Survey, table: TablePlace, points: readonly Vector3[]): boolean {
  return points.every((point) => {
    const under = meet(survey, fromTable(table, point), Vector3.Down(), (FELT_HEIGHT + MOST_UNEVEN) * table.radius);
    return under && isFooting(under) && under.distance > (FELT_HEIGHT - MOST_UNEVEN) * table.radius;
  });
}

/** Whether half of its rim is over a drop, as on top of a wall or a worktop. */
export function isPerched(survey: Survey, table: TablePlace): boolean {
  const reach = FELT_HEIGHT * table.radius + HIGHEST_PERCH;
  function isOverDrop(point: Vector3): boolean {
    const way = point.subtract(table.at);
    // Past an outer wall there may be no floor at all.
    return !survey.cast(table.at, way.normalizeToNew(), way.length()) && !survey.cast(point, Vector3.Down(), reach);
  }
  return UNDER_TABLE.slice(1).filter((point) => isOverDrop(fromTable(table, point))).length >= 3;
}

function isClear(survey: Survey, table: TablePlace, box: Matrix): boolean {
  const inWorld = box.multiply(tableToWorld(table));
  return survey.isClear(inWorld) && survey.isCalm(inWorld);
}

/** It does not depend on the table's turn. */
export function fitsTable(survey: Survey, table: TablePlace): boolean {
  return isBorne(survey, table, UNDER_TABLE) && TABLE.every((box) => isClear(survey, table, box));
}

export function fitsChairs(survey: Survey, table: TablePlace): boolean {
  return isBorne(survey, table, UNDER_CHAIRS) && isClear(survey, table, CHAIR) && isClear(survey, table, PLAYER);
}

export function seesTable(survey: Survey, table: TablePlace, seat: Vector3): boolean {
  return IN_VIEW.every((point) => {
    const sight = fromTable(table, point).subtract(seat);
    return !survey.cast(seat, sight.normalizeToNew(), sight.length());
  });
}

/** An eye in the open air, with nothing between it and the table. */
export function seatFor(survey: Survey, table: TablePlace): Vector3 | undefined {
  const round = Matrix.Scaling(ROUND_THE_EYE, ROUND_THE_EYE, ROUND_THE_EYE);
  const eye = EYES.find(
    (each) =>
      isClear(survey, table, round.multiply(Matrix.Translation(each.x, each.y, each.z))) &&
      seesTable(survey, table, fromTable(table, each)),
  );
  return eye && fromTable(table, eye);
}
