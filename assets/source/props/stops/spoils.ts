import { times } from '../../../../src/play/lists.ts';
import { hoop, tint } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { flip, join, pair, place, type Shape } from '../../kit/shape.ts';
import { arc, polygon, surface } from '../../kit/solids.ts';
import {
  bottle,
  coinHeap,
  coinStack,
  cut,
  type Decor,
  flask,
  GOLD,
  gleam,
  lump,
  PAPER,
  put,
  rod,
  slab,
  spun,
  withCandle,
} from './pieces.ts';

const { brass, mahogany, oxblood, crimson, walnut } = PALETTE;
export const JEWELS = [crimson, 0x2fc08a, 0x4a8cff, 0xb070ff];

export const jewel = (hex: number): Shape => tint(hex, cut(hex, 0, 0, 4.5, 4, 3, 6, 0, 6));

/** A stretch of a barrel lid, hinged along X at the origin and thrown back. */
function lid(from: number, to: number, radius: number): Shape {
  const vault = surface(1, 6, (across, up) => [
    from + (to - from) * across,
    radius * 0.7 * Math.sin(up * Math.PI),
    0.17 + radius * Math.cos(up * Math.PI),
  ]);
  return place(join(vault, flip(vault)), { at: [0, 0.22, -0.17], turn: [-100, 0, 0] });
}

export function chest(): Decor {
  const end = place(polygon(arc([0, 0], [0.17, 0.119], 0, 180, 6)), { at: [0.28, 0, 0.17], turn: [0, 90, 0] });
  const thrown = (shape: Shape): Shape => place(shape, { at: [0, 0.22, -0.17], turn: [-100, 0, 0] });
  const rim = rod(brass, 0.012, [-0.28, 0, 0.34], [0.28, 0, 0.34]);
  return {
    lacquer: [
      slab(0x7a3a20, [0.56, 0.22, 0.34]),
      tint(0x8a1c2c, lid(-0.28, 0.28, 0.17)),
      tint(mahogany, thrown(pair(join(end, flip(end))))),
      ...JEWELS.map((hex, index) => put(jewel(hex), 0.13 * index - 0.2, 0.27, index % 2 ? 0.08 : 0.02)),
    ],
    metal: [
      pair(join(slab(brass, [0.045, 0.225, 0.355], [0.2, 0, 0]), tint(brass, lid(0.178, 0.222, 0.162)))),
      pair(thrown(rod(brass, 0.012, [0.28, 0, 0], [0.28, 0, 0.34]))),
      thrown(rim),
      slab(brass, [0.58, 0.025, 0.36], [0, 0.2, 0]),
      slab(brass, [0.58, 0.025, 0.36]),
      slab(brass, [0.08, 0.09, 0.02], [0, 0.11, 0.175]),
      place(coinHeap(22, 0.15, 0.07), { at: [0, 0.225, 0], scale: [1.55, 1, 0.9] }),
      put(coinHeap(7, 0.17, 0), 0.14, 0, 0.36),
      put(coinStack(6), -0.4, 0, 0.2),
      put(coinStack(3), -0.31, 0, 0.3),
      put(coinStack(4), 0.42, 0, 0.14),
    ],
    glow: [gleam(GOLD, 0.36, [0, 0.34, 0.2])],
  };
}

/** Three velvet steps of wares, and a bell to ring. */
export function stall(): Decor {
  const step = (level: number): Shape => slab(oxblood, [0.96, 0.07 * (level + 1), 0.2], [0, 0, 0.2 - 0.2 * level]);
  const nosing = (level: number): Shape =>
    slab(brass, [0.98, 0.014, 0.016], [0, 0.07 * level + 0.06, 0.3 - 0.2 * level]);
  const book = (hex: number, level: number): Shape =>
    put(
      join(slab(hex, [0.2, 0.04, 0.14]), slab(PAPER, [0.18, 0.024, 0.14], [0, 0.008, 0.004])),
      0,
      level * 0.04,
      0,
      level * 14,
    );
  return {
    cloth: times(3, step),
    lacquer: [
      put(bottle(0x2f9a62), -0.39, 0.21, -0.2),
      put(flask(crimson), -0.24, 0.21, -0.2),
      put(flask(0x4a8cff), 0.24, 0.21, -0.2),
      put(bottle(0x8a4cd0), 0.39, 0.21, -0.2),
      put(join(...[0x27548f, 0x7c1f2c].map(book)), -0.3, 0.14, 0.02),
      ...JEWELS.map((hex, index) => put(jewel(hex), 0.2 * index - 0.3, 0.07, 0.21)),
    ],
    metal: [
      ...times(3, nosing),
      put(spun(GOLD, 6, 0, 1.4, 2, 1.4, 7, 6, 10, 7.5, 18, 6.5, 18, 0, 11), 0, 0.14, 0),
      tint(GOLD, hoop([0.3, 0.2, 0.02], 0.05, 0.012)),
      put(spun(brass, 9, 0, 9, 1.5, 7.5, 2, 6.5, 6, 1, 9, 1, 11, 2, 12, 0, 13), 0.3, 0, 0.48),
      put(coinStack(5), -0.34, 0, 0.46),
      put(coinStack(2), -0.24, 0, 0.52),
    ],
  };
}

/** A plan of the house, with a route pinned on it. */
export function chart(): Decor {
  const stops = times(7, (index) => [0.13 * index - 0.39, 0.016, 0.2 * Math.sin(index * 2.1)] as const);
  const roll = rod(PAPER, 0.035, [0.52, 0.035, -0.34], [0.52, 0.035, 0.34]);
  const room = (index: number): Shape => slab(0xcdbb90, [0.29, 0.002, 0.54], [0.32 * (index - 1), 0.011, 0]);
  return withCandle(
    {
      leather: [slab(PAPER, [1.04, 0.011, 0.64]), pair(roll), ...times(3, room), rod(crimson, 0.006, ...stops)],
      metal: stops.map(([x, , z]) =>
        join(rod(brass, 0.005, [x, 0, z], [x, 0.08, z]), lump(GOLD, [0.022, 0.022, 0.022], [x, 0.09, z])),
      ),
      lacquer: [pair(rod(walnut, 0.016, [0.52, 0.035, -0.38], [0.52, 0.035, 0.38]))],
    },
    -0.64,
    -0.2,
  );
}
