import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import { letter } from '../../kit/lettering.ts';
import { hoop, spike, tint } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { around, join, pair, place, type Shape } from '../../kit/shape.ts';
import { arc, curve, lay, lozenge, polygon, sample } from '../../kit/solids.ts';
import {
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
  points,
  put,
  rod,
  slab,
  spun,
  withCandle,
} from './pieces.ts';

// Events whose hosts work on the player's deck.

const { brass, steel, crimson, porcelain, mahogany } = PALETTE;
const [COPPER, IRON, FIRE, BANKNOTE] = [0xd9824a, 0x4a4e5a, 0xff8a2a, 0xb8d4a8];

/** It lies face up on the origin. */
const card = (pip: number = crimson, face: number = PAPER): Shape =>
  join(slab(face, [0.14, 0.004, 0.2]), tint(pip, lay(lozenge(0.032, 0.05), [0, 0.006, 0])));

/** A card on its bottom edge, leaning back and to one side by these degrees. */
const propped = (shape: Shape, at: Triple, back = 15, aside = 0): Shape =>
  place(put(shape, 0, 0, -0.1), { at, turn: [90 - back, 0, aside] });

const words = (hex: number, text: string, size: number, at: Triple): Shape =>
  flat(
    hex,
    join(
      ...[...text].map((each, index) => put(letter(each, size), (index - (text.length - 1) / 2) * size * 0.6, 0, 0)),
    ),
    at,
  );

export function engraver(): Decor {
  const note = (hex: number, ink: number): Shape =>
    join(
      slab(hex, [0.34, 0.008, 0.18]),
      tint(ink, lay(polygon(arc([0, 0], [0.045, 0.06], 0, 330, 11)), [0, 0.01, 0])),
      ...[-0.115, 0.115].map((x) => tint(ink, lay(letter('5', 0.09), [x, 0.01, 0]))),
    );
  const burin = join(
    lump(OAK, [0.045, 0.028, 0.028], [0, 0.028, 0]),
    rod(steel, 0.007, [0.03, 0.028, 0], [0.22, 0.01, 0]),
  );
  return {
    leather: [
      lump(0x6a3a24, [0.25, 0.07, 0.2], [0, 0.05, -0.02]),
      ...times(3, (index) =>
        put(note(BANKNOTE, 0x35704a), -0.32 + index * 0.05, 0.004 + index * 0.012, 0.3, 24 - index * 16),
      ),
      put(card(GOLD), 0.4, 0.004, 0.08, -18),
    ],
    metal: [
      place(note(COPPER, 0x6a2c14), { at: [0, 0.135, 0.02], turn: [18, 0, 0], scale: 1.2 }),
      put(spun(brass, 9, 0, 8, 2, 1.5, 4, 1.2, 34), -0.36, 0, -0.1),
      rod(brass, 0.01, ...curve([-0.36, 0.33, -0.1], [-0.33, 0.5, -0.06], [-0.15, 0.4, 0])),
      tint(brass, hoop([-0.05, 0.36, 0], 0.11, 0.013)),
    ],
    lacquer: [
      put(burin, 0.32, 0, 0.36, 160),
      put(burin, 0.36, 0, 0.44, 175),
      put(cut(EBONY, 5, 0, 5, 7, 2.5, 9, 2.5, 11, 0, 11), 0.36, 0, -0.14),
    ],
    glow: [gleam(0x6fa8c8, 0.16, [-0.05, 0.36, 0.01])],
  };
}

