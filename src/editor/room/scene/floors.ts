// What the editor asks of a room's floors and ceilings.
import { type Ray, Vector3 } from '@babylonjs/core/pure.js';
import type { TablePlace } from '../../../rooms/frame.ts';
import { FELT_HEIGHT } from '../../../rooms/placement/seat.ts';
import type { Hit, Survey } from '../../../rooms/survey/survey.ts';

type Rays = Pick<Survey, 'cast' | 'see'>;

/** The least that a floor's normal rises: a slope of about 35 degrees. */
const LEVEL = 0.82;
/** In metres: how far a table's top may be above the floor round it. */
const RAISED = { least: 0.25, most: 1.3 };
/** In metres. */
const STEP = 0.36;
const HEADROOM = 2.2;
/** In radii. */
const RIM = 1.15;
const DOWN = Vector3.Down();

const isLevel = ({ normal }: Hit): boolean => Math.abs(normal.y) > LEVEL;
const above = (point: Vector3, height: number): Vector3 => point.add(new Vector3(0, height, 0));

/** What a ray meets, if one could stand on that. */
export function floorAlong(
  survey: Rays,
  { origin, direction }: Pick<Ray, 'origin' | 'direction'>,
): Vector3 | undefined {
  const hit = survey.see(origin, direction);
  return hit && isLevel(hit) && direction.y < 0 ? hit.point : undefined;
}

export function floorUnder(survey: Rays, point: Vector3, farthest?: number): Vector3 | undefined {
  const hit = survey.cast(point, DOWN, farthest);
  return hit && isLevel(hit) ? hit.point : undefined;
}

/** Whether a level surface is the top of some furniture, with floor round it. */
export function isRaised(survey: Rays, point: Vector3): boolean {
  const drops = [0.8, 1.6].flatMap((far) =>
    [0, 1, 2, 3, 4, 5].map((side) => {
      const from = point.add(new Vector3(far * Math.sin(side), 0.02, far * Math.cos(side)));
      return survey.cast(from, DOWN, RAISED.most)?.distance ?? 0;
    }),
  );
  return drops.filter((drop) => drop > RAISED.least).length >= 4;
}

/** Whether a ray meets a table's top before it reaches `end`. */
export function meetsFelt(ray: Ray, { at, radius }: TablePlace, end: Vector3 | undefined): boolean {
  const point = ray.intersectsAxis('y', at.y);
  return !!point && Vector3.Distance(point, at) < RIM * radius && !(end && end.y > at.y);
}

export const feetOf = ({ at, radius }: TablePlace): Vector3 => above(at, -FELT_HEIGHT * radius);

export const standingAt = (feet: Vector3, table: TablePlace): TablePlace => ({
  ...table,
  at: above(feet, FELT_HEIGHT * table.radius),
});

/** With the felt on the surface, and clear of it. */
export const lyingAt = (top: Vector3, table: TablePlace): TablePlace => ({ ...table, at: above(top, 0.002) });

/** The game's own table stays on its feet as it grows. */
export function resized(table: TablePlace, radius: number): TablePlace {
  return table.ownTable ? { ...table, radius } : standingAt(feetOf(table), { ...table, radius });
}

/** A table that stood on a floor follows it up and down a slope, as it slides. */
export function slid(survey: Rays, from: TablePlace, to: TablePlace): TablePlace {
  const [before, after] = [from, to].map((table) => floorUnder(survey, above(feetOf(table), STEP), 2 * STEP));
  const wasStanding = !from.ownTable && before && Math.abs(before.y - feetOf(from).y) < 0.03;
  return wasStanding && after ? standingAt(after, to) : to;
}

/** The height from which to look down on a table's storey. */
export function underCeiling(survey: Rays & Pick<Survey, 'core'>, table: TablePlace): number {
  const ceiling = survey.cast(above(table.at, 0.3), Vector3.Up());
  return ceiling
    ? Math.min(ceiling.point.y - 0.05, feetOf(table).y + HEADROOM)
    : Math.max(survey.core.max.y, table.at.y + HEADROOM);
}
