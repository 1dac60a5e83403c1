import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import { bake, type Light, type Surroundings } from '../kit/bake.ts';
import { withFlanksApart } from '../kit/flanks.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { around, flip, join, lerp, paint, pair, place, rgb, type Shape, smoothstep, TURN, warp } from '../kit/shape.ts';
import { partBySight } from '../kit/sight.ts';
import {
  arc,
  ball,
  curve,
  halo,
  lathe,
  lay,
  lozenge,
  type Pair,
  polygon,
  rings,
  sample,
  surface,
  tube,
} from '../kit/solids.ts';
import { glare } from './building.ts';
import { aura, bakedChair, bearing, box, facingIn, scatter, sector, tableLamp, turned, unshadowed } from './scenery.ts';
import { FLOOR, pedestal, tableSilhouette, tableTop } from './table.ts';

const WATER = FLOOR - 0.16;
const DECK = 2.05;
const [VERMILION, STONE, BLOSSOM, PAPER] = [0xd8442a, 0x9aa8a4, 0xffb4cc, 0xffc98a];
const GATE = { x: 1.05, z: -2.75 };
const STONE_LANTERN: Triple = [2.6, WATER, -1.45];
const HANGING: Triple = [1.5, 0.22, -2.65];
const FLOATING = [
  [42, 2.55],
  [84, 2.5],
  [103, 3],
  [128, 2.55],
  [160, 2.9],
  [-35, 3],
  [-78, 2.45],
  [-95, 3.1],
  [-118, 2.5],
  [-150, 2.8],
].map(([degrees = 0, radius = 0]) => bearing(degrees, radius, WATER));

const mirrored = ([x, y, z]: Triple): Triple[] => [
  [x, y, z],
  [-x, y, z],
];
const raised = ([x, y, z]: Triple, by: number): Triple => [x, y + by, z];

function water(): Shape {
  const radii = [...sample(22, (along) => lerp(DECK - 0.1, 4.6, along)), 5.4, 6.5].toReversed();
  return paint(
    lathe(
      radii.map((radius): Pair => [radius, WATER]),
      56,
    ),
    ([x, , z]) => {
      const radius = Math.hypot(x, z);
      const ripple = 1 + 0.13 * Math.sin(radius * 17 + Math.sin(x * 2.1) * 2 + Math.cos(z * 1.7) * 2);
      return rgb(0x2a8088, ripple * smoothstep(6.5, 4.6, radius) * lerp(0.45, 1, smoothstep(DECK, DECK + 0.5, radius)));
    },
  );
}

/** The gaps between its planks are left to the dark. */
function deck(): Shape {
  const planks = times(48, (index) =>
    paint(
      sector([index * 7.5 + 0.2, index * 7.5 + 7.3], [0.5, DECK - 0.12], FLOOR, 1, 5),
      rgb(0x9a7450, 0.8 + 0.3 * scatter(index)),
    ),
  );
  const kerb = turned(48, [DECK, WATER], [DECK, FLOOR + 0.03], [DECK - 0.12, FLOOR + 0.03], [DECK - 0.12, FLOOR]);
  const jetty = times(12, (index) =>
    paint(
      place(box(1.1, 0.06, 0.22), { at: [0, FLOOR - 0.06, DECK + 0.12 + index * 0.24] }),
      rgb(0x9a7450, 0.8 + 0.3 * scatter(index)),
    ),
  );
  return join(...planks, paint(kerb, rgb(0x3a2620)), ...jetty);
}

function railing(): Shape {
  const radius = DECK - 0.06;
  const post = join(
    paint(turned(8, [0.042, FLOOR], [0.042, FLOOR + 0.5], [0, FLOOR + 0.5]), rgb(VERMILION)),
    paint(place(ball(0.05, 8), { at: [0, FLOOR + 0.55, 0], scale: [1, 1.35, 1] }), rgb(PALETTE.brass)),
  );
  const bar = (height: number, thickness: number): Shape =>
    paint(
      tube(
        sample(14, (along) => bearing(lerp(22, 162, along), radius, FLOOR + height)),
        () => thickness,
        6,
      ),
      rgb(VERMILION),
    );
  return pair(join(bar(0.42, 0.028), bar(0.2, 0.017), ...times(8, (index) => facingIn(post, 22 + index * 20, radius))));
}

