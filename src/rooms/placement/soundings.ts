// Lines straight through a model, with every face that they cross. They show its build whatever its units are.
import { Vector3 } from '@babylonjs/core/pure.js';
import { hidesItsBack, isGlass } from '../survey/surfaces.ts';
import type { Bounds, Hit, Survey } from '../survey/survey.ts';

const MOST_CROSSINGS = 16;
/** With these steps, any number of points covers a square evenly, and no two share a row. */
const PLASTIC = [0.7548776662466927, 0.5698402909980532] as const;
/** The upward part of a level face's normal. */
const LEVEL = 0.99;
/** And of a wall's. What is built is upright, and hills are not. */
export const UPRIGHT = 0.1;

/** In metres. */
const [THINNEST_OUTLINE, THICKEST_OUTLINE] = [0.001, 0.2];

export type Axis = 'x' | 'y' | 'z';

export const sizeOf = ({ min, max }: Bounds): Vector3 => max.subtract(min);

export const widthOf = (bounds: Bounds): number => Math.max(sizeOf(bounds).x, sizeOf(bounds).z);

export const isLevel = ({ normal }: Hit): boolean => Math.abs(normal.y) > LEVEL;

/** Two shares from 0 to 1. */
function scattered(index: number): [number, number] {
  return [(0.5 + PLASTIC[0] * index) % 1, (0.5 + PLASTIC[1] * index) % 1];
}

/** The value that this share of them is under. */
export function quantile(values: readonly number[], share: number): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

/** A ray that passes through the inside-out shell that gives a cartoon its outline. */
export function meet(survey: Survey, from: Vector3, direction: Vector3, farthest?: number): Hit | undefined {
  const hit = survey.cast(from, direction, farthest);
  if (!hit?.isBack || !hidesItsBack(hit.mesh) || isGlass(hit.mesh)) return hit;
  const under = survey.see(from, direction, hit.distance + THICKEST_OUTLINE);
  return under && under.distance > hit.distance + THINNEST_OUTLINE && under.mesh !== hit.mesh ? under : hit;
}

/** From the high end of the axis to the low. */
export function sound(survey: Survey, through: Vector3, axis: Axis): Hit[] {
  const [from, direction, hits] = [through.clone(), Vector3.Zero(), [] as Hit[]];
  const step = 1e-5 * sizeOf(survey.core).length();
  direction[axis] = -1;
  from[axis] = survey.max[axis] + step;
  for (
    let hit = meet(survey, from, direction);
    hit && hits.length < MOST_CROSSINGS;
    hit = meet(survey, from, direction)
  ) {
    hits.push(hit);
    from[axis] = hit.point[axis] - step;
  }
  return hits;
}

/** Lines along an axis, spread evenly over some bounds. */
export function* soundings(survey: Survey, bounds: Bounds, axis: Axis, count: number): Generator<void, Hit[][]> {
  const lines: Hit[][] = [];
  for (let index = 0; index < count; index++) {
    const [a, b] = scattered(index);
    const shares = { x: new Vector3(0, a, b), y: new Vector3(a, 0, b), z: new Vector3(a, b, 0) }[axis];
    lines.push(sound(survey, bounds.min.add(sizeOf(bounds).multiply(shares)), axis));
    yield;
  }
  return lines;
}
