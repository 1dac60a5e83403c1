import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import { around, flip, join, lerp, paint, pair, place, rgb, type Shape, warp } from '../../kit/shape.ts';
import { arc, ball, curve, lathe, lozenge, type Pair, polygon, sample, surface, tube } from '../../kit/solids.ts';
import { EYE_AT, onFace, stroke } from '../mask.ts';

// Things to wear on a mask, drawn about the middle of the face.

export const tint = (hex: number, ...shapes: Shape[]): Shape => paint(join(...shapes), rgb(hex));
const bothSides = (shape: Shape): Shape => join(shape, flip(shape));

/** Tapers to a point along a curve: a horn, an ear, a nose or a feather. */
export function spike(from: Triple, pull: Triple, to: Triple, radius: number, belly = 0): Shape {
  return tube(curve(from, pull, to, 6), (along) => radius * (1.01 - along + belly * Math.sin(along * Math.PI)), 7);
}

export function gem(where: Triple, radius: number): Shape {
  return place(ball(radius, 8), { at: where });
}

/** A loop that faces the player. */
export function hoop([x, y, z]: Triple, radius: number, thickness: number): Shape {
  const path = arc([x, y], [radius, radius], 0, 370, 16).map(([across, up]): Triple => [across, up, z]);
  return tube(path, () => thickness, 5);
}

const onHead = (shape: Shape): Shape => place(shape, { at: [0, 0.165, -0.035], turn: [-12, 0, -4] });

/** `crown` is its profile above the brim. `curl` lifts the brim's sides. */
export function hat(hex: number, band: number, brim: number, crown: readonly Pair[], curl = 0): Shape {
  const felt = lathe([[0.1, -0.01], [brim, -0.008], [brim, 0.006], [0.16, 0.012], [0.16, 0.012], ...crown], 18);
  const ribbon = lathe(
    sample(1, (up): Pair => [lerp(0.168, 0.16, up), lerp(0.012, 0.058, up)]),
    18,
  );
  return onHead(warp(join(tint(hex, felt), tint(band, ribbon)), ([x, y, z]) => [x, y + curl * x ** 4, z * 0.85]));
}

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

/** Frames the face: a hood, or a fall of hair. */
export function hood(peak: number, flare: number): Shape {
  const cloth = surface(14, 4, (across, back) => {
    const angle = lerp(-2.5, 2.5, across);
    const size = Math.cos(back * 1.5) ** 0.6;
    const low = Math.max(0, -Math.cos(angle));
    const rise = 0.27 * Math.cos(angle) + peak * Math.exp(-5 * angle ** 2) - low * 0.14;
    return [Math.sin(angle) * (0.205 + flare * low) * size, rise * size, 0.06 - back * 0.3];
  });
  return bothSides(cloth);
}

/** Copies fanned out behind the head. */
export function fan(count: number, degrees: number, shape: Shape): Shape {
  const turned = (index: number): Shape =>
    place(shape, { at: [0, 0.03, -0.06], turn: [0, 0, (index / (count - 1) - 0.5) * degrees] });
  return join(...times(count, turned));
}

export const highCollar = (): Shape =>
  bothSides(
    surface(8, 2, (across, up) => {
      const [angle, reach] = [lerp(-1.7, 1.7, across), lerp(0.14, 0.36, up ** 1.4)];
      return [
        Math.sin(angle) * reach,
        lerp(-0.26, 0.02 + 0.05 * angle ** 2, up),
        -0.06 - Math.cos(angle) * reach * 0.5,
      ];
    }),
  );

/** `slant` above 0 scowls, and below 0 mourns. */
export function eyes(slant: number, open: number, layer = 2): Shape {
  const [x, y] = EYE_AT;
  return pair(onFace(stroke([x - 0.044, y - slant], [x + 0.048, y + slant], 0, open), layer));
}

export const brows = (slant: number, thickness: number): Shape =>
  pair(onFace(stroke([0.018, 0.085 - slant], [0.135, 0.085 + slant], 0.012, thickness), 3));

/** `smile` below 0 frowns. */
export const mouth = (width: number, smile: number, open: number): Shape =>
  onFace(stroke([-width, -0.118 + smile], [width, -0.118 + smile], -smile, open), 2);

export function teeth(places: readonly number[], length: number, smile = 0): Shape {
  const tooth = (x: number): Shape => {
    const y = -0.106 + smile * (x / 0.09) ** 2;
    return polygon([
      [x - 0.011, y],
      [x, y - length],
      [x + 0.011, y],
    ]);
  };
  return pair(onFace(join(...places.map(tooth)), 4));
}

export const mark = ([x, y]: Pair, width: number, height: number): Shape =>
  onFace(place(lozenge(width, height), { at: [x, y, 0] }), 4);

export const moustache = (droop: number): Shape =>
  pair(spike([0.004, -0.085, 0.125], [0.09, -0.125, 0.115], [0.14, -0.07 - droop, 0.09], 0.011, 0.9));
