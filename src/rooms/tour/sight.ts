// What a camera would show, as far as a grid of rays can tell. Everything is in the world.
import type { Vector3 } from '@babylonjs/core/pure.js';
import { sum, times } from '../../play/lists.ts';
import { meet } from '../placement/soundings.ts';
import { hidesItsBack, isGlass } from '../survey/surfaces.ts';
import type { Hit, Survey } from '../survey/survey.ts';
import { axesOf, type Viewpoint } from '../viewpoints.ts';

const [COLUMNS, ROWS] = [13, 9];
/** Between a phone's picture, which is no wider than the field of view, and a desktop's. */
const ASPECT = 1.25;
/** The cosine of the bend that counts as an edge. */
const CREASE = 0.9;
/** A step between two faces counts as an edge from this share of their distance. */
const LEDGE = 0.02;
/** A picture may have this share of sky, and be none the worse. */
const USUAL_SKY = 0.35;
/** And this share of any one flat wall. */
const USUAL_WALL = 0.2;

/** A ray, and what it shows. */
export interface Sample {
  readonly direction: Vector3;
  readonly hit?: Hit;
  /** Whether it looks different from a neighbour. */
  isEdge?: boolean;
}

/** Shares are of the whole picture. */
export interface Sight {
  readonly hits: readonly Hit[];
  /** The share that lies on an edge between two things. */
  readonly detail: number;
  /** The share of backs of faces that are not drawn, as from behind a wall. */
  readonly hiddenBacks: number;
  /** How much it tells. It has no unit, and is for comparing views of one level. */
  readonly score: number;
}

export const isHiddenBack = (hit: Hit | undefined): boolean => !!hit?.isBack && hidesItsBack(hit.mesh);

export const shareOf = <T>(items: readonly T[], counts: (item: T) => unknown): number =>
  items.filter(counts).length / (items.length || 1);

export const facing = ({ normal, isBack }: Hit): Vector3 => (isBack ? normal.negate() : normal);

/** It goes on through glass, but not through the back of a wall. */
export function sample(survey: Survey, eye: Vector3, direction: Vector3): Sample {
  const first = meet(survey, eye, direction);
  return { direction, hit: first && isGlass(first.mesh) ? (survey.see(eye, direction) ?? first) : first };
}

function differ(a: Hit, b: Hit): boolean {
  if (a.mesh.material !== b.mesh.material || Math.abs(a.normal.dot(b.normal)) < CREASE) return true;
  return Math.abs(a.normal.dot(b.point.subtract(a.point))) > LEDGE * a.distance;
}

/** Marks the edges in rows of samples. */
export function withEdges(samples: Sample[], columns: number): Sample[] {
  for (const [index, each] of samples.entries()) {
    const neighbours = [(index + 1) % columns ? samples[index + 1] : undefined, samples[index + columns]];
    const { hit } = each;
    each.isEdge = !!hit && neighbours.some((other) => other?.hit && differ(hit, other.hit));
  }
  return samples;
}

export function gridOf(survey: Survey, view: Viewpoint, columns: number, rows: number, aspect: number): Sample[] {
  const { ahead, right, up } = axesOf(view);
  const half = Math.tan(view.fov / 2);
  const samples = times(columns * rows, (index) => {
    const across = ((2 * (index % columns) + 1) / columns - 1) * half * aspect;
    const down = ((2 * Math.floor(index / columns) + 1) / rows - 1) * half;
    return sample(survey, view.eye, ahead.add(right.scale(across)).subtract(up.scale(down)).normalize());
  });
  return withEdges(samples, columns);
}

/** How often each kind comes. */
function tally(kinds: readonly unknown[]): number[] {
  const counts = new Map<unknown, number>();
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts.values()];
}

/** The entropy of a list: 0 if all of it is the same. */
function varietyOf(kinds: readonly unknown[]): number {
  return -sum(tally(kinds).map((count) => (count / kinds.length) * Math.log(count / kinds.length)));
}

/** How many of the rays meet the one flat wall that most do. */
function widestWall(hits: readonly Hit[]): number {
  const planes = hits
    .filter(({ normal }) => Math.abs(normal.y) < 0.3)
    .map(({ normal, point }) => [normal.x, normal.z, normal.dot(point)].map((part) => Math.round(8 * part)).join());
  return Math.max(0, ...tally(planes));
}

/** Anything nearer than `close` is jammed against the lens. */
export function judge(samples: readonly Sample[], close: number): Sight {
  const hits = samples.flatMap(({ hit }) => hit ?? []);
  const detail = shareOf(samples, ({ isEdge }) => isEdge);
  const hiddenBacks = shareOf(samples, ({ hit }) => isHiddenBack(hit));
  const backs = shareOf(samples, ({ hit }) => hit?.isBack);
  const jammed = shareOf(samples, ({ hit }) => hit && hit.distance < close);
  const abyss = shareOf(samples, ({ hit, direction }) => !hit && direction.y < -0.05);
  const fullness = Math.min(1, hits.length / samples.length / (1 - USUAL_SKY));
  const variety = varietyOf(hits.map(({ mesh }) => mesh));
  const layers = varietyOf(hits.map(({ distance }) => Math.round(2 * Math.log2(distance))));
  const depth = Math.min(1, medianDistance(hits) / (3 * close));
  const openness = (1 - Math.max(0, widestWall(hits) / (samples.length || 1) - USUAL_WALL)) ** 3;
  const merit = (0.03 + detail) * (1 + 0.4 * variety) * (1 + 0.4 * layers) * depth * fullness * openness;
  const soundness = (1 - hiddenBacks) ** 6 * (1 - 0.6 * backs) * (1 - jammed) ** 5 * (1 - abyss) ** 2;
  return { hits, detail, hiddenBacks, score: merit * soundness };
}

export function medianDistance(hits: readonly Hit[]): number {
  return hits.map(({ distance }) => distance).sort((a, b) => a - b)[hits.length >> 1] ?? 0;
}

export function sightOf(survey: Survey, view: Viewpoint, close: number): Sight {
  const samples = gridOf(survey, view, COLUMNS, ROWS, ASPECT);
  // Every screen shows the middle, and the eye goes there first, so it counts twice.
  const middle = samples.filter((_, index) => Math.abs((index % COLUMNS) - (COLUMNS >> 1)) <= COLUMNS / 4);
  return judge([...samples, ...middle], close);
}

/** A view that the tour might take. */
export interface Candidate {
  readonly view: Viewpoint;
  readonly sight: Sight;
}

export const bestFirst = (a: Pick<Candidate, 'sight'>, b: Pick<Candidate, 'sight'>): number =>
  b.sight.score - a.sight.score;
