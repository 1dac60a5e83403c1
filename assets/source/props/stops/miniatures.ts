import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import { hoop, tint } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { around, join, pair, place, type Shape } from '../../kit/shape.ts';
import { arc, polygon } from '../../kit/solids.ts';
import { chips } from '../chips.ts';
import {
  coinHeap,
  cut,
  type Decor,
  EBONY,
  flat,
  GOLD,
  gleam,
  lump,
  OAK,
  PAPER,
  points,
  put,
  rod,
  slab,
  spun,
  upright,
  withCandle,
} from './pieces.ts';

// Events that are told by a model of something larger.

const { brass, steel, mahogany, walnut, oxblood, crimson, porcelain } = PALETTE;
const [STONE, IRON] = [0x8b8a86, 0x39414f];

const disc = (hex: number, radius: number, at: Triple): Shape => upright(cut(hex, radius, 0, radius, 2, 0, 2), at);

export function cloakroom(): Decor {
  const coat = (hex: number, index: number): Shape =>
    place(
      join(
        spun(hex, 10, 6, 8.5, 24, 9.5, 33, 3, 38, 0, 38),
        pair(rod(hex, 0.026, [0.08, 0.34, 0], [0.115, 0.15, 0.02])),
      ),
      {
        at: [0.2 * index - 0.3, 0, 0],
        turn: [0, 35, 0],
        scale: [1, 1, 0.5],
      },
    );
  const post = join(
    rod(brass, 0.012, [0.44, 0, 0], [0.44, 0.42, 0], [0.4, 0.44, 0], [0, 0.44, 0]),
    put(spun(brass, 7, 0, 0, 4), 0.44, 0, 0),
  );
  return {
    cloth: [0x8a2a34, 0xb08a52, 0x3f6a58, 0x6a5a9a].map(coat),
    metal: [
      pair(post),
      ...times(4, (index) => rod(brass, 0.005, [0.2 * index - 0.3, 0.37, 0], [0.2 * index - 0.3, 0.45, 0])),
    ],
    leather: [put(join(cut(EBONY, 14, 0, 14, 1, 8, 1.5, 9, 17, 0, 17), cut(crimson, 8.4, 2, 8.6, 5.5)), 0.2, 0, 0.34)],
  };
}

export function well(): Decor {
  const course = (level: number): Shape =>
    put(
      around(10, slab(level % 2 ? 0x77787a : STONE, [0.135, 0.05, 0.06], [0, 0, 0.2])),
      0,
      level * 0.055,
      0,
      level * 18,
    );
  const slope = place(slab(oxblood, [0.6, 0.018, 0.2], [0, 0, 0.1]), { at: [0, 0.52, 0], turn: [36, 0, 0] });
  return {
    leather: [...times(3, course), around(2, slope)],
    lacquer: [
      pair(slab(OAK, [0.035, 0.5, 0.035], [0.24, 0, 0])),
      rod(OAK, 0.02, [-0.29, 0.33, 0], [0.29, 0.33, 0]),
      rod(PAPER, 0.005, [0, 0.33, 0], [0, 0.24, 0]),
      put(cut(OAK, 3.5, 0, 5, 7, 0, 6), 0, 0.18, 0),
    ],
    baked: [cut(0x48c8e8, 18, 12, 0, 12)],
    metal: [put(coinHeap(5, 0.13, 0), 0.3, 0, 0.3)],
    glow: [gleam(0x48c8e8, 0.24, [0, 0.2, 0.1])],
  };
}

/** A door ajar, with the light of a private game behind it. */
export function doorway(): Decor {
  const door = join(
    slab(0x7c1f2c, [0.28, 0.44, 0.02], [0.14, 0, 0]),
    ...[0.05, 0.25].map((y) => slab(oxblood, [0.18, 0.15, 0.028], [0.14, y, 0])),
  );
  const ajar = (shape: Shape): Shape => put(shape, -0.14, 0.03, 0.03, -42);
  return {
    lacquer: [
      slab(walnut, [0.5, 0.03, 0.3]),
      pair(slab(OAK, [0.05, 0.47, 0.06], [0.165, 0.02, 0])),
      slab(OAK, [0.44, 0.05, 0.08], [0, 0.47, 0]),
      ajar(door),
    ],
    baked: [slab(0xffc274, [0.28, 0.45, 0.01], [0, 0.03, -0.01])],
    metal: [ajar(lump(brass, [0.018, 0.018, 0.03], [0.25, 0.22, 0.01]))],
    leather: [
      put(chips(crimson), 0.38, 0, 0.16),
      put(chips(crimson), 0.38, 0.06, 0.16),
      put(chips(0x24262e), -0.4, 0, 0.2),
    ],
    glow: [gleam(PALETTE.flame, 0.36, [0.08, 0.25, 0.06])],
  };
}