export function furnace(): Decor {
  const ledger = (hex: number, level: number): Shape =>
    put(
      join(slab(hex, [0.22, 0.045, 0.16]), slab(PAPER, [0.2, 0.027, 0.16], [0, 0.009, 0.004])),
      0,
      level * 0.045,
      0,
      level * 17,
    );
  return {
    metal: [
      spun(IRON, 13, 5, 19, 12, 21, 22, 18, 33, 13, 37),
      cut(IRON, 13, 36, 17, 37, 17, 39, 0, 40),
      around(4, rod(IRON, 0.02, [0.1, 0.08, 0.1], [0.15, 0, 0.15])),
      rod(IRON, 0.045, [0, 0.38, -0.06], [0, 0.47, -0.06], [0.06, 0.52, -0.08], [0.3, 0.53, -0.12]),
      tint(brass, hoop([0, 0.21, 0.21], 0.105, 0.014)),
      ...[-0.05, 0, 0.05].map((x) => rod(EBONY, 0.007, [x, 0.12, 0.222], [x, 0.3, 0.222])),
      rod(steel, 0.008, [0.2, 0.01, 0.42], [0.48, 0.01, 0.16]),
    ],
    baked: [
      flat(FIRE, polygon(arc([0, 0], [0.1, 0.1], 0, 330, 11)), [0, 0.21, 0.212]),
      flat(0xffe9a0, lozenge(0.06, 0.07), [0, 0.19, 0.216]),
    ],
    leather: [
      put(join(...[0x27548f, 0x7c1f2c, 0x2f6a4a, 0x7c1f2c].map(ledger)), -0.4, 0, 0.08),
      put(card(EBONY), -0.14, 0.004, 0.4, 20),
      put(card(FIRE, 0x5a4636), 0.04, 0.01, 0.38, -14),
      put(around(5, lump(EBONY, [0.04, 0.035, 0.04], [0.05, 0.03, 0])), 0.36, 0, 0.04),
    ],
    glow: [gleam(FIRE, 0.3, [0, 0.22, 0.24])],
  };
}

export function vats(): Decor {
  const tub = join(spun(OAK, 14, 0, 17, 9, 18, 19), cut(OAK, 18, 19, 16, 19, 16, 15));
  const hoops = join(cut(steel, 15.8, 3, 16.6, 5.5), cut(steel, 18, 14, 18.3, 16.5));
  const dye = (hex: number, x: number): Shape =>
    put(join(cut(hex, 16, 16, 0, 16), lump(hex, [0.11, 0.006, 0.07], [x * 0.3, 0.005, 0.27])), x, 0, 0.06);
  const hung = [crimson, crimson, EBONY, EBONY].map((hex, index) =>
    propped(card(PAPER, hex), [0.19 * index - 0.285, 0.28, -0.15], 8, index % 2 ? 5 : -4),
  );
  return {
    leather: [
      pair(put(tub, 0.22, 0, 0.06)),
      pair(rod(OAK, 0.012, [0.46, 0, -0.18], [0.46, 0.52, -0.18])),
      rod(PAPER, 0.004, [-0.46, 0.49, -0.18], [0.46, 0.49, -0.18]),
      ...hung,
    ],
    metal: [pair(put(hoops, 0.22, 0, 0.06))],
    lacquer: [dye(crimson, -0.22), dye(EBONY, 0.22), rod(OAK, 0.011, [0.24, 0.15, 0.08], [0.46, 0.3, 0.2])],
  };
}

export function blackboard(): Decor {
  const bell = sample(
    14,
    (along): Triple => [0.44 * along - 0.22, 0.06 + 0.15 * Math.exp(-(((along - 0.5) * 5) ** 2)), 0.018],
  );
  const board = (shape: Shape): Shape => place(shape, { at: [0, 0.1, 0], turn: [-18, 0, 0] });
  return withCandle(
    {
      lacquer: [
        board(slab(OAK, [0.62, 0.4, 0.02])),
        board(slab(OAK, [0.66, 0.015, 0.07], [0, 0, 0.02])),
        pair(rod(OAK, 0.014, [0.26, 0, 0.03], [0.22, 0.5, -0.15])),
        lump(crimson, [0.06, 0.055, 0.06], [0.4, 0.055, 0.22]),
        rod(OAK, 0.005, [0.4, 0.1, 0.22], [0.41, 0.135, 0.22]),
      ],
      cloth: [
        board(slab(0x1f3a34, [0.56, 0.34, 0.026], [0, 0.03, 0])),
        board(join(rod(porcelain, 0.004, ...bell), words(porcelain, 'P=1/52', 0.085, [0, 0.3, 0.016]))),
        put(pair(place(slab(PAPER, [0.16, 0.02, 0.22], [0.08, 0, 0]), { turn: [0, 0, 7] })), 0, 0.008, 0.34, -8),
        put(slab(0x7c1f2c, [0.35, 0.01, 0.24]), 0, 0, 0.34, -8),
      ],
    },
    -0.45,
    0.16,
  );
}

