import { at, times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { bake, type Surroundings } from '../kit/bake.ts';
import { tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, lerp, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { block, lathe, lozenge, surface } from '../kit/solids.ts';
import { barrel } from './back-room-furniture.ts';
import {
  along,
  band,
  glare,
  type Interior,
  lampAt,
  masonry,
  paving,
  standing,
  threeWalls,
  voussoirs,
} from './building.ts';
import { bottle } from './furniture.ts';
import { pane, scatter, tableLamp, unshadowed } from './scenery.ts';
import { FLOOR, tableSilhouette } from './table.ts';

const [WALL, ARCADE, SIDE] = [-2.85, -2.3, 4.3];
const [BRICK, STONE, OAK, IRON, DAMP] = [0xa87058, 0x888878, 0x9a6a3c, 0x30383c, 0x70ffb0];
/** The middle vault and each of its neighbours: where it is, its half span, and the height at which it springs. */
const [NAVE, AISLE] = [
  { x: 0, half: 1.55, spring: -0.5 },
  { x: 2.85, half: 0.92, spring: -0.25 },
];
const GRATING: Triple = [1.1, -0.08, WALL + 0.03];
const TUN = { y: -0.2, radius: 0.76 };
const CANDLES: readonly Triple[] = [
  [-1.08, -0.36, -1.95],
  [-1.2, -0.36, -2.02],
  [2.35, -0.36, -1.3],
];
const GLASS = [0x38a060, 0x9a2838, 0xd09838, 0x2c8050, 0x50a898];

function arcade(): Shape {
  const ring = ({ x, half, spring }: typeof NAVE, stones: number): Shape =>
    place(voussoirs(BRICK, [half, half + 0.3], [0, 180], stones), { at: [x, spring, 0.03 + x / 200] });
  const isOpen = (across: number, y: number): boolean =>
    [NAVE, AISLE].some(({ x, half, spring }) => Math.hypot(Math.abs(across) - x, Math.max(0, y - spring)) < half + 0.2);
  const pier = join(
    place(block(0.4, 0.55, 0.4, 2), { at: [1.74, FLOOR, -0.06] }),
    place(block(0.5, 0.1, 0.48), { at: [1.74, -0.52, -0.06] }),
    place(block(0.4, 0.8, 0.4), { at: [3.95, FLOOR, -0.06] }),
  );
  const spandrels = masonry(0x80584a, SIDE, 0.42, (x, y) => y > -0.4 && !isOpen(x, y));
  return place(join(pair(join(tint(STONE, pier), ring(AISLE, 13))), ring(NAVE, 25), spandrels), { at: [0, 0, ARCADE] });
}

/** The head of a great cask, which stands behind the opponent. */
function tun(): Shape {
  const { y, radius } = TUN;
  const planks = times(8, (index) => {
    const plank = surface(1, 2, (across, up) => {
      const x = lerp(-radius, radius, (index + across * 0.93) / 8);
      return [x, (up * 2 - 1) * Math.sqrt(radius ** 2 - x ** 2), 0];
    });
    return paint(plank, rgb(OAK, 0.38 + 0.2 * scatter(index)));
  });
  const hoops = join(
    tint(OAK, band([radius - 0.07, radius], [-30, 210], 16, 0.03)),
    tint(0x687478, band([radius, radius + 0.05], [-30, 210], 16, 0.03)),
  );
  return place(join(hoops, ...planks), { at: [0, y, WALL + 0.3], scale: [0.92, 1, 1] });
}

const bottles = (count: number, [left, y, z]: Triple, pitch: number): Shape =>
  join(
    ...times(count, (index) =>
      tint(
        at(GLASS, (index + count) % GLASS.length),
        place(bottle(), { at: [left + index * pitch, y, z], scale: [0.9, 0.7 + 0.2 * scatter(index + y), 0.9] }),
      ),
    ),
  );

/** Bottles on their sides, in rows. Only their ends show. */
function wineRack(): Shape {
  const shelves = times(5, (row) => place(block(1.9, 0.035, 0.3), { at: [0, FLOOR + 0.12 + row * 0.3, 0] }));
  const ends = times(45, (slot) => {
    const end = place(band([0, 0.085], [0, 360], 5), {
      at: [((slot % 9) - 4) * 0.19, FLOOR + 0.23 + Math.floor(slot / 9) * 0.3, 0.13],
    });
    return scatter(slot) < 0.18 ? [] : paint(end, (_, index) => rgb(index > 5 ? 0xffd880 : 0x2c8050));
  });
  return place(join(tint(OAK, ...shelves), ...ends.flat()), { at: [AISLE.x, 0, WALL + 0.3] });
}

function casks(): Shape {
  const racked = (x: number, y: number): Shape => place(barrel(), { at: [x, FLOOR + y, WALL - 0.1], turn: [90, 0, 0] });
  return join(
    racked(-2.4, 0.32),
    racked(-3.08, 0.32),
    racked(-2.74, 0.88),
    standing(barrel(), -1.2, -2),
    standing(barrel(), 2.4, -1.35),
  );
}

function grating(): { bars: Shape; light: Shape } {
  const [half, sill] = [0.29, -0.36];
  const light = join(pane([-half, half], [sill, 0]), band([0, half], [0, 180], 6));
  const bars = join(
    ...[-0.18, -0.06, 0.06, 0.18].map((x) => pane([x - 0.014, x + 0.014], [sill, Math.sqrt(half ** 2 - x * x)], 0.01)),
    ...[-0.22, 0.04].map((y) => pane([-half, half], [y, y + 0.028], 0.01)),
  );
  const surround = join(
    voussoirs(STONE, [half, half + 0.12], [0, 180], 7),
    tint(STONE, pair(pane([half, half + 0.12], [sill, 0])), place(block(0.9, 0.07, 0.2), { at: [0, sill - 0.07, 0] })),
  );
  return {
    bars: place(join(tint(IRON, bars), surround), { at: GRATING }),
    light: place(
      paint(light, ([, y]) => rgb(y > -0.1 ? 0xc0ffd8 : 0x30e888)),
      { at: GRATING },
    ),
  };
}

const candle = (where: Triple, index: number): Shape => {
  const height = 0.2 - 0.06 * index;
  const wax = paint(
    lathe(
      [
        [0.036, 0],
        [0.028, height],
        [0, height],
      ],
      5,
    ),
    ([, y]) => rgb(0xffe0a0, y > 0 ? 1.1 : 0.55),
  );
  return place(join(wax, tint(0xfff4c8, place(lozenge(0.02, 0.05), { at: [0, height + 0.055, 0] }))), { at: where });
};

function furnishings(room: Surroundings): Shape {
  const { bars, light } = grating();
  const isBare = (x: number, y: number): boolean => y < 1.15 - 0.35 * Math.abs(x) && Math.hypot(x, y - TUN.y) > 0.55;
  const wall = place(masonry(0x70503c, 1.75, 0.35, isBare), { at: [0, 0, WALL] });
  const shelf = tint(OAK, place(block(0.85, 0.04, 0.22), { at: [-1.2, -0.08, WALL + 0.11] }));
  const glass = join(bottles(5, [-1.5, -0.04, WALL + 0.12], 0.15), bottles(2, [2.42, -0.37, -1.47], 0.13));
  return join(
    light,
    ...CANDLES.map(candle),
    bake(glass, unshadowed(room), 0.9),
    bake(join(bars, arcade(), tun(), casks(), shelf, wineRack(), wall), unshadowed(room), 0.05),
  );
}

/** Falls from the grating towards the floor, a shaft between each pair of bars. */
function shafts(): Shape {
  const shaft = (offset: number): Shape =>
    paint(
      surface(1, 1, (across, up) => [
        GRATING[0] + (offset + across * 0.08) * lerp(1.7, 1, up) + 0.6 * (1 - up),
        lerp(FLOOR + 0.05, GRATING[1] - 0.28, up),
        lerp(-1.5, WALL + 0.15, up),
      ]),
      ([, y]) => rgb(DAMP, y > -0.5 ? 0.4 : 0, 0),
    );
  return join(...[-0.28, -0.16, -0.04, 0.08, 0.2].map(shaft));
}

/** Brick vaults under the House, between a candle and the cold light of a grating. */
export const CELLAR: Interior = {
  livery: { felt: 0x2c4c34, rail: 0x40301e, wood: 0x5a4226 },
  surroundings: () => ({
    blocked: shadowsOf(join(tableSilhouette(), casks())),
    ambient: [0.04, 0.14, 0.14],
    lights: [
      tableLamp([0.36, 0.4, 0.26]),
      lampAt([1.15, 0, -2.2], [0.3, 2.4, 1.3], 0.85),
      lampAt([1.75, -0.3, -1.5], [0.2, 1.8, 0.9], 0.9),
      lampAt([-1.15, 0, -1.85], [3.2, 1.8, 0.6], 0.75),
      lampAt([2.5, 0, -1.4], [2.2, 1.5, 0.6], 0.85),
      lampAt([-2.6, 0.3, -1.3], [0.6, 2.2, 1.4], 1.1),
    ],
  }),
  floor: paving(0x808878, [0.7, 0.7]),
  furnishings,
  glow: () =>
    join(shafts(), glare(PALETTE.flame, [-1.12, -0.08, -1.88], 0.24), glare(PALETTE.flame, [2.33, -0.2, -1.24], 0.2)),
  enclosure: (room) =>
    bake(
      threeWalls((half) => join(masonry(BRICK, half, 0.6), along(half, standing(barrel(), 0, 0.4))), SIDE, ARCADE),
      { ...room, ambient: [0.16, 0.42, 0.3] },
    ),
};