function gate(): Shape {
  const pillar = join(
    paint(
      lathe(
        sample(6, (up): Pair => [lerp(0.12, 0.095, up), lerp(WATER, 1.15, up)]),
        10,
      ),
      rgb(VERMILION),
    ),
    paint(turned(10, [0.15, WATER], [0.15, WATER + 0.3], [0.1, WATER + 0.33]), rgb(0x1c1c22)),
  );
  const beam = (half: number, y: number, sweep: number, radius: number, hex: number): Shape =>
    paint(
      tube(
        curve([-half, y + sweep, 0], [0, y - sweep, 0], [half, y + sweep, 0], 10),
        (along) => (along % 1 ? radius : 0.02),
        6,
      ),
      rgb(hex),
    );
  const whole = join(
    pair(place(pillar, { at: [GATE.x, 0, 0] })),
    beam(1.8, 0.72, 0, 0.07, VERMILION),
    beam(1.9, 1.14, 0.1, 0.085, VERMILION),
    beam(2.1, 1.27, 0.14, 0.08, 0x1c1c22),
  );
  const cord = paint(
    tube([HANGING, [HANGING[0], 0.72, GATE.z]], () => 0.008, 4),
    rgb(0x1c1c22),
  );
  return join(place(whole, { at: [0, 0, GATE.z] }), pair(cord));
}

function rock(size: number, seed: number): Shape {
  const lumpy = warp(ball(size, 8), ([x, y, z]) => {
    const swell = 0.85 + 0.3 * scatter(seed + Math.round((x * 3 + y * 5 + z * 7) * 20));
    return [x * swell, y * swell * 0.55, z * swell];
  });
  return paint(lumpy, ([, y]) => rgb(y > size * 0.3 ? 0x5f8a52 : STONE, 0.7));
}

function stoneLantern(): Shape {
  const stand = turned(6, [0.22, 0.1], [0.2, 0.28], [0.08, 0.32], [0.08, 0.68], [0.23, 0.78], [0.23, 0.82], [0, 0.82]);
  const roof = turned(6, [0.12, 1.06], [0.36, 1.07], [0.35, 1.1], [0.15, 1.18], [0.04, 1.3], [0, 1.3]);
  const mullions = around(6, place(box(0.035, 0.26, 0.035), { at: [0.15, 0.82, 0] }));
  return join(
    paint(join(stand, roof, mullions, place(ball(0.055, 6), { at: [0, 1.33, 0] })), rgb(STONE)),
    rock(0.5, 1),
  );
}

function cherryTree(seed: number): Shape {
  const boughs = times(7, (index): Triple => {
    const [x, , z] = bearing(index * 51 + seed * 40, 0.45 + 0.5 * scatter(index + seed), 0);
    return [x, 1.15 + 0.65 * scatter(index * 3 + seed), z];
  });
  const wood = boughs.map((tip) =>
    tube(curve([0, 0, 0], [-0.15, 0.95, 0.05], tip), (along) => lerp(0.11, 0.015, along ** 0.7), 5),
  );
  const blossom = boughs.flatMap(([x, y, z], bough) =>
    times(26, (index) => {
      const chance = (axis: number): number => scatter(seed + bough * 71 + index * 5 + axis) - 0.5;
      const puff = place(ball(0.08 + 0.07 * chance(3), 7), {
        at: [x + chance(0) * 0.7, y + chance(1) * 0.34, z + chance(2) * 0.7],
        scale: [1, 0.7, 1],
      });
      return paint(puff, rgb(index % 3 ? BLOSSOM : 0xff8cb0, 1.15));
    }),
  );
  return join(paint(join(...wood), rgb(0x3c2a28)), ...blossom, rock(0.62, seed));
}

