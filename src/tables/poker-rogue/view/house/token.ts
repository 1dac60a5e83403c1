import { at } from '../../../../play/lists.ts';
import { type Art, picture, type Widget } from '../../../../ui/widget.ts';
import type { Doorway } from '../run/map-plan.ts';
import { circle, downwards, fill, glow, LAMPLIGHT, placed, stroke } from './brush.ts';
import { endsOf, type Point } from './stairs.ts';

const HOPS = 7;
const FIGURE = `M-27 0q0-10 11-14Q-7-28-8-44h-9q0-8 11-9H6q11 1 11 9H8Q7-28 16-14Q27-10 27 0z${circle(0, -62, 13)}`;
const HAT = 'M-22-68q22-8 44 0l-1-6-8-2 2-21H-15l2 21-8 2z';

/** A gold pawn in a top hat. */
const PAWN: Art = {
  id: 'pawn',
  paint: (canvas, width, height) =>
    placed(canvas, width / 2, height, height / 100, () => {
      glow(canvas, LAMPLIGHT, 0.5, 0, -48, 50);
      stroke(canvas, '#1a1004', 7, FIGURE + HAT);
      fill(canvas, downwards(canvas, -76, 0, '#fffbe8', '#ffd873', '#c98a24'), FIGURE);
      fill(canvas, '#fff3cf', HAT);
      stroke(canvas, '#c9142f', 6, 'M-13-79H13');
    }),
};

/** The corners of the player's last walk in this house: in from the street, or up from the door before. */
export function walkOf(doorways: readonly (readonly Doorway[])[], width: number): Point[] {
  const taken = doorways.flat().filter(({ door }) => door.standing === 'taken');
  const [from, to] = [taken.at(-2), taken.at(-1)];
  const ground = at(doorways, 0);
  const street = { x: 0, y: at(ground, 0).y };
  if (!to) return [street, { ...street, x: width / (ground.length > 1 ? ground.length : 4) }];
  const beside = { x: to.x + to.height * 0.72 * (to.x > width / 2 ? -1 : 1), y: to.y };
  if (!from) return [street, beside];
  const [foot] = endsOf({ from, to }, at(doorways, taken.length - 2));
  return [from, foot, to, beside];
}

/** The point that is a share of the way along a walk. */
export function alongWalk(walk: readonly Point[], share: number): Point {
  const legs = walk.slice(1).map((to, index) => {
    const from = at(walk, index);
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  let left = share * legs.reduce((sum, { length }) => sum + length, 0);
  for (const { from, to, length } of legs) {
    if (left < length)
      return { x: from.x + ((to.x - from.x) * left) / length, y: from.y + ((to.y - from.y) * left) / length };
    left -= length;
  }
  return at(walk, walk.length - 1);
}

/** It has a texture of its own, so that the house is not painted again as it walks. */
export function token(doorways: readonly (readonly Doorway[])[], width: number, walked: number): Widget {
  const size = Math.round(at(at(doorways, 0), 0).height * 0.62);
  const { x, y } = alongWalk(walkOf(doorways, width), walked);
  const hop = Math.abs(Math.sin(walked * HOPS * Math.PI)) * size * 0.16;
  return picture(PAWN, size, size, { key: 'token', motion: {}, pin: { left: x - size / 2, top: y - size - hop } });
}
