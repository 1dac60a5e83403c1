import type { Rect } from '../stage/viewport.ts';
import type { Focus } from './focus.ts';
import type { Placed } from './layout.ts';
import { isScrollable, type Targets } from './targets.ts';

/** How far a list moves at a step, and so how far out of sight a control may be and still come next. */
const SCROLL_STEP = 90;

export interface Direction {
  readonly axis: 'x' | 'y';
  readonly sign: 1 | -1;
}

type Axis = Direction['axis'];

const lengthOf = (rect: Rect, axis: Axis): number => (axis === 'x' ? rect.width : rect.height);
const centreOf = (rect: Rect, axis: Axis): number => rect[axis] + lengthOf(rect, axis) / 2;

/** The space between two boxes along an axis: negative where they overlap. */
function gapBetween(a: Rect, b: Rect, axis: Axis): number {
  return Math.abs(centreOf(a, axis) - centreOf(b, axis)) - (lengthOf(a, axis) + lengthOf(b, axis)) / 2;
}

/** The nearest that lies that way. Sideways, only those in the same row count. */
function nearest(from: Rect, candidates: readonly Placed[], { axis, sign }: Direction): Placed | undefined {
  const cross = axis === 'x' ? 'y' : 'x';
  const liesThatWay = ({ rect }: Placed): boolean =>
    sign * (centreOf(rect, axis) - centreOf(from, axis)) > lengthOf(from, axis) / 2 &&
    (axis === 'y' || gapBetween(from, rect, cross) < 0);
  const cost = ({ rect }: Placed): number =>
    gapBetween(from, rect, axis) +
    Math.max(0, gapBetween(from, rect, cross)) / 4 +
    Math.abs(centreOf(rect, cross) - centreOf(from, cross)) / 100;
  return candidates.filter(liesThatWay).sort((a, b) => cost(a) - cost(b))[0];
}

/** Moves focus as a d-pad does, by where things are. A list is scrolled to its end before focus leaves it. */
export function moveFocus(focus: Focus, targets: Targets, direction: Direction): void {
  const { axis, sign } = direction;
  const stops = focus.stops();
  const from = stops.find(({ id }) => id === focus.current()?.id)?.rect;
  if (!from) {
    focus.step(1);
    return;
  }
  const inReach = stops.filter(({ rect, list }) => !list || gapBetween(rect, list.rect, 'y') < SCROLL_STEP);
  const list = axis === 'y' ? targets.reachable().find(isScrollable) : undefined;
  const listed = inReach.filter((stop) => list && stop.list?.id === list.id);
  const nextInList = nearest(from, listed, direction);
  if (!nextInList && list && targets.scrollBy(list.id, sign * SCROLL_STEP)) return;
  const next = nextInList ?? nearest(from, inReach, direction);
  if (next) focus.moveTo(next);
  // Past the end of a row lies the start of the next.
  else if (axis === 'x') focus.step(sign);
}