function lilies(): Shape {
  const pad = lay(polygon([[0, 0], ...arc([0, 0], [1, 1], 14, 346, 11)]));
  const petal = surface(2, 2, (across, up) => [
    (across - 0.5) * 0.075 * Math.sin(lerp(0.5, 3.1, up)),
    up * up * 0.075,
    -up * 0.1,
  ]);
  const whorl = around(
    7,
    paint(join(petal, flip(petal)), ([, y]) => rgb(y > 0.05 ? 0xff8fb4 : 0xfff0f0, 1.4)),
  );
  const lotus = join(whorl, place(whorl, { turn: [0, 25, 0], scale: [0.6, 1.4, 0.6] }));
  return join(
    ...times(84, (index) => {
      const clump = Math.floor(index / 6);
      const degrees = 196 + clump * 24.5 + 16 * scatter(index);
      const at = bearing(
        degrees,
        2.3 + (clump % 2) * 0.55 + 0.75 * scatter(index + 200),
        WATER + 0.008 + (index % 6) * 0.004,
      );
      const leaf = place(pad, { at, turn: [0, index * 77, 0], scale: 0.09 + 0.11 * scatter(index + 400) });
      return join(
        paint(leaf, rgb(0x62b060, 0.7 + 0.45 * scatter(index + 9))),
        ...(index % 6 === 5 ? [place(lotus, { at })] : []),
      );
    }),
  );
}

function fallenPetals(): Shape {
  const petal = paint(lay(lozenge(0.026, 0.016)), rgb(BLOSSOM, 1.2));
  return join(
    ...times(170, (index) => {
      const radius = 1.3 + 2.4 * scatter(index + 900);
      return place(petal, {
        at: bearing(360 * scatter(index + 600), radius, (radius < DECK ? FLOOR : WATER) + 0.035),
        turn: [0, index * 53, 0],
      });
    }),
  );
}

/** Lit from within, so they are painted and not baked. */
function paperLanterns(): Shape {
  const floating = paint(turned(4, [0.1, 0.02], [0.115, 0.2], [0, 0.17]), ([x, y, z]) =>
    rgb(x || z ? PAPER : 0xffffff, lerp(1.5, 0.95, y / 0.2)),
  );
  const raft = paint(box(0.2, 0.025, 0.2), rgb(0x241410));
  const globe = paint(ball(0.19, 14), ([, y]) => rgb(Math.abs(y) > 0.17 ? 0x301008 : 0xff9a58, 1.7 - 4 * Math.abs(y)));
  return join(
    ...FLOATING.map((at, index) =>
      place(join(place(floating, { turn: [0, 45, 0] }), raft), { at, turn: [0, index * 37, 0] }),
    ),
    pair(place(globe, { at: HANGING, scale: [1, 1.2, 1] })),
    pair(place(paint(turned(6, [0.13, 0.82], [0.13, 1.07]), rgb(PAPER, 1.5)), { at: STONE_LANTERN })),
  );
}

/** Beyond the fog's reach colour is lost, so hills thin the haze instead, and the moon is several glows deep. */
function distance(): { hills: Shape; moon: Shape } {
  const ridge = (radius: number, height: number, haze: number): Shape =>
    paint(
      surface(96, 1, (across, up) => {
        const peak =
          0.55 + 0.3 * Math.sin(across * TURN * 7 + radius) + 0.15 * Math.sin(across * TURN * 17 + radius * 2);
        return bearing(across * 360, radius, WATER + up * height * peak);
      }),
      ([, y]) => [0, 0, 0, y > WATER ? haze : 1],
    );
  const [bright, faint, none] = [
    [1, 0.92, 0.75, 0],
    [0.16, 0.2, 0.2, 0],
    [0, 0, 0, 0],
  ] as const;
  const disc = place(
    rings(
      [
        [0, bright],
        [0.8, bright],
        [0.84, faint],
        [2.4, none],
      ],
      32,
    ),
    { turn: [90, 0, 0] },
  );
  return {
    hills: join(ridge(11, 2.4, 0.45), ridge(15, 4.2, 0.7)),
    moon: facingIn(join(...times(10, () => disc)), 2, 17, 2.6),
  };
}

