import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import type { EventId } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { PALETTE } from '../../kit/palette.ts';
import { around, join, pair, place, type Shape } from '../../kit/shape.ts';
import { arc, curve, lay, lozenge, polygon, sample, weave } from '../../kit/solids.ts';
import { chips } from '../chips.ts';
import { hoop, spike, tint } from '../rogues/features.ts';
import {
  bottle,
  coinHeap,
  coinStack,
  cut,
  GOLD,
  gleam,
  IRON,
  lump,
  PAPER,
  points,
  put,
  rod,
  type StillLife,
  slab,
  spun,
  tumbler,
  upright,
  withCandle,
} from './pieces.ts';

const { brass, steel, mahogany, walnut, oxblood, crimson, porcelain } = PALETTE;
const [EBONY, STONE, OAK] = [0x22232c, 0x8b8a86, 0x8a5430];

const flat = (hex: number, shape: Shape, at: Triple): Shape => tint(hex, place(shape, { at }));
const disc = (hex: number, radius: number, at: Triple): Shape => upright(cut(hex, radius, 0, radius, 2, 0, 2), at);

function coinToss(): StillLife {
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

function barber(): StillLife {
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

function scales(): StillLife {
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

function lesson(): StillLife {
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

function cloakroom(): StillLife {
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

function well(): StillLife {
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
function doorway(): StillLife {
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

function piano(): StillLife {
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

function crystalBall(): StillLife {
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

function lunch(): StillLife {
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

function cat(): StillLife {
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

function ring(): StillLife {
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

function policy(): StillLife {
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

function safe(): StillLife {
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

function portrait(): StillLife {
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

/** What stands on the felt for each event. */
export const EVENT_PIECES: Readonly<Record<EventId, () => StillLife>> = {
  'coin-toss': coinToss,
  barber,
  pawnbroker: scales,
  'old-hand': lesson,
  cloakroom,
  'wishing-well': well,
  'back-room': doorway,
  pianist: piano,
  'fortune-teller': crystalBall,
  'free-lunch': lunch,
  'black-cat': cat,
  'bare-knuckles': ring,
  'insurance-man': policy,
  'locked-safe': safe,
  'own-portrait': portrait,
};
