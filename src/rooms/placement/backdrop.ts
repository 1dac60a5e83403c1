// A table in front of a model that has no floor for one.
import { Vector3 } from '@babylonjs/core/pure.js';
import type { Bounds } from '../survey/survey.ts';
import { FELT_HEIGHT, fromTable, heading, LIFE_SIZE, LOW_EYE, type Seating } from './seat.ts';
import { sizeOf } from './soundings.ts';

/** In metres. A smaller model would hide behind the opponent, and a larger one reach past the far plane. */
const [SMALLEST, LARGEST] = [3.5, 400];
/** The seat's view, for each metre away from the eye: its width, its height, and how much of that is above the eye. */
const VIEW = { width: 1.3, height: 0.62, above: 0.12 };
/** On the same measure: a model narrower than this stands to one side, or the opponent would hide it. */
const HIDDEN_WIDTH = 0.45;
/** In table units: from the felt's centre to behind the opponent's chair. */
const PAST_THE_CHAIR = 2.6;

/** What to multiply a model's size by, so that it can be framed. */
export function backdropScale(bounds: Bounds): number {
  const size = Math.max(...sizeOf(bounds).asArray());
  return size < SMALLEST || size > LARGEST ? Number(((1.5 * SMALLEST) / size).toPrecision(1)) : 1;
}

/** It faces the model's broad side, from far enough for all of that to show. */
export function tableInFront(bounds: Bounds): Seating {
  const size = sizeOf(bounds);
  const [yaw, width, depth] = size.z > 1.3 * size.x ? [Math.PI / 2, size.z, size.x] : [0, size.x, size.z];
  const behind = LOW_EYE.z * LIFE_SIZE;
  const gap = Math.max(PAST_THE_CHAIR * LIFE_SIZE, width / VIEW.width - behind, size.y / VIEW.height - behind);
  const away = gap + behind;
  const aside = width < HIDDEN_WIDTH * away ? (width + HIDDEN_WIDTH * away) / 3 : 0;
  const at = Vector3.Center(bounds.min, bounds.max)
    .add(heading(yaw).scale(depth / 2 + gap))
    .subtract(heading(yaw + Math.PI / 2).scale(aside));
  // On the model's own ground, unless the eye must be higher to see its top, or to see it over the table.
  const eyeHeight = Math.max(size.y - VIEW.above * away, 0.25 * away);
  at.y = bounds.min.y + Math.max(FELT_HEIGHT * LIFE_SIZE, eyeHeight - LOW_EYE.y * LIFE_SIZE);
  const table = { at, yaw, radius: LIFE_SIZE };
  return { table, seat: fromTable(table, LOW_EYE) };
}
