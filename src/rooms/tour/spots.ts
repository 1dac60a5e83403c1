// Views from where a person could stand.
import { Vector3 } from '@babylonjs/core/pure.js';
import { at, sum, times } from '../../play/lists.ts';
import { meet } from '../placement/soundings.ts';
import type { Region } from '../survey/regions.ts';
import type { Survey } from '../survey/survey.ts';
import { directionOf, type Viewpoint } from '../viewpoints.ts';
import { isClear } from './clearance.ts';
import { isWithin, sizeOf } from './outside.ts';
import { bestFirst, type Candidate, judge, medianDistance, type Sample, sample, sightOf, withEdges } from './sight.ts';
import { type Surroundings, surroundingsOf } from './surroundings.ts';

/** In metres. */
const EYE = { height: 1.6, clearance: 0.3, close: 1.1 };
export const EYE_HEIGHT = EYE.height;
const CLOSEST_SPACING = 0.45;
/** A smaller floor is the top of a cupboard. */
const LEAST_AREA = 2;
const POINTS = 360;
const SPOTS = { evenlySpread: 56, nearDetail: 20 };
const PANORAMA = { columns: 20, pitches: [0.22, -0.05, -0.32], window: 2 };
const VIEWS_JUDGED = 100;
const FOV = 1;
const PITCHES = { indoors: [-0.13], outdoors: [-0.08, 0.14] };

export interface Spot extends Surroundings {
  readonly eye: Vector3;
}

/** Up to `count` of them, at even steps through the list. */
function spread<T>(items: readonly T[], count: number): T[] {
  const step = Math.max(1, items.length / count);
  return times(Math.min(count, items.length), (index) => at(items, Math.floor((index + 0.5) * step)));
}

/** Evenly spread over all the floors. */
export function* spotsOn(survey: Survey, regions: readonly Region[]): Generator<void, Spot[]> {
  const { core } = survey;
  const floors = regions.filter(({ area }) => area >= LEAST_AREA);
  const footprint = (core.max.x - core.min.x) * (core.max.z - core.min.z);
  // The floor's tiles reach past a small model that stands on a wide plain.
  const area = sum(floors.map((floor) => Math.min(footprint, floor.area)));
  const spacing = Math.max(CLOSEST_SPACING, Math.sqrt(area / POINTS));
  const spots: Spot[] = [];
  for (const point of floors.flatMap((floor) => floor.points(spacing))) {
    if (!isWithin(core, point, 0.5)) continue;
    const waist = point.add(new Vector3(0, EYE.height / 2, 0));
    const [under, over] = [meet(survey, waist, Vector3.Down(), EYE.height), meet(survey, waist, Vector3.Up())];
    if (!under) continue;
    const height = Math.min(under.point.y + EYE.height, (over?.point.y ?? Infinity) - 1.2 * EYE.clearance);
    const eye = new Vector3(point.x, height, point.z);
    const round = height > waist.y && isClear(survey, eye, eye, EYE.clearance) && surroundingsOf(survey, eye);
    if (round && !round.isInWall) spots.push({ eye, ...round });
    yield;
  }
  return spots;
}

/** A way to face from a spot. */
interface Glance extends Pick<Candidate, 'sight'> {
  readonly spot: Spot;
  readonly yaw: number;
  readonly poise: number;
}

/** How far the rays that meet anything go, as a rule. */
function depthOf(samples: readonly Sample[]): number {
  return medianDistance(samples.flatMap(({ hit }) => hit ?? [])) || EYE.close;
}

/** About 1 for a good one. A photographer stands back, and looks across a space: not into a corner, nor along a wall. */
function poiseOf(ahead: number, behind: number, sides: readonly number[]): number {
  return ((1.5 * ahead) / (ahead + behind)) * Math.sqrt(Math.min(...sides) / Math.max(...sides));
}

/** The two most promising from a spot, by a few rays all round it. */
function glancesFrom(survey: Survey, spot: Spot): Glance[] {
  const { columns, pitches, window } = PANORAMA;
  const yawOf = (column: number): number => (2 * Math.PI * column) / columns;
  const rays = pitches.flatMap((pitch) => times(columns, (column) => directionOf(yawOf(column), pitch)));
  const samples = withEdges(
    rays.map((direction) => sample(survey, spot.eye, direction)),
    columns,
  );
  const glances = times(columns, (middle) => {
    const within = (width: number, turn = 0): Sample[] =>
      samples.filter((_, index) => (index - middle - turn + width + 2 * columns) % columns <= 2 * width);
    const depthAt = (turn: number): number => depthOf(within(1, turn));
    const sight = judge([...within(window), ...within(1), ...within(0)], EYE.close);
    const poise = poiseOf(depthAt(0), depthAt(columns / 2), [depthAt(-window), depthAt(window)]);
    return { spot, yaw: yawOf(middle), poise, sight: { ...sight, score: sight.score * poise } };
  }).sort(bestFirst);
  const best = at(glances, 0);
  return [best, ...glances.filter(({ yaw }) => Math.cos(yaw - best.yaw) < 0).slice(0, 1)];
}

function viewFrom(survey: Survey, { spot: { eye }, yaw, poise }: Glance, pitch: number): Candidate {
  const ahead = directionOf(yaw, pitch);
  const view: Viewpoint = { eye, target: eye.add(ahead), fov: FOV };
  const sight = sightOf(survey, view, EYE.close);
  const target = eye.add(ahead.scale(Math.max(1, medianDistance(sight.hits))));
  return { view: { ...view, target }, sight: { ...sight, score: sight.score * poise } };
}

/** `details` draw more of the search to where they are, since most of a large level may be empty. */
export function* standingViews(
  survey: Survey,
  spots: readonly Spot[],
  details: readonly Vector3[],
): Generator<void, Candidate[]> {
  const reach = sizeOf(survey.core) / 12;
  const nearDetail = spots
    .map((spot) => ({ spot, count: details.filter((point) => Vector3.Distance(point, spot.eye) < reach).length }))
    .filter(({ count }) => count)
    .sort((a, b) => b.count - a.count)
    .slice(0, 2 * SPOTS.nearDetail)
    .map(({ spot }) => spot);
  const glances: Glance[] = [];
  for (const spot of new Set([...spread(spots, SPOTS.evenlySpread), ...spread(nearDetail, SPOTS.nearDetail)])) {
    glances.push(...glancesFrom(survey, spot));
    yield;
  }
  const candidates: Candidate[] = [];
  for (const glance of glances.sort(bestFirst).slice(0, VIEWS_JUDGED)) {
    const { isRoofed, isWalled } = glance.spot;
    const views = PITCHES[isRoofed || isWalled ? 'indoors' : 'outdoors'].map((pitch) =>
      viewFrom(survey, glance, pitch),
    );
    candidates.push(at(views.sort(bestFirst), 0));
    yield;
  }
  return candidates;
}