function surroundings(): Surroundings {
  const warm = (at: Triple, strength: number, reach: number): Light => ({
    at,
    color: [strength, strength * 0.55, strength * 0.22],
    radius: 0.06,
    reach,
  });
  return {
    blocked: shadowsOf(tableSilhouette()),
    ambient: [0.3, 0.42, 0.5],
    lights: [
      tableLamp([0.75, 0.68, 0.58]),
      { at: [-5, 9, 4], color: [0.4, 0.5, 0.62], radius: 0.6, reach: 40 },
      ...FLOATING.map((at) => warm(raised(at, 0.25), 2.6, 0.42)),
      ...mirrored([HANGING[0] - 0.1, HANGING[1], HANGING[2] + 0.3]).map((at) => warm(at, 2.6, 0.8)),
      ...mirrored(raised(STONE_LANTERN, 0.95)).map((at) => warm(at, 3, 0.75)),
    ],
  };
}

/** The table is taken to be smaller than it is, so that a camera that leans in finds no holes. */
const bySight = (shape: Shape): ReturnType<typeof partBySight> =>
  partBySight(shape, shadowsOf(place(tableSilhouette(), { scale: 0.93 })));

function scenery(): Shape {
  const room = surroundings();
  const garden = join(
    water(),
    lilies(),
    fallenPetals(),
    pair(place(stoneLantern(), { at: STONE_LANTERN })),
    place(cherryTree(1), { at: [2.55, WATER, -2.85] }),
    place(cherryTree(4), { at: [-2.6, WATER, -2.75] }),
  );
  return join(
    bake(join(deck(), pedestal()), room),
    bake(garden, unshadowed(room)),
    bake(join(railing(), gate()), unshadowed(room), 0.15),
    bakedChair(unshadowed(room), 0x1f4a50),
    paperLanterns(),
  );
}

const LANTERN = 0xffa860;
const lanternGlows = (): { at: Triple; radius: number; strength: number }[] => [
  ...FLOATING.map((at) => ({ at: raised(at, 0.13), radius: 0.3, strength: 0.22 })),
  ...mirrored(HANGING).map((at) => ({ at, radius: 0.6, strength: 0.32 })),
  ...mirrored(raised(STONE_LANTERN, 0.95)).map((at) => ({ at, radius: 0.5, strength: 0.3 })),
];

/** The seat needs only one disc of each glow, and the light on the water. */
const lanternLight = (): Shape =>
  join(
    ...FLOATING.map((at) => place(halo(0.62, rgb(LANTERN, 0.42, 0), 12), { at: raised(at, 0.04) })),
    ...lanternGlows().map(({ at, radius, strength }) => glare(LANTERN, at, radius, strength * 1.5)),
  );

/** A deck on still water, under cherry trees. Only what the seat sees. */
export function pond(): Part[] {
  const [baked, glow] = [bySight(scenery()).seen, bySight(lanternLight()).seen];
  return [
    { name: TABLE_ANCHOR },
    tableTop({ felt: 0x24508e, rail: 0x2a2c38, wood: 0x9c2c1a }),
    { name: 'Pond', parts: [...withFlanksApart(baked), ...withFlanksApart(glow, 'glow')] },
  ];
}

/** The rest, for when the camera leaves the seat. From there the hills and the moon are behind the panels, or out of view. */
export function pondWings(): Part[] {
  const { hills, moon } = distance();
  const auras = lanternGlows().map(({ at, radius, strength }) => aura(at, radius, rgb(LANTERN, strength / 2, 0)));
  const glow = join(bySight(lanternLight()).unseen, ...auras, moon);
  const shapes = { baked: join(bySight(scenery()).unseen, hills), glow };
  return [{ name: 'Pond', shapes }];
}
