import { at, times } from '../../../src/play/lists.ts';
import { VAULT_DOOR } from '../../../src/rooms/vault-door.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import { bake, type Light, type Surroundings } from '../kit/bake.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { around, join, lerp, paint, pair, place, rgb, type Shape, smoothstep, warp } from '../kit/shape.ts';
import { partBySight } from '../kit/sight.ts';
import { arc, curve, halo, lathe, lay, type Pair, polygon, sample, surface, tube } from '../kit/solids.ts';
import { bakedChair, bearing, box, facingIn, scatter, sector, tableLamp, turned, unshadowed } from './scenery.ts';
import { FLOOR, pedestal, tableSilhouette, tableTop } from './table.ts';
import { DOOR, doorLeaf, doorWall } from './vault-door.ts';

const [DAIS, LEDGE, WALL] = [2.3, 2.95, 3.45];
const MELT = FLOOR - 0.12;
const [STONE, IRON, EMBER] = [0x77747c, 0x2c2a30, 0xff6a14];
/** Bearings. The side nearest the player is left open, for the camera. */
const COLUMNS = [35, 67, 99, 131];
const FURNACES = [51, 83, 115, 147];
const BRAZIER = bearing(62, 2.05, FLOOR);
const FLAME: Triple = [BRAZIER[0], FLOOR + 1.15, BRAZIER[2]];
/** The strongroom's door takes the wall's place this far to either side. */
const DOORWAY = 28;

/** Gold is lit from all round, so that it shines even in the table's shadow. */
const GILDING: Triple = [0.85, 0.8, 0.5];

function flagstones(inner: number, outer: number, count: number): Shape {
  const step = 360 / count;
  const joint = 0.7 / inner;
  return join(
    ...times(count, (index) =>
      paint(
        sector(
          [index * step + joint + inner * 40, (index + 1) * step - joint + inner * 40],
          [inner + 0.012, outer - 0.012],
          FLOOR,
          2,
          1,
        ),
        rgb(STONE, 0.62 + 0.3 * scatter(index + inner * 90)),
      ),
    ),
  );
}

function paving(): Shape {
  const bank = paint(turned(48, [LEDGE, FLOOR], [LEDGE, MELT]), rgb(STONE));
  const kerb = paint(turned(48, [DAIS, MELT], [DAIS, FLOOR]), rgb(STONE));
  return join(
    flagstones(0.6, 1.2, 10),
    flagstones(1.2, 1.62, 16),
    flagstones(1.62, 2, 22),
    flagstones(2, DAIS, 30),
    flagstones(LEDGE, WALL + 0.1, 30),
    bank,
    kerb,
  );
}

/** The moat, and what shows of it between the flagstones. */
function melt(): Shape {
  const heat = ([x, , z]: Triple): number =>
    0.5 + 0.25 * Math.sin(x * 5 + Math.sin(z * 4) * 2) + 0.25 * Math.sin(z * 6.3 + x * 2);
  const moat = paint(sector([0, 360], [DAIS - 0.02, LEDGE + 0.02], MELT, 72, 3), (at) => [
    1,
    lerp(0.16, 0.72, heat(at)),
    lerp(0, 0.12, heat(at)),
    1,
  ]);
  const seams = paint(sector([0, 360], [1.62, DAIS - 0.02], FLOOR - 0.02, 36, 1), (at) =>
    rgb(EMBER, heat(at) * (Math.hypot(at[0], at[2]) / DAIS) ** 3 * 1.5),
  );
  const crust = times(120, (index) => {
    const outline = arc([0, 0], [1, 1], 0, 300, 5).map(
      ([x, y], corner): Pair => [x * (0.7 + 0.5 * scatter(index + corner * 13)), y],
    );
    const at = bearing(
      index * 3 + 2 * scatter(index),
      lerp(DAIS + 0.1, LEDGE - 0.1, (index * 0.382) % 1),
      MELT + 0.012 + (index % 4) * 0.003,
    );
    return paint(
      place(lay(polygon(outline)), { at, turn: [0, index * 67, 0], scale: 0.05 + 0.09 * scatter(index + 300) }),
      rgb(0x2c0c06, 0.6 + scatter(index + 50)),
    );
  });
  return join(...crust, moat, seams);
}

function masonry(): Shape {
  const courses = times(11, (course) =>
    times(36, (index) => {
      const from = index * 10 + (course % 2) * 5;
      const stone = surface(1, 1, (across, up) =>
        bearing(from + lerp(0.15, 9.85, across), WALL, FLOOR + (course + up * 0.94) * 0.3),
      );
      if (Math.abs(from + 5 - 180) > 180 - DOORWAY) return [];
      return paint(stone, rgb(STONE, (0.6 + 0.35 * scatter(course * 40 + index)) * Math.min(1, (11 - course) / 5)));
    }),
  );
  return join(...courses.flat(2));
}

