import type { Triple } from '../../../src/stage/light-rig.ts';
import { around, flip, join, lerp, paint, place, rgb, type Shape } from './shape.ts';
import { arc, ball, curve, lathe, type Pair, sample, tube } from './solids.ts';

// Small things that characters wear and still lifes hold.

export const tint = (hex: number, ...shapes: Shape[]): Shape => paint(join(...shapes), rgb(hex));
export const bothSides = (shape: Shape): Shape => join(shape, flip(shape));

/** Tapers to a point along a curve: a horn, an ear, a nose or a feather. */
export function spike(from: Triple, pull: Triple, to: Triple, radius: number, belly = 0): Shape {
  return tube(curve(from, pull, to, 6), (along) => radius * (1.01 - along + belly * Math.sin(along * Math.PI)), 7);
}

function gem(where: Triple, radius: number): Shape {
  return place(ball(radius, 8), { at: where });
}

/** A loop that faces the player. */
export function hoop([x, y, z]: Triple, radius: number, thickness: number, steps = 16): Shape {
  const path = arc([x, y], [radius, radius], 0, 370, steps).map(([across, up]): Triple => [across, up, z]);
  return tube(path, () => thickness, 5);
}

const onHead = (shape: Shape): Shape => place(shape, { at: [0, 0.165, -0.035], turn: [-12, 0, -4] });

export function crown(points: number, height: number): Shape {
  const circlet = bothSides(
    lathe(
      sample(1, (up): Pair => [lerp(0.15, 0.165, up), up * 0.05]),
      16,
    ),
  );
  const point = join(
    spike([0, 0.03, 0.15], [0, height * 0.6, 0.16], [0, height, 0.2], 0.04),
    gem([0, height, 0.2], 0.014),
  );
  return onHead(join(circlet, around(points, point)));
}
