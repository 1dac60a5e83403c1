import type { Motion } from '../../../src/cast/manner.ts';
import { at } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import type { Finish } from '../../../src/stage/shaders.ts';
import { tint } from '../kit/ornaments.ts';
import { lerp, place, rgb, type Shape } from '../kit/shape.ts';
import { ball, curve, halo, sample, tube, weave } from '../kit/solids.ts';
import type { Outfit, Spot, Wear } from './character.ts';

// The words that costumes are written in: `on.head.metal(BRASS, ...shapes)`, and a few shapes that recur.

type Dresser = (hex: number, ...shapes: Shape[]) => Wear;

function dressers(spot: Spot): Record<'cloth' | 'leather' | 'metal' | 'unlit', Dresser> {
  const dresser =
    (finish: Finish): Dresser =>
    (hex, ...shapes) => ({ spot, finish, shape: tint(hex, ...shapes) });
  return { cloth: dresser('cloth'), leather: dresser('leather'), metal: dresser('metal'), unlit: dresser('baked') };
}

export const on: Readonly<Record<Spot, ReturnType<typeof dressers>>> = {
  head: dressers('head'),
  jaw: dressers('jaw'),
  face: dressers('face'),
  chest: dressers('chest'),
  front: dressers('front'),
  shoulders: dressers('shoulders'),
  left: dressers('left'),
};

export const itemsOf = (outfit: Outfit): Wear[] => ('spot' in outfit ? [outfit] : outfit.flatMap(itemsOf));

/** Makes things at one spot move as one, about a point. */
export function moving(motion: Motion, pivot: Triple, ...outfit: Outfit[]): Outfit {
  const loose = { motion, pivot };
  return itemsOf(outfit).map((wear) => ({ ...wear, loose }));
}

/** A soft light that faces the player. */
export function glow(spot: Spot, hex: number, where: Triple, radius: number, strength = 0.6): Wear {
  return {
    spot,
    finish: 'glow',
    shape: place(halo(radius, rgb(hex, strength, 0), 10), { at: where, turn: [90, 0, 0] }),
  };
}

/** Enough for its outline to look round. */
const sidesFor = (scale: Triple | number): number => Math.min(16, 6 + 2 * Math.round(Math.max(...[scale].flat()) * 24));

export function blob(where: Triple, scale: Triple | number, sides = sidesFor(scale), roll = 0): Shape {
  return place(ball(1, sides), { at: where, scale, turn: [0, 0, roll] });
}

/** A cord of one thickness, along a curve. */
export function cord(from: Triple, pull: Triple, to: Triple, radius: number, steps = 5): Shape {
  return tube(curve(from, pull, to, steps), () => radius, 4);
}

/** A straight rod with closed ends. */
export function rod(from: Triple, to: Triple, radius: number, sides = 6): Shape {
  const point = (along: number): Triple => [
    lerp(from[0], to[0], along),
    lerp(from[1], to[1], along),
    lerp(from[2], to[2], along),
  ];
  return tube([-0.01, 0, 1, 1.01].map(point), (along) => (along % 1 === 0 ? 0.001 : radius), sides);
}

/** A flat strip, from rows of a height, a left edge and a right edge, listed upwards. `lift` is its Z. */
export function strip(rows: readonly Triple[], lift = 0, columns = 2): Shape {
  const fine = rows.flatMap((row, index): Triple[] => {
    const next = rows[index + 1];
    // Close enough together to follow a chest.
    const steps = next ? Math.ceil((next[0] - row[0]) / (next[0] > -0.13 ? 0.035 : 0.08)) : 1;
    const between = (part: 0 | 1 | 2, along: number): number => lerp(row[part], (next ?? row)[part], along);
    return sample(steps, (along): Triple => [between(0, along), between(1, along), between(2, along)]).slice(0, -1);
  });
  return weave(fine.map((row) => sample(columns, (across) => [lerp(at(row, 1), at(row, 2), across), row[0], lift])));
}

/** A ridged leaf that faces the player, along a curve: a feather, an ear, a blade or a flame. */
export function leaf(from: Triple, pull: Triple, to: Triple, halfWidth: number, steps = 4, fray = 0): Shape {
  const spine = curve(from, pull, to, steps);
  const edge = (side: number): Triple[] =>
    spine.map(([x, y, z], index) => {
      const [before, after] = [spine[index - 1] ?? from, spine[index + 1] ?? to];
      const [dx, dy] = [after[0] - before[0], after[1] - before[1]];
      const width = halfWidth * Math.sin((0.06 + 0.94 * (index / steps)) * Math.PI) * (1 - fray * (index % 2));
      const share = (side * width) / Math.hypot(dx, dy);
      return [x - dy * share, y + dx * share, z - 0.35 * width];
    });
  return weave([edge(-1), spine, edge(1)]);
}