function column(): Shape {
  const shaft = warp(
    lathe(
      sample(5, (up): Pair => [0.17, lerp(FLOOR + 0.3, 2, up ** 1.4)]),
      16,
    ),
    ([x, y, z]) => {
      const flute = 1 + 0.1 * Math.cos(Math.atan2(z, x) * 8);
      return [x * flute, y, z * flute];
    },
  );
  const base = join(
    place(box(0.5, 0.18, 0.5), { at: [0, FLOOR, 0] }),
    turned(12, [0.24, FLOOR + 0.18], [0.24, FLOOR + 0.25], [0.17, FLOOR + 0.32]),
  );
  const collar = paint(turned(12, [0.2, 0.28], [0.2, 0.35], [0.15, 0.36]), rgb(PALETTE.brass));
  return join(paint(join(shaft, base, turned(12, [0.17, 2], [0.28, 2.15], [0, 2.15])), rgb(STONE)), collar);
}

/** A pointed arch, barred, with the fire behind it. */
function furnace(): { frame: Shape; mouth: Shape } {
  const half = [[0.42, FLOOR, 0] as const, ...curve([0.42, -0.3, 0], [0.42, 0.15, 0], [0, 0.42, 0], 5)];
  const outline = [
    ...half,
    ...half
      .slice(0, -1)
      .toReversed()
      .map(([x, y]) => [-x, y] as const),
  ].map(([x, y]): Pair => [x, y]);
  const bar = (from: Triple, to: Triple): Shape =>
    paint(
      tube([from, to], () => 0.018, 4),
      rgb(IRON, 0.5),
    );
  const bars = [-0.28, -0.14, 0, 0.14, 0.28].map((x) => bar([x, FLOOR, 0.04], [x, 0.4 - Math.abs(x) * 0.8, 0.04]));
  return {
    frame: join(
      paint(pair(tube(half, () => 0.07, 5)), rgb(STONE)),
      ...bars,
      ...[-0.75, -0.25].map((y) => bar([-0.42, y, 0.05], [0.42, y, 0.05])),
    ),
    mouth: paint(polygon(outline), ([, y]) => (y < -0.9 ? [1, 0.95, 0.45, 1] : rgb(EMBER, lerp(1.5, 0.4, y + 0.3)))),
  };
}

function brazier(): { iron: Shape; flames: Shape } {
  const bowl = lathe(
    [
      [0.03, 0.62],
      [0.17, 0.68],
      [0.26, 0.8],
      [0.28, 0.86],
    ],
    12,
  );
  const rim = paint(turned(12, [0.28, 0.85], [0.29, 0.89], [0.25, 0.89]), rgb(PALETTE.brass));
  const legs = around(
    3,
    tube(curve([0.25, 0, 0], [-0.05, 0.35, 0], [0.2, 0.72, 0]), () => 0.022, 5),
  );
  const tongue = (index: number): Shape => {
    const [x, , z] = bearing(index * 137, 0.06 * Math.sqrt(index), 0);
    const height = 0.5 - index * 0.03;
    const flame = tube(
      curve(
        [x, 0.84, z],
        [x * 1.7 + 0.06 * Math.sin(index * 3), 0.84 + height / 2, z * 1.7],
        [x * 0.5, 0.84 + height, z * 0.5],
      ),
      (along) => 0.07 * Math.sin(lerp(0.9, 3.1, along)),
      5,
    );
    return paint(flame, ([, y]) => [1, lerp(1, 0.3, (y - 0.84) / height), lerp(0.6, 0, (y - 0.84) / height), 1]);
  };
  const coals = paint(
    lathe(
      [
        [0.26, 0.87],
        [0, 0.9],
      ],
      12,
    ),
    rgb(EMBER),
  );
  return { iron: join(paint(join(bowl, legs), rgb(IRON, 1.7)), rim), flames: join(coals, ...times(6, tongue)) };
}

/** Bars of gold, stacked in a pyramid. */
function bullion(courses: number): Shape {
  const bar = warp(box(0.17, 0.09, 0.36), ([x, y, z]) => [x * (1 - 2.6 * y), y, z * (1 - y)]);
  const bars = times(courses, (course) =>
    times(courses - course, (index) => {
      const at: Triple = [(index - (courses - course - 1) / 2) * 0.18, course * 0.09, 0];
      return place(
        paint(bar, ([, y]) => rgb(0xffd060, (0.45 + 6 * y) * (0.85 + 0.15 * scatter(course * 7 + index)))),
        { at },
      );
    }),
  );
  return join(...bars.flat());
}