export function lostProperty(): Decor {
  const CARDBOARD = 0xb58a56;
  const flap = place(slab(CARDBOARD, [0.13, 0.008, 0.3], [0.065, 0, 0]), { at: [0.23, 0.2, 0], turn: [0, 0, 24] });
  const umbrella = join(
    spun(0x2a3252, 0, 0, 2, 6, 5, 32, 1, 34),
    rod(OAK, 0.011, [0, 0.33, 0], ...arc([0.04, 0.45], [0.04, 0.045], 180, -20, 6).map(([x, y]): Triple => [x, y, 0])),
  );
  return {
    leather: [
      slab(CARDBOARD, [0.46, 0.2, 0.3]),
      slab(0x2a1a0e, [0.43, 0.202, 0.27]),
      pair(flap),
      slab(PAPER, [0.26, 0.1, 0.004], [0, 0.05, 0.151]),
      words(EBONY, 'LOST', 0.085, [0, 0.1, 0.156]),
      ...times(5, (index) =>
        propped(
          card(index % 2 ? EBONY : crimson),
          [0.06 * index - 0.16, 0.14 + 0.03 * (index % 2), 0.09 - 0.035 * index],
          15,
          30 - index * 13,
        ),
      ),
      put(card(EBONY), -0.3, 0.004, 0.34, 30),
    ],
    lacquer: [place(umbrella, { at: [0.1, 0.06, -0.06], turn: [0, 0, -24] })],
    metal: [
      put(
        join(
          tint(brass, lay(hoop([0, 0, 0], 0.035, 0.008), [0, 0.01, 0])),
          rod(brass, 0.008, [0.035, 0.01, 0], [0.17, 0.01, 0], [0.17, 0.01, 0.04]),
        ),
        0.14,
        0,
        0.34,
        15,
      ),
    ],
  };
}

export function socialLadder(): Decor {
  const ranked = (rank: string): Shape =>
    join(slab(PAPER, [0.14, 0.004, 0.2]), tint(crimson, lay(letter(rank, 0.15), [0, 0.006, 0])));
  const steps = [...'37JA'].map((rank, index) => ({ rank, x: 0.2 * index - 0.26, height: 0.04 + 0.085 * index }));
  const rung = (index: number): Shape =>
    rod(brass, 0.007, [-0.05, 0.06 * (index + 1), 0], [0.05, 0.06 * (index + 1), 0]);
  const ladder = join(pair(rod(brass, 0.009, [0.05, 0, 0], [0.05, 0.36, 0])), ...times(5, rung));
  return {
    lacquer: [
      ...steps.map(({ x, height }) => slab(porcelain, [0.2, height, 0.24], [x, 0, 0])),
      put(spun(0xf0dc9a, 5, 0, 0.8, 1.5, 0.8, 9, 6, 12, 7, 15, 0, 14), -0.34, 0, 0.32),
    ],
    cloth: steps.map(({ x, height }) => slab(0x9c1c2e, [0.205, 0.012, 0.2], [x, height, 0])),
    leather: steps.map(({ rank, x, height }) => propped(ranked(rank), [x, height + 0.012, 0.03])),
    metal: [place(ladder, { at: [0.34, 0, 0.28], turn: [-26, 0, 0] }), put(coinStack(4), 0.06, 0, 0.32)],
  };
}

export function glassworks(): Decor {
  const GLASS = 0x9fe0f0;
  const shard = (index: number): Shape =>
    put(
      tint(GLASS, lay(polygon(points(0, 0, 7, 1, 2, 5)), [0, 0.012, 0])),
      0.06 * index + 0.06,
      0,
      0.36 + 0.05 * Math.sin(index * 3),
      index * 80,
    );
  return {
    metal: [
      rod(steel, 0.011, [-0.5, 0.1, 0.2], [0.06, 0.33, 0.02]),
      rod(IRON, 0.01, [-0.19, 0, 0.12], [-0.12, 0.25, 0.08], [-0.05, 0, 0.04]),
      put(cut(IRON, 9, 0, 12, 10, 10, 10, 10, 8), 0.15, 0, -0.01),
    ],
    baked: [
      lump(FIRE, [0.12, 0.095, 0.095], [0.15, 0.365, -0.01]),
      lump(0xffe9a0, [0.075, 0.06, 0.06], [0.16, 0.385, 0.04]),
      put(join(cut(0xff5a1a, 10, 8.5, 0, 9), spun(0xffc060, 4, 9, 5, 13, 2, 19, 0, 25)), 0.15, 0, -0.01),
    ],
    lacquer: [
      put(spun(0x3f8fe0, 4, 0, 9, 8, 8, 16, 2.5, 24, 2.5, 30, 5, 33), 0.43, 0, 0.04),
      put(spun(0x40c898, 5, 0, 1, 2, 1, 9, 5, 13, 5.5, 21, 4.5, 21, 0, 12), -0.36, 0, -0.12),
      propped(card(porcelain, GLASS), [-0.14, 0.004, 0.38], 30, 0),
      ...times(4, shard),
    ],
    glow: [gleam(FIRE, 0.32, [0.15, 0.37, 0.1])],
  };
}