export function piano(): Decor {
  const sharps = times(13, (key) => key).filter((key) => ![2, 6, 9].includes(key));
  return withCandle(
    {
      lacquer: [
        slab(mahogany, [0.66, 0.4, 0.16], [0, 0, -0.08]),
        slab(0x7a3a20, [0.7, 0.025, 0.2], [0, 0.4, -0.08]),
        slab(mahogany, [0.66, 0.04, 0.18], [0, 0.15, 0.09]),
        pair(put(spun(mahogany, 2, 0, 3, 5, 1.6, 9, 3, 15), 0.29, 0, 0.14)),
        ...times(14, (key) => slab(porcelain, [0.039, 0.014, 0.15], [0.043 * (key - 6.5), 0.19, 0.095])),
        ...sharps.map((key) => slab(EBONY, [0.024, 0.028, 0.09], [0.043 * (key - 6), 0.19, 0.06])),
      ],
      leather: [
        pair(place(slab(PAPER, [0.12, 0.14, 0.004], [0.063, 0, 0]), { at: [0, 0.25, 0.04], turn: [-14, 0, 0] })),
      ],
      metal: [pair(slab(brass, [0.025, 0.015, 0.08], [0.04, 0.01, 0.04]))],
    },
    0.48,
    0.1,
  );
}

export function ring(): Decor {
  const rope = (y: number): Shape => around(4, rod(y > 0.2 ? crimson : PAPER, 0.007, [-0.3, y, 0.3], [0.3, y, 0.3]));
  const glove = join(
    lump(crimson, [0.075, 0.065, 0.095], [0, 0.06, 0]),
    lump(crimson, [0.03, 0.035, 0.055], [-0.07, 0.05, 0]),
    rod(porcelain, 0.045, [0, 0.05, 0.06], [0, 0.05, 0.14], [0, 0.05, 0.141]),
  );
  const askew = (...shapes: Shape[]): Shape[] => [put(join(...shapes), 0, 0, 0.05, 24)];
  return {
    cloth: askew(
      slab(oxblood, [0.68, 0.06, 0.68]),
      slab(0xc8bc9c, [0.64, 0.065, 0.64]),
      ...[0.12, 0.18, 0.24].map(rope),
    ),
    metal: askew(around(4, put(spun(brass, 1.8, 6, 1.8, 26, 3, 28, 0, 31), 0.3, 0, 0.3))),
    lacquer: askew(pair(put(glove, 0.11, 0.065, 0, 24))),
  };
}

export function safe(): Decor {
  const wheel = join(
    tint(brass, hoop([0, 0, 0], 0.075, 0.009)),
    upright(around(6, rod(brass, 0.007, [0, 0, 0], [0.1, 0, 0])), [0, 0, 0]),
  );
  const askew = (...shapes: Shape[]): Shape[] => [put(join(...shapes), 0, 0, 0, -14)];
  return {
    lacquer: askew(
      slab(0x2f5a4c, [0.46, 0.42, 0.34], [0, 0.03, 0]),
      slab(0x3f7562, [0.37, 0.33, 0.02], [0, 0.075, 0.178]),
      pair(slab(IRON, [0.07, 0.04, 0.32], [0.17, 0, 0])),
    ),
    metal: askew(
      put(wheel, 0.03, 0.2, 0.22),
      disc(steel, 4, [0.03, 0.34, 0.188]),
      disc(brass, 2.5, [0.03, 0.2, 0.21]),
      ...[0.12, 0.3].map((y) => slab(brass, [0.04, 0.06, 0.04], [-0.19, y, 0.18])),
    ),
    leather: askew(place(slab(PAPER, [0.08, 0.1, 0.003]), { at: [-0.1, 0.27, 0.192], turn: [0, 0, 8] })),
  };
}

export function portrait(): Decor {
  const hung = (...shapes: Shape[]): Shape[] => [place(join(...shapes), { at: [0, 0.06, 0.14], turn: [-20, 0, 0] })];
  const figure = polygon(points(-14, 4, 14, 4, 12, 15, 4, 19, -4, 19, -12, 15));
  const hat = polygon(points(-12, 31, 12, 31, 12, 33, 6, 33.5, 5, 41, -5, 41, -6, 33.5, -12, 33));
  return withCandle(
    {
      lacquer: [
        pair(rod(OAK, 0.013, [0.2, 0, 0.14], [0.06, 0.5, -0.04])),
        rod(OAK, 0.013, [0, 0, -0.24], [0, 0.48, -0.04]),
      ],
      metal: hung(
        pair(slab(GOLD, [0.04, 0.48, 0.04], [0.19, 0, 0])),
        ...[0, 0.44].map((y) => slab(GOLD, [0.4, 0.04, 0.04], [0, y, 0])),
      ),
      leather: hung(
        slab(0x7a4a3a, [0.36, 0.44, 0.01], [0, 0.02, 0]),
        flat(0x27407c, figure, [0, 0, 0.008]),
        flat(0xe6d2b4, polygon(arc([0, 0.26], [0.06, 0.08], 0, 330, 11)), [0, 0, 0.011]),
        flat(EBONY, hat, [0, 0, 0.014]),
      ),
    },
    0.4,
    0.16,
  );
}
