import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { bake, type Surroundings } from '../kit/bake.ts';
import { tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { flip, join, paint, pair, place, rgb, type Shape, TURN } from '../kit/shape.ts';
import { block, lathe, lozenge, rings, weave } from '../kit/solids.ts';
import {
  along,
  band,
  glare,
  type Interior,
  lampAt,
  masonry,
  paving,
  spokes,
  threeWalls,
  voussoirs,
} from './building.ts';
import { pane, tableLamp, turned, unshadowed } from './scenery.ts';
import { FLOOR, tableSilhouette } from './table.ts';

const [WALL, SIDE] = [-2.6, 4.1];
const DIAL = { y: 0.13, radius: 1.16 };
const [STONE, TIMBER, IRON, COPPER] = [0x586084, 0x584030, 0x0c1020, 0xd07838];
const BRASS = 0xe8b040;
const NUMERALS = ['XII', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'];
const LANTERN: Triple = [-1.95, 0.28, -1.55];

const onDial = (shape: Shape, out: number): Shape => place(shape, { at: [0, DIAL.y, WALL + out] });

/** Upright, about the origin. */
function numeral(letters: string): Shape {
  const stroke = (x: number, lean: number): Shape =>
    place(pane([-0.013, 0.013], [-0.105, 0.105]), { at: [x, 0, 0], turn: [0, 0, lean] });
  const widths = [...letters].map((letter) => (letter === 'I' ? 0.052 : 0.115));
  const total = (some: readonly number[]): number => some.reduce((sum, width) => sum + width, 0);
  return join(
    ...[...letters].map((letter, index) => {
      const x = (total(widths.slice(0, index)) + total(widths.slice(0, index + 1)) - total(widths)) / 2;
      if (letter === 'I') return stroke(x, 0);
      return letter === 'V' ? join(stroke(x - 0.022, 12), stroke(x + 0.022, -12)) : join(stroke(x, 22), stroke(x, -22));
    }),
  );
}

/** Opal glass with the moon behind it. From inside, its hours run backwards. */
function dial(): Shape {
  const { radius } = DIAL;
  const glass = rings(
    [
      [0, rgb(0xffffff)],
      [0.55, rgb(0xf4faff)],
      [0.8, rgb(0xc4dcff)],
      [radius, rgb(0x88acff)],
    ],
    24,
  );
  const hours = NUMERALS.map((letters, hour) =>
    place(place(numeral(letters), { at: [0, 0.94, 0] }), { turn: [0, 0, -30 * hour] }),
  );
  const hand = (degrees: number, length: number): Shape =>
    place(place(lozenge(0.035, length / 2), { at: [0, length / 2, 0] }), { turn: [0, 0, -degrees] });
  const tracery = join(
    band([0.76, 0.785], [0, 360], 24),
    band([1.085, 1.1], [0, 360], 24),
    spokes(
      times(12, (hour) => 15 + 30 * hour),
      [0.78, radius],
      0.006,
    ),
    hand(176, 0.6),
    hand(-18, 0.95),
    ...hours,
  );
  return join(
    onDial(place(flip(tint(IRON, tracery)), { turn: [0, 180, 0] }), 0.03),
    onDial(place(glass, { turn: [90, 0, 0] }), 0.01),
  );
}

/** A spoked wheel that faces the player. Its teeth are all of one size, so that any two mesh. */
function gear(hex: number, where: Triple, radius: number, phase = 0): Shape {
  const count = Math.round(radius * 30) * 4;
  const rim = (reach: (corner: number) => number, z: number): Triple[] =>
    times(count, (corner) => {
      const angle = (corner / count) * TURN;
      return [Math.cos(angle) * reach(corner), Math.sin(angle) * reach(corner), z];
    });
  const toothed = weave(
    [rim((corner) => radius + (corner % 4 < 2 ? 0.04 : -0.035), -0.015), rim(() => radius * 0.74, 0.01)],
    true,
  );
  const wheel = join(
    tint(hex, toothed, band([0, radius * 0.22], [0, 360], 6, 0.02)),
    paint(
      spokes(
        times(5, (spoke) => spoke * 72),
        [0, radius * 0.76],
        radius * 0.06,
      ),
      rgb(hex, 0.8),
    ),
  );
  return place(wheel, { at: where, turn: [0, 0, phase] });
}

const works = (): Shape =>
  join(
    gear(BRASS, [-1.36, -0.56, -2.05], 0.46),
    gear(COPPER, [-1.6, 0.12, -2.06], 0.26, 9),
    gear(PALETTE.steel, [-2.3, 0.3, -2.2], 0.5, 4),
    gear(BRASS, [1.3, -0.66, -2], 0.34, 5),
    gear(COPPER, [1.68, -0.02, -2.15], 0.42),
    gear(BRASS, [2.12, 0.6, -2.2], 0.33, 12),
  );

function pendulum(): Shape {
  const bob = place(
    lathe(
      [
        [0.33, 0],
        [0.3, 0.04],
        [0.27, 0.03],
        [0.15, 0.08],
        [0, 0.09],
      ],
      14,
    ),
    { at: [0, -2.5, 0], turn: [90, 0, 0] },
  );
  const rods = [-0.06, 0, 0.06].map((x) => pane([x - 0.012, x + 0.012], [-2.2, 0]));
  return place(tint(BRASS, bob, ...rods), { at: [2.35, 2.05, -1.6], turn: [0, -15, 7] });
}

function bell(): Shape {
  const bronze = lathe(
    [
      [0.46, 0],
      [0.44, 0.06],
      [0.31, 0.24],
      [0.26, 0.56],
      [0.16, 0.68],
      [0, 0.7],
    ],
    12,
  );
  return place(
    join(
      tint(0xb89058, bronze),
      tint(
        TIMBER,
        place(block(1.2, 0.16, 0.2), { at: [0, 0.7, 0] }),
        pair(place(block(0.13, 1.1, 0.16, 2), { at: [0.58, -0.35, 0] })),
      ),
    ),
    {
      at: [-2.95, FLOOR + 0.35, -1.3],
      turn: [0, 35, 0],
    },
  );
}

/** Posts that carry the wheels' arbors. */
const frame = (): Shape =>
  tint(
    TIMBER,
    pair(
      join(
        place(block(0.2, 2.9, 0.2, 4), { at: [1.66, FLOOR, -2.35] }),
        place(block(0.2, 2.9, 0.2, 4), { at: [3.3, FLOOR, -2.35] }),
        place(block(1.5, 0.16, 0.14), { at: [2.48, 0.4, -2.35] }),
      ),
    ),
  );

function lantern(): Shape {
  const iron = join(turned(4, [0.12, 0.1], [0.01, 0.2], [0.008, 1.8]), turned(4, [0.02, -0.15], [0.08, -0.11]));
  const flame = paint(turned(4, [0.07, -0.11], [0.1, 0.1]), ([, y]) => rgb(y < 0 ? 0xfff0c0 : 0xffa848));
  return place(join(tint(0x302418, iron), flame), { at: LANTERN });
}

function furnishings(room: Surroundings): Shape {
  const wall = place(
    masonry(STONE, SIDE, 0.62, (x, y) => y < 1.5 && Math.hypot(x, y - DIAL.y) > DIAL.radius + 0.04),
    { at: [0, 0, WALL - 0.02] },
  );
  const surround = onDial(voussoirs(STONE, [DIAL.radius - 0.02, DIAL.radius + 0.2], [-60, 240], 20), 0.05);
  return join(
    lantern(),
    bake(join(works(), pendulum(), bell()), unshadowed(room), 0.35),
    dial(),
    bake(join(frame(), surround, wall), unshadowed(room)),
  );
}

/** Behind the great clock, whose moonlit dial is a halo for whoever sits there. */
export const CLOCK_TOWER: Interior = {
  livery: { felt: 0x2c3480, rail: 0x20243c, wood: 0x3c3040 },
  surroundings: () => ({
    blocked: shadowsOf(tableSilhouette()),
    ambient: [0.08, 0.11, 0.22],
    lights: [
      tableLamp([0.5, 0.46, 0.4]),
      ...[-1, 1].map((side) => lampAt([side * 1.1, 0.2, -1.7], [0.75, 1, 1.5], 1.05)),
      lampAt([LANTERN[0], LANTERN[1], LANTERN[2] + 0.35], [2.6, 1.5, 0.5], 0.95),
      lampAt([2.1, 0.1, -0.9], [1.8, 1.4, 0.9], 1.1),
    ],
  }),
  floor: paving(0x787080, [0.36, 2.1]),
  furnishings,
  glow: () => glare(PALETTE.flame, [LANTERN[0], LANTERN[1] + 0.08, LANTERN[2] + 0.15], 0.3),
  enclosure: (room) =>
    bake(
      threeWalls((half) => join(masonry(STONE, half, 0.8), along(half, gear(BRASS, [0, 0.1, 0.05], 0.45))), SIDE, WALL),
      { ...room, ambient: [0.2, 0.27, 0.5] },
    ),
};