export function conjuring(): Decor {
  const ear = (hex: number, radius: number, z: number): Shape =>
    tint(hex, pair(spike([0.03, 0.33, z], [0.04, 0.44, z], [0.1, 0.53, z], radius, 1.6)));
  const flying = (index: number): Shape =>
    place(put(propped(card(index % 2 ? EBONY : crimson), [0, 0, 0], 0), 0, 0.27, index * 0.006), {
      at: [0, 0.13, -0.16],
      turn: [0, 0, [82, 56, -56, -82][index] ?? 0],
    });
  return {
    lacquer: [
      spun(EBONY, 14, 0, 13, 12, 14, 23),
      cut(EBONY, 14, 22, 22, 24, 22, 25, 13, 24.5, 13, 18, 0, 18),
      rod(EBONY, 0.012, [-0.14, 0.014, 0.38], [0.24, 0.014, 0.3]),
      rod(porcelain, 0.013, [0.24, 0.014, 0.3], [0.31, 0.014, 0.285]),
      pair(lump(crimson, [0.012, 0.012, 0.01], [0.04, 0.315, 0.078])),
    ],
    cloth: [
      cut(crimson, 13.8, 15, 14.4, 20),
      lump(porcelain, [0.09, 0.08, 0.085], [0, 0.29, 0]),
      pair(lump(porcelain, [0.028, 0.02, 0.04], [0.075, 0.26, 0.14])),
      ear(porcelain, 0.016, 0),
      ear(0xf0a0b0, 0.009, 0.018),
      lump(0xf0a0b0, [0.014, 0.01, 0.01], [0, 0.29, 0.086]),
      lump(0x7d42b8, [0.13, 0.02, 0.1], [-0.34, 0.015, 0.24]),
    ],
    leather: times(4, flying),
  };
}

export function confessional(): Decor {
  const arch = polygon(points(-8, 0, 8, 0, 8, 20, 5, 26, 0, 30, -5, 26, -8, 20));
  const bar = (index: number): Shape => rod(brass, 0.004, [-0.075, 0.035 * index, 0], [0.075, 0.035 * index + 0.07, 0]);
  const gable = polygon(points(-27, 0, 27, 0, 0, 13));
  const die = (x: number, z: number, yaw: number): Shape =>
    put(join(slab(porcelain, [0.06, 0.06, 0.06]), lump(EBONY, [0.01, 0.003, 0.01], [0, 0.06, 0])), x, 0, z, yaw);
  return withCandle(
    {
      lacquer: [
        slab(mahogany, [0.48, 0.36, 0.22]),
        flat(0x7a3a20, gable, [0, 0.36, 0.115]),
        pair(place(slab(mahogany, [0.32, 0.015, 0.26], [0.16, 0, 0]), { at: [0, 0.49, 0], turn: [0, 0, -26] })),
        die(0.3, 0.34, 20),
        die(0.39, 0.27, 55),
      ],
      baked: [
        flat(0xffc274, arch, [0.115, 0.04, 0.113]),
        lump(0x2a160c, [0.04, 0.05, 0.002], [0.115, 0.18, 0.115]),
        lump(0x2a160c, [0.07, 0.07, 0.002], [0.115, 0.085, 0.115]),
      ],
      cloth: [
        ...times(4, (fold) =>
          rod(0x7d42b8, 0.022, [-0.175 + fold * 0.04, 0.01, 0.12], [-0.175 + fold * 0.04, 0.32, 0.12]),
        ),
        lump(0x8a1c2c, [0.13, 0.035, 0.07], [-0.08, 0.03, 0.3]),
      ],
      metal: [
        put(pair(join(...times(6, bar))), 0.115, 0.04, 0.12),
        ...[-0.235, 0, 0.235].map((x) => rod(brass, 0.01, [x, 0, 0.115], [x, 0.36, 0.115])),
        flat(brass, lozenge(0.025, 0.036), [0, 0.41, 0.12]),
      ],
    },
    -0.42,
    0.12,
  );
}
