// How much of a level the player sees from a seat.
import { Vector3 } from '@babylonjs/core/pure.js';
import { sum } from '../../play/lists.ts';
import type { Hit, Survey } from '../survey/survey.ts';
import { FELT_HEIGHT, type Seating } from './seat.ts';
import { UPRIGHT } from './soundings.ts';

/**
 * The part of the screen that neither the panels nor the table cover, in table units at the felt's centre. A desktop
 * shows all of it. A phone shows only the middle columns, either side of the opponent.
 */
const COLUMNS = [-2.9, -2.1, -1.4, -0.75, 0.75, 1.4, 2.1, 2.9];
const ROWS = [1.5, 1.05, 0.6];
const PHONE = { width: 1, weight: 2 };
/** What a ray is worth, by what it ends on. */
const WORTH = { sky: 0.1, void: -0.5, blocked: -0.5, ground: 0.1, slope: 0.2, built: 0.45 };
/** And for each neighbour that ends on something else; and each material in the picture. */
const VARIETY = { material: 0.35, depth: 0.3, turn: 0.08, kind: 1 };
/** In metres. A wall at the opponent's back hides the level, and a far one is small. */
const PLAINEST = { from: 6, to: 15 };

function contrastOf(a: Hit | undefined, b: Hit | undefined): number {
  if (!a || !b) return a === b ? 0 : VARIETY.turn;
  if (a.mesh.material !== b.mesh.material) return VARIETY.material;
  // At a corner each is in front of the other's face. At the outline of a thing, one is behind.
  const offset = b.point.subtract(a.point);
  if (Math.min(offset.dot(a.normal), -offset.dot(b.normal)) < -0.03 * a.distance && !a.isBack && !b.isBack)
    return VARIETY.depth;
  return a.normal.dot(b.normal) < 0.9 ? VARIETY.turn : 0;
}

/** About 0.1 for bare ground, and over 1 for a view that is full of things. */
export function worthOfPicture(survey: Survey, { table, seat }: Seating): number {
  const ahead = table.at.subtract(seat);
  const right = ahead.cross(Vector3.Up()).normalize();
  const up = right.cross(ahead).normalize();
  const floor = table.at.y - FELT_HEIGHT * table.radius;

  function worthOf(hit: Hit | undefined, direction: Vector3): number {
    if (!hit) return direction.y < -0.05 ? WORTH.void : WORTH.sky;
    if (hit.distance < ahead.length()) return WORTH.blocked;
    const isGround = Math.abs(hit.normal.y) > 0.7 && (hit.point.y < floor + 0.2 || hit.distance > 10);
    if (isGround) return WORTH.ground;
    const isSlope = Math.abs(hit.normal.y) > UPRIGHT && Math.abs(hit.normal.y) < 1 - UPRIGHT;
    return (
      (isSlope ? WORTH.slope : WORTH.built) * Math.min(1, hit.distance / PLAINEST.from, PLAINEST.to / hit.distance)
    );
  }

  const hits: (Hit | undefined)[] = [];
  let total = 0;
  for (const row of ROWS) {
    for (const [index, column] of COLUMNS.entries()) {
      const direction = right.scale(column).add(up.scale(row)).scale(table.radius).add(ahead).normalize();
      const hit = survey.see(seat, direction);
      const neighbours = [...(index ? [hits.at(-1)] : []), ...(row === ROWS[0] ? [] : [hits.at(-COLUMNS.length)])];
      const contrast = sum(neighbours.map((each) => contrastOf(hit, each)));
      total += (worthOf(hit, direction) + contrast) * (Math.abs(column) < PHONE.width ? PHONE.weight : 1);
      hits.push(hit);
    }
  }
  return (total + VARIETY.kind * new Set(hits.flatMap((hit) => hit?.mesh.material ?? [])).size) / hits.length;
}
