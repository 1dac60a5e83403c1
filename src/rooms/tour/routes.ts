// A camera's way round corners and through doors, over the floor. Everything is in the world.
import { Vector3 } from '@babylonjs/core/pure.js';
import { at } from '../../play/lists.ts';
import type { Survey } from '../survey/survey.ts';
import { lengthOf } from './flights.ts';
import { EYE_HEIGHT } from './spots.ts';

/** In metres. */
const LONGEST = 10;
const HIGHEST_EYE = 2.6;
/** The floor's shortest way brushes each corner. */
const OFF_THE_CORNER = 0.24;

/** Cuts each corner in two. */
function rounded(points: readonly Vector3[]): Vector3[] {
  const cuts = points.slice(1, -1).flatMap((corner, index) =>
    [at(points, index), at(points, index + 2)].map((other) => {
      const gap = Vector3.Distance(corner, other);
      return Vector3.Lerp(corner, other, Math.min(0.25, 0.35 / gap));
    }),
  );
  return [at(points, 0), ...cuts, at(points, points.length - 1)];
}

/** The points between two eyes. Undefined unless both are over one floor, and a short walk apart. */
export async function routeBetween(survey: Survey, from: Vector3, to: Vector3): Promise<Vector3[] | undefined> {
  const [start, end] = [from, to].map((eye) => survey.cast(eye, Vector3.Down(), HIGHEST_EYE)?.point);
  const path = start && end && Vector3.Distance(from, to) < LONGEST && (await survey.floor.path(start, end));
  if (!path || path.length < 3 || lengthOf(path) > LONGEST) return undefined;
  const corners = path.slice(1, -1).map((corner, index) => {
    const away = (other: Vector3): Vector3 => corner.subtract(other).multiplyByFloats(1, 0, 1).normalize();
    const outwards = away(at(path, index))
      .add(away(at(path, index + 2)))
      .normalize();
    return corner.add(outwards.scale(OFF_THE_CORNER)).add(new Vector3(0, EYE_HEIGHT, 0));
  });
  return rounded(rounded([from, ...corners, to])).slice(1, -1);
}