/** A stone dais in a ring of molten rock, before the strongroom's door. Its two sides mirror each other. */
function furnishings(): Record<'side' | 'middle' | 'floor' | 'leaf', Shape> {
  const glare = (at: Triple, strength: number, reach: number): Light => ({
    at,
    color: [strength, strength * 0.3, strength * 0.06],
    radius: 0.1,
    reach,
  });
  const room: Surroundings = {
    blocked: shadowsOf(tableSilhouette()),
    ambient: [0.05, 0.055, 0.1],
    lights: [
      tableLamp([0.26, 0.25, 0.28]),
      ...times(12, (index) => glare(bearing(index * 30 + 15, (DAIS + LEDGE) / 2, FLOOR + 0.22), 2.1, 0.62)),
      ...[1, -1].map(
        (side): Light => ({ ...glare([side * FLAME[0], FLAME[1], FLAME[2]], 0, 0.9), color: [2.2, 1.1, 0.35] }),
      ),
    ],
  };
  // The door has a cold light of its own, so that steel stands out from all the fire.
  const doorLight: Surroundings = {
    ...unshadowed(room),
    lights: [
      { at: [0, 1, -1.5], color: [1.7, 1.8, 2], radius: 0.1, reach: 2 },
      ...[1, -1].map((side) => glare([side * 1.2, FLOOR + 0.2, -2.4], 2, 0.7)),
    ],
  };
  const [{ frame, mouth }, { iron, flames }] = [furnace(), brazier()];
  const inWall = (shape: Shape): Shape => join(...FURNACES.map((degrees) => facingIn(shape, degrees, WALL - 0.08)));
  const gilded: Surroundings = { ...unshadowed(room), ambient: GILDING };
  // Nearest first, so that what is hidden is not shaded.
  const side = join(
    bake(place(bullion(5), { at: bearing(84, 1.92, FLOOR), turn: [0, -25, 0] }), gilded, 0.7),
    place(flames, { at: BRAZIER }),
    bake(place(iron, { at: BRAZIER }), unshadowed(room), 0.7),
    bake(join(...COLUMNS.map((degrees) => facingIn(column(), degrees, WALL - 0.24)), inWall(frame)), unshadowed(room)),
    inWall(mouth),
    bake(place(doorWall(), { at: DOOR.at }), doorLight, 0.15),
  );
  return {
    side,
    middle: join(bakedChair(unshadowed(room), 0x34303a), bake(masonry(), unshadowed(room))),
    floor: join(bake(join(paving(), pedestal()), room), melt()),
    leaf: bake(place(doorLeaf(), { at: DOOR.at }), doorLight, 0.3),
  };
}

/** Smaller than the table, because a hole in this bright floor would show as soon as the camera leant in. */
const bySight = (shape: Shape): ReturnType<typeof partBySight> =>
  partBySight(shape, shadowsOf(place(tableSilhouette(), { scale: 0.8 })));

/** The floor fades out towards the player, soonest in the table's shadow. The background takes over, and costs nothing. */
function intoDark({ vertices, faces }: Shape): Shape {
  function lightAt(index: number): number {
    const [x, , z] = at(vertices, index).at;
    const darkFrom = lerp(-0.4, 1.1, smoothstep(1.1, 1.7, Math.abs(x)));
    return smoothstep(darkFrom, darkFrom - 1.2, z);
  }
  const isLit = (first: number): boolean => faces.slice(first, first + 3).some((corner) => lightAt(corner) > 0);
  return paint({ vertices, faces: faces.filter((_, index) => isLit(index - (index % 3))) }, (_, index) => {
    const [[red, green, blue], light] = [at(vertices, index).color, lightAt(index)];
    return [red * light, green * light, blue * light, 1];
  });
}

/** Only what the seat sees. The door's leaves are nodes of their own, which a won run slides apart. */
export function vault(): Part[] {
  const { side, middle, floor, leaf } = furnishings();
  const half: Part = {
    name: 'Right',
    shapes: { baked: bySight(side).seen },
    parts: [{ name: VAULT_DOOR, shapes: { baked: leaf } }],
  };
  const glow = pair(place(halo(0.6, rgb(0xff9030, 0.5, 0), 10), { at: FLAME, turn: [60, 0, 0] }));
  return [
    { name: TABLE_ANCHOR },
    tableTop({ felt: 0x6e1e34, rail: 0x34303a, wood: 0x33282a }),
    half,
    { ...half, name: 'Left', scale: [-1, 1, 1] },
    { name: 'Middle', shapes: { baked: bySight(join(middle, intoDark(floor))).seen, glow } },
  ];
}

/** The rest, for when the camera leaves the seat. Its floor lies just over the one that fades out. */
export function vaultWings(): Part[] {
  const { side, middle, floor } = furnishings();
  const shapes = { baked: bySight(side).unseen };
  return [
    {
      name: 'Middle',
      shapes: { baked: join(bySight(middle).unseen, place(floor, { at: [0, 0.012, 0], scale: [1.003, 1, 1.003] })) },
    },
    { name: 'Right', shapes },
    { name: 'Left', shapes, scale: [-1, 1, 1] },
  ];
}
