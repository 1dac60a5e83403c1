import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import { spike, tint } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { around, join, pair, place, type Shape } from '../../kit/shape.ts';
import { arc, curve, lay, lozenge, sample, weave } from '../../kit/solids.ts';
import {
  bottle,
  coinHeap,
  coinStack,
  cut,
  type Decor,
  EBONY,
  flat,
  GOLD,
  gleam,
  lump,
  OAK,
  PAPER,
  put,
  rod,
  slab,
  spun,
  tumbler,
  upright,
  withCandle,
} from './pieces.ts';

// Events that are told by things small enough to lie on a table.

const { brass, steel, crimson, porcelain } = PALETTE;

export function coinToss(): Decor {
  const coin = join(
    cut(GOLD, 0, -2, 19, -2, 19, 2, 16.5, 2, 16, 1, 0, 1),
    around(12, lump(GOLD, [0.01, 0.01, 0.01], [0.135, 0.012, 0])),
  );
  const face = join(flat(0xfff0b8, lozenge(0.06, 0.1), [0, 0, 0.014]));
  const standing = place(join(upright(coin, [0, 0, 0]), face), { at: [0, 0.27, 0], turn: [-22, 14, 0] });
  return {
    cloth: [lump(0x8a1c2c, [0.3, 0.06, 0.24], [0, 0.04, 0])],
    metal: [standing, put(coinStack(5), 0.42, 0, 0.12), put(coinStack(2), -0.4, 0, 0.2)],
    glow: [gleam(GOLD, 0.4, [0, 0.27, -0.12])],
  };
}

export function barber(): Decor {
  const stripe = (hex: number, start: number): Shape => {
    const edge = (lift: number): Triple[] =>
      sample(24, (up) => [
        0.062 * Math.sin(start + up * 12),
        0.07 + up * 0.3 + lift,
        0.062 * Math.cos(start + up * 12),
      ]);
    return tint(hex, weave([edge(0), edge(0.04)]));
  };
  const pole = join(cut(porcelain, 5.8, 5, 5.8, 42), stripe(crimson, 0), stripe(0x2f62c8, Math.PI));
  const caps = join(spun(brass, 10, 0, 9, 3, 6.5, 5, 7, 8), spun(brass, 7, 39, 7.5, 43, 2, 46, 4, 50, 0, 54));
  return {
    lacquer: [
      put(pole, -0.33, 0, 0),
      put(spun(porcelain, 9, 0, 19, 6, 23, 13, 21.5, 13, 18, 9), 0.1, 0, 0),
      put(
        join(
          cut(0x8fc4dc, 18.5, 9, 0, 9),
          put(around(5, lump(porcelain, [0.045, 0.035, 0.045], [0.05, 0.1, 0])), 0.04, 0, 0),
        ),
        0.1,
        0,
        0,
      ),
      put(slab(EBONY, [0.22, 0.024, 0.036]), -0.1, 0, 0.38, 18),
    ],
    metal: [put(caps, -0.33, 0, 0), put(slab(steel, [0.2, 0.014, 0.06]), 0.09, 0, 0.38, -20)],
    cloth: [
      put(join(slab(PAPER, [0.2, 0.05, 0.16]), slab(crimson, [0.02, 0.052, 0.164], [0.05, 0, 0])), 0.42, 0, 0.24, -20),
    ],
  };
}

export function scales(): Decor {
  const pan = (x: number, y: number): Shape =>
    put(
      join(spun(brass, 0, 0, 9, 1, 13, 4, 12, 4, 0, 2), around(3, rod(brass, 0.004, [0.12, 0.04, 0], [0, 0.3, 0]))),
      x,
      y,
      0,
    );
  return {
    metal: [
      spun(brass, 13, 0, 11, 3, 2.5, 6, 4, 13, 1.6, 18, 1.6, 42, 3.5, 45, 0, 50),
      rod(brass, 0.013, [-0.32, 0.37, 0], [0.32, 0.47, 0]),
      pan(-0.31, 0.07),
      pan(0.31, 0.17),
      put(coinStack(3), 0.31, 0.19, 0),
      put(coinHeap(4, 0.12, 0), 0.1, 0, 0.32),
    ],
    lacquer: [put(cut(crimson, 0, 0, 7, 6, 4.5, 9.5, 0, 9.5), -0.31, 0.09, 0)],
  };
}

export function lesson(): Decor {
  const card = (index: number): Shape =>
    place(
      join(
        slab(PAPER, [0.19, 0.003, 0.28], [0, 0, -0.2]),
        tint(index % 2 ? EBONY : crimson, lay(lozenge(0.02, 0.03), [-0.06, 0.005, -0.29])),
      ),
      {
        at: [-0.12, 0.008 + index * 0.007, 0.36],
        turn: [0, 44 - index * 20, 0],
      },
    );
  const pipe = join(
    spun(OAK, 2, 0, 6, 3, 6, 13, 4.5, 13, 4, 10),
    rod(EBONY, 0.014, ...curve([0.04, 0.04, 0], [0.16, 0.02, 0], [0.28, 0.12, 0])),
  );
  return withCandle(
    {
      leather: times(5, card),
      lacquer: [put(pipe, 0.3, 0, 0.26, -10), put(tumbler(), 0.34, 0, -0.04)],
      baked: [put(cut(0xff7a30, 4.4, 11, 0, 11), 0.3, 0, 0.26)],
    },
    -0.42,
    -0.12,
  );
}

