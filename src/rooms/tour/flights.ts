// The ways by which a camera may go from one view to another. Views are in table space.
import { Clamp, Lerp, Vector3 } from '@babylonjs/core/pure.js';
import { at, sum, times } from '../../play/lists.ts';
import type { CameraView } from '../../stage/camera.ts';
import { between, eyeOf, orbitOf, turnBetween } from '../viewpoints.ts';

const POINTS_CHECKED = 32;
/** A swing that is this much longer than the straight line has lost sight of both ends. */
const LONGEST_SWING = 1.6;
const MS = { least: 2600, leastOnRoute: 3800, most: 4500, aRadian: 1200 };
/** How far the camera faces where it is going, halfway along a route. */
const LOOKING_AHEAD = 0.85;

export interface Flight {
  readonly ms: number;
  /** Either end may move a little meanwhile, as a stop drifts. `amount` goes from 0 to 1. */
  viewAt(from: CameraView, to: CameraView, amount: number): CameraView;
}

/** For a room that is known to have nothing in the way. */
export const SWING: Flight = { ms: MS.least, viewAt: between };

const gapsOf = (points: readonly Vector3[]): number[] =>
  points.slice(1).map((point, index) => Vector3.Distance(point, at(points, index)));

export const lengthOf = (points: readonly Vector3[]): number => sum(gapsOf(points));

function pointAlong(points: readonly Vector3[], share: number): Vector3 {
  let left = Clamp(share) * lengthOf(points);
  for (const [index, gap] of gapsOf(points).entries()) {
    if (left < gap) return Vector3.Lerp(at(points, index), at(points, index + 1), left / gap);
    left -= gap;
  }
  return at(points, points.length - 1);
}

/** The eye follows a route, and turns as a head does. With no corners it goes straight. */
function along(corners: readonly Vector3[]): Flight['viewAt'] {
  return (from, to, amount) => {
    const route = [from.eye, ...corners, to.eye];
    const mixed = between(from, to, amount);
    const [start, end] = [orbitOf(from), orbitOf(to)];
    const headingAt = (share: number): number =>
      orbitOf({ eye: pointAlong(route, share - 0.2), target: pointAlong(route, share + 0.2) }).yaw;
    // Turns are added up from the start, since the shortest turn to a heading could change sides on the way.
    const shares = times(9, (index) => (index / 8) * amount);
    const headings = [start.yaw, ...shares.map(headingAt)];
    const ahead = sum(headings.slice(1).map((heading, index) => turnBetween(at(headings, index), heading)));
    const wholeTurn = turnBetween(start.yaw, end.yaw);
    const weight = corners.length ? LOOKING_AHEAD * Math.sin(Math.PI * amount) : 0;
    const yaw = start.yaw + Lerp(wholeTurn * amount, ahead, weight);
    const eye = pointAlong(route, amount);
    const { distance, pitch } = orbitOf(mixed);
    return { ...mixed, eye, target: eyeOf({ target: eye, yaw, pitch, distance: -distance }) };
  };
}

function turningOf(views: readonly CameraView[]): number {
  const yaws = views.map((view) => orbitOf(view).yaw);
  return sum(yaws.slice(1).map((yaw, step) => Math.abs(turnBetween(at(yaws, step), yaw))));
}

/** The first of a swing, a straight line and a route by these corners that is clear to each of the `ends`. */
export function flightBetween(
  from: CameraView,
  ends: readonly CameraView[],
  corners: readonly Vector3[] | undefined,
  isClear: (eyes: readonly Vector3[]) => boolean,
): Flight | undefined {
  const route = corners && along(corners);
  for (const viewAt of [between, along([]), ...(route ? [route] : [])]) {
    const ways = ends.map((to) => times(POINTS_CHECKED + 1, (step) => viewAt(from, to, step / POINTS_CHECKED)));
    const eyes = ways.map((views) => views.map(({ eye }) => eye));
    const length = lengthOf(at(eyes, 0));
    if (viewAt === between && length > LONGEST_SWING * Vector3.Distance(from.eye, at(ends, 0).eye)) continue;
    const ms = Math.max(viewAt === route ? MS.leastOnRoute : MS.least, turningOf(at(ways, 0)) * MS.aRadian);
    // Any faster, and it would make a visitor giddy.
    if (ms > MS.most || !eyes.every(isClear)) continue;
    // Only the ends are known to have nothing within their own near planes.
    return {
      ms,
      viewAt: (start, end, amount) => ({ ...viewAt(start, end, amount), near: Math.min(start.near, end.near) }),
    };
  }
  return undefined;
}
