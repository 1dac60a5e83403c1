// Views of a model from the air: of all of it, and of the places where it has the most detail.
import { type AbstractMesh, Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import { SUN_YAW } from '../look/skies.ts';
import type { Bounds, Survey } from '../survey/survey.ts';
import { axesOf, eyeOf, type Viewpoint } from '../viewpoints.ts';
import { isClear } from './clearance.ts';
import { bestFirst, type Candidate, gridOf, judge, sightOf } from './sight.ts';
import { surroundingsOf } from './surroundings.ts';

/** Off the axes, so that two sides of a building show. */
const YAWS = times(8, (index) => 0.55 + (index * Math.PI) / 4);
const RAYS_ACROSS = 20;
/** A flat model is seen from higher up than a tall one, and rooms without a roof from over their walls. */
const PITCH = { flat: 0.55, tall: 0.25, closer: 0.36, overWalls: 0.85 };
/** In radii of the model. */
const DISTANCE = 2.6;
/** Rays miss the very edge of a model, and a picture needs some air. */
const MARGIN = 1.14;
const FEWEST_OUTLINE_POINTS = 60;
/** A model's front is usually towards +Z, and its sunlit side looks best. */
const BONUS = { front: 0.15, sunlit: 0.25 };
const CLOSER = { places: 7, cellsAcross: 6, distance: 0.62, fov: 0.8 };

/** What there is to see from outside. */
export interface Subject extends Bounds {
  readonly isWalled: boolean;
}

export interface Overview {
  /** From each side, the best first. */
  readonly wholes: readonly Candidate[];
  /** Points on the edges that those show. */
  readonly details: readonly Vector3[];
}

export const sizeOf = ({ min, max }: Bounds): number => Vector3.Distance(min, max);

export function isWithin({ min, max }: Bounds, point: Vector3, margin: number): boolean {
  return Vector3.Distance(Vector3.Clamp(point, min, max), point) <= margin;
}

/** Round the meshes in a survey's core, and so without any of a ground that goes on past it. */
export function boundsOfSubject({ core }: Survey, meshes: readonly AbstractMesh[]): Bounds {
  const corners = meshes
    .filter((mesh) => mesh.getTotalVertices() > 0)
    .map((mesh) => mesh.getBoundingInfo().boundingBox)
    .map(({ minimumWorld, maximumWorld }) => [minimumWorld, maximumWorld])
    .filter((pair) => pair.every((corner) => isWithin(core, corner, sizeOf(core) / 4)))
    .flat()
    .map((corner) => Vector3.Clamp(corner, core.min, core.max));
  return corners.length ? { min: corners.reduce(Vector3.Minimize), max: corners.reduce(Vector3.Maximize) } : core;
}

function cornersOf({ min, max }: Bounds): Vector3[] {
  return times(8, (bits) => new Vector3(bits & 1 ? max.x : min.x, bits & 2 ? max.y : min.y, bits & 4 ? max.z : min.z));
}

/** How far from a point the camera may go, and still be under a model's own sky. */
function roomUnderSky({ sky }: Survey, middle: Vector3): number {
  const gaps = sky.map((mesh) => {
    const { minimumWorld: min, maximumWorld: max } = mesh.getBoundingInfo().boundingBox;
    return Math.min(middle.x - min.x, max.x - middle.x, middle.z - min.z, max.z - middle.z, max.y - middle.y);
  });
  return 0.85 * Math.min(...gaps.filter((gap) => gap > 0));
}

/** Aimed at the middle of the points as they appear, and zoomed to hold them all. */
function framing(view: Viewpoint, points: readonly Vector3[]): Viewpoint {
  const { eye } = view;
  const { ahead, right, up } = axesOf(view);
  const offsets = points.map((point) => point.subtract(eye)).filter((offset) => offset.dot(ahead) > 0);
  function extent(axis: Vector3): { readonly middle: number; readonly half: number } {
    const slopes = offsets.map((offset) => offset.dot(axis) / offset.dot(ahead));
    const [least, most] = [Math.min(...slopes), Math.max(...slopes)];
    return { middle: (least + most) / 2, half: Math.min(2, Math.max(0.02, (MARGIN * (most - least)) / 2)) };
  }
  const [x, y] = [extent(right), extent(up)];
  const aim = ahead.add(right.scale(x.middle)).add(up.scale(y.middle));
  return {
    eye,
    target: eye.add(aim.scale(Vector3.Distance(eye, view.target))),
    fov: 2 * Math.atan(Math.max(x.half, y.half)),
    subject: { across: x.half, up: y.half },
  };
}

export function* overviewOf(survey: Survey, subject: Subject): Generator<void, Overview> {
  const [target, size] = [Vector3.Center(subject.min, subject.max), subject.max.subtract(subject.min)];
  const radius = Math.max(0.01, sizeOf(subject) / 2);
  const tallness = Math.min(1, size.y / Math.max(1e-6, size.x, size.z));
  const pitch = subject.isWalled ? PITCH.overWalls : PITCH.flat + (PITCH.tall - PITCH.flat) * tallness;
  const distance = Math.min(DISTANCE * radius, roomUnderSky(survey, target));
  const [outline, details, views] = [[] as Vector3[], [] as Vector3[], [] as Candidate[]];
  for (const yaw of YAWS) {
    const view = framing({ eye: eyeOf({ target, yaw, pitch, distance }), target, fov: 1 }, cornersOf(subject));
    const { across, up } = view.subject ?? { across: 1, up: 1 };
    const samples = gridOf(survey, { ...view, fov: 2 * Math.atan(up) }, RAYS_ACROSS, RAYS_ACROSS, across / up);
    const onModel = samples.filter(({ hit }) => hit && isWithin(subject, hit.point, 0.01 * radius));
    outline.push(...onModel.flatMap(({ hit }) => hit?.point ?? []));
    details.push(...onModel.flatMap(({ hit, isEdge }) => (hit && isEdge ? hit.point : [])));
    const sight = judge(onModel, radius / 10);
    const bonus = BONUS.front * Math.cos(yaw) + BONUS.sunlit * Math.cos(yaw - SUN_YAW);
    const score = sight.score * Math.sqrt(onModel.length / samples.length) * (1 + bonus);
    views.push({ view, sight: { ...sight, score } });
    yield;
  }
  // A box has corners where the model has nothing.
  const isOutlined = outline.length >= FEWEST_OUTLINE_POINTS;
  const wholes = views.map(({ view, sight }) => ({ view: isOutlined ? framing(view, outline) : view, sight }));
  return { wholes: wholes.sort(bestFirst), details };
}

/** The middles of the cells that hold the most points. */
function crowdsOf(points: readonly Vector3[], { min }: Bounds, cell: number): Vector3[] {
  const crowds = new Map<string, Vector3[]>();
  for (const point of points) {
    const key = String(
      point
        .subtract(min)
        .scale(1 / cell)
        .floor()
        .asArray(),
    );
    crowds.set(key, [...(crowds.get(key) ?? []), point]);
  }
  return [...crowds.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, CLOSER.places)
    .map((crowd) => crowd.reduce((total, point) => total.add(point)).scale(1 / crowd.length));
}

export function* closerViews(survey: Survey, subject: Subject, { details }: Overview): Generator<void, Candidate[]> {
  const size = sizeOf(subject);
  const cell = size / CLOSER.cellsAcross;
  const places = details.length ? crowdsOf(details, subject, cell) : [Vector3.Center(subject.min, subject.max)];
  const pitch = subject.isWalled ? PITCH.overWalls : PITCH.closer;
  const candidates: Candidate[] = [];
  for (const [index, target] of places.entries()) {
    // The larger the model, the smaller the share of it that makes one picture.
    const distance = Math.min(CLOSER.distance * size, 4.5 * Math.sqrt(size), roomUnderSky(survey, target));
    for (const yaw of YAWS.filter((_, side) => (side + index) % 2)) {
      const view = { eye: eyeOf({ target, yaw, pitch, distance }), target, fov: CLOSER.fov };
      const isFree = isClear(survey, view.eye, view.eye, distance / 20) && !surroundingsOf(survey, view.eye).isInWall;
      if (isFree) candidates.push({ view, sight: sightOf(survey, view, distance / 3) });
      yield;
    }
  }
  return candidates;
}