export function crystalBall(): Decor {
  const tarot = (index: number): Shape =>
    put(
      join(
        slab(PAPER, [0.15, 0.008, 0.22]),
        slab(0x4d2a78, [0.125, 0.01, 0.195]),
        tint(GOLD, lay(lozenge(0.035, 0.06), [0, 0.012, 0])),
      ),
      0.22 * (index - 1),
      0.004,
      index === 1 ? 0.4 : 0.35,
      16 * (index - 1),
    );
  return withCandle(
    {
      metal: [spun(brass, 16, 0, 14, 3, 7, 6, 8, 9, 13, 13)],
      lacquer: [tint(0xa888ff, place(spun(0, ...arc([0, 0], [17, 17], -90, 90, 9).flat()), { at: [0, 0.26, 0] }))],
      leather: times(3, tarot),
      glow: [gleam(0xa070ff, 0.36, [0, 0.32, 0.17])],
    },
    -0.42,
    0,
  );
}

export function lunch(): Decor {
  const drumstick = join(
    lump(0xa8602a, [0.05, 0.05, 0.085], [0.13, 0.1, 0.06]),
    rod(PAPER, 0.011, [0.13, 0.11, 0.12], [0.1, 0.17, 0.22]),
    lump(PAPER, [0.022, 0.018, 0.018], [0.1, 0.175, 0.225]),
  );
  return {
    metal: [
      spun(0xc8d2e0, 24, 0, 33, 3, 31, 3.5, 24, 1.5, 0, 1.5),
      pair(slab(steel, [0.025, 0.012, 0.32], [0.4, 0, 0.14])),
    ],
    lacquer: [
      lump(0xb86c30, [0.15, 0.12, 0.19], [0, 0.1, -0.02]),
      pair(drumstick),
      put(bottle(0x2f7a4a), -0.44, 0, -0.18),
      put(tumbler(), 0.44, 0, -0.16),
    ],
    leather: [
      around(9, lump(0x5f9a3a, [0.05, 0.025, 0.04], [0, 0.04, 0.24])),
      put(around(9, lump(crimson, [0.02, 0.02, 0.02], [0, 0.045, 0.25])), 0, 0, 0, 20),
    ],
  };
}

export function cat(): Decor {
  const FUR = 0x34353f;
  return {
    leather: [
      spun(FUR, 12, 0, 17, 6, 15, 16, 10, 27, 7, 34),
      lump(FUR, [0.115, 0.095, 0.095], [0, 0.39, 0.03]),
      tint(FUR, pair(spike([0.06, 0.43, 0.02], [0.08, 0.5, 0.02], [0.095, 0.55, 0.02], 0.045))),
      pair(rod(FUR, 0.03, [0.05, 0.22, 0.08], [0.05, 0.02, 0.16])),
      pair(lump(porcelain, [0.036, 0.026, 0.045], [0.05, 0.022, 0.18])),
      rod(FUR, 0.026, ...curve([0.1, 0.03, -0.08], [0.44, 0.02, 0.05], [0.3, 0.26, 0.02], 8)),
      put(cut(crimson, 8.8, 29, 8, 32), 0, 0, 0.008),
      lump(0xe59aa0, [0.012, 0.009, 0.01], [0, 0.385, 0.125]),
      pair(join(...[0.36, 0.39].map((y) => rod(PAPER, 0.002, [0.03, 0.372, 0.12], [0.17, y, 0.12])))),
    ],
    baked: [
      pair(lump(0xc8f050, [0.024, 0.017, 0.01], [0.045, 0.42, 0.111])),
      pair(lump(0, [0.006, 0.016, 0.006], [0.045, 0.423, 0.12])),
    ],
    metal: [lump(GOLD, [0.02, 0.02, 0.02], [0, 0.28, 0.11])],
    lacquer: [put(spun(porcelain, 7, 0, 12, 4, 10.5, 4, 9.5, 3, 0, 3), -0.34, 0, 0.22)],
  };
}

export function policy(): Decor {
  const line = (index: number): Shape =>
    slab(0x5a5044, [index ? 0.26 : 0.16, 0.002, index ? 0.008 : 0.02], [0, 0.012, 0.045 * index - 0.17]);
  const sheet = join(
    slab(PAPER, [0.36, 0.012, 0.48]),
    ...times(7, line),
    put(cut(crimson, 4, 0, 3.6, 2, 0, 2), 0.1, 0, 0.17),
  );
  const frame = join(
    cut(brass, 11, 0, 11, 2.5, 0, 2.5),
    cut(brass, 11, 36, 11, 38.5, 0, 38.5),
    around(3, rod(brass, 0.008, [0.095, 0, 0], [0.095, 0.37, 0])),
  );
  return {
    leather: [
      put(sheet, 0.02, 0, 0.18, -10),
      tint(porcelain, spike([0.36, 0.06, 0], [0.38, 0.24, 0], [0.5, 0.4, -0.04], 0.006, 5)),
    ],
    metal: [put(frame, -0.36, 0, -0.04)],
    lacquer: [
      put(join(spun(0xe0b060, 7, 2.5, 7.5, 8, 5, 13), spun(0xa8c8dc, 5, 13, 1, 19, 7, 28, 7, 36)), -0.36, 0, -0.04),
      put(cut(EBONY, 6, 0, 6, 6, 2.5, 8, 3, 10, 0, 9), 0.36, 0, 0),
    ],
  };
}
