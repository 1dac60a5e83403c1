import { at, times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { tint } from '../kit/ornaments.ts';
import { join, lerp, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { arc, block, lathe, type Pair, polygon, sample, surface, tube } from '../kit/solids.ts';
import { box, pane, scatter, turned } from './scenery.ts';
import { FLOOR } from './table.ts';

export const WINDOW = { half: 1.3, sill: -0.62, head: 1.7 };
export const NEON = { pink: 0xff4fa8, blue: 0x4fe0ff };
const IRON = 0x3a3f48;

/** Green glaze up to the dado, and bare brick above. The mortar is left to the dark. */
export function brickwork(
  half: number,
  length: number,
  isSolid: (x: number, y: number) => boolean = () => true,
): Shape {
  const courses = times(14, (course) =>
    times(Math.ceil((2 * half) / length), (index) => {
      const [x, y] = [-half + (index + (course % 2) / 2 - 0.25) * length, FLOOR + course * 0.2];
      const hex = course < 4 ? 0x2f8f74 : course === 4 ? 0xcfc8a8 : 0x9a6452;
      const light = (0.72 + 0.3 * scatter(course * 31 + index)) * Math.min(1, (14 - course) / 4);
      return isSolid(x + length / 2, y + 0.1)
        ? paint(pane([x, x + length - 0.02], [y, y + 0.18]), rgb(hex, light))
        : [];
    }),
  );
  return join(...courses.flat(2));
}

/** Tiles laid corner to corner. `light` gives each point's share of its colour, and a tile with none is left out. */
export function chequers(height: number, light: (point: Triple) => number): Shape {
  const half = 0.42;
  const tiles = times(18, (row) =>
    times(13, (column) => {
      const [x, z] = [(column * 2 + (row % 2) - 12) * half, row * half - 3];
      const tile = surface(1, 1, (across, up) => [x + (across - up) * half, height, z + (1 - across - up) * half]);
      if (tile.vertices.every((vertex) => light(vertex.at) === 0)) return [];
      return paint(tile, (point) => rgb(row % 2 ? 0x23262e : 0xb4b09c, light(point)));
    }),
  );
  return join(...tiles.flat(2));
}

/** A Venetian blind, with a sign across the street shining through it. */
export function blind(): { slats: Shape; frame: Shape } {
  const { half, sill, head } = WINDOW;
  const [count, pitch] = [20, (head - sill) / 20];
  const street = ([x, y]: Triple): readonly [number, number, number, number] => {
    const [across, light] = [(x + half) / (2 * half), lerp(1, 0.6, (y - sill) / (head - sill))];
    return [lerp(1.3, 0.3, across) * light, lerp(0.3, 0.85, across) * light, lerp(0.75, 1.3, across) * light, 1];
  };
  const slats = times(count, (index) => {
    const y = sill + index * pitch;
    return join(
      paint(pane([-half, half], [y, y + pitch * 0.38], 0.05, 2), street),
      paint(pane([-half, half], [y + pitch * 0.38, y + pitch], 0.05), ([, up]) =>
        rgb(0x3c2a52, up < y + pitch * 0.5 ? 1 : 0.35),
      ),
    );
  });
  const tape = tint(0x141020, pair(pane([0.98, 1.02], [sill, head], 0.06)));
  const jamb = place(block(0.22, head - sill, 0.2, 4), { at: [half + 0.1, sill, 0.04] });
  const ledge = place(block(2 * half + 0.6, 0.1, 0.36), { at: [0, sill - 0.1, 0.1] });
  return { slats: join(...slats, tape), frame: tint(0x2c5a50, pair(jamb), ledge) };
}

/** It stands on the origin. */
export function barrel(): Shape {
  const girth = (y: number): number => 0.27 + 0.06 * Math.sin((y / 0.72) * Math.PI);
  const staves = lathe(
    sample(3, (up): Pair => [girth(up * 0.72), up * 0.72]),
    12,
  );
  const hoop = (y: number): Shape => turned(12, [girth(y) + 0.008, y], [girth(y + 0.05) + 0.008, y + 0.05]);
  return join(
    paint(staves, (_, index) => rgb(0x9a6638, index % 2 ? 0.75 : 1)),
    tint(IRON, hoop(0.12), hoop(0.56)),
    tint(0x4a2e18, turned(12, [0.27, 0.72], [0.24, 0.72], [0.24, 0.68])),
    tint(0xb98a56, turned(12, [0.24, 0.68], [0, 0.68])),
  );
}

export function crate(size: number): Shape {
  const half = size / 2;
  const edge = pane([-half, half], [half - 0.07, half], half + 0.012);
  const brace = place(pane([-half * 1.2, half * 1.2], [-0.035, 0.035], half + 0.006), { turn: [0, 0, 45] });
  const battens = join(...times(4, (side) => place(edge, { turn: [0, 0, side * 90] })), brace);
  const faces = [0, -90, 90].map((yaw) => place(battens, { at: [0, half, 0], turn: [0, yaw, 0] }));
  return join(tint(0x77552f, box(size, size, size)), tint(0xb88c54, ...faces));
}

/** An enamel shade on a flex, with its bulb at the origin. */
export function pendant(): { enamel: Shape; bulb: Shape } {
  const flex = tube(
    [
      [0, 0.2, 0],
      [0, 2.2, 0],
    ],
    () => 0.01,
    3,
  );
  const cone = paint(turned(12, [0.27, 0.02], [0.08, 0.16], [0.04, 0.26]), ([x, y, z]) =>
    rgb(0x1f9a68, lerp(1, 0.3, y / 0.26) * (0.8 + z - 0.6 * Math.abs(x))),
  );
  return {
    enamel: join(cone, tint(0x0a0c10, flex)),
    bulb: tint(0xf4ffd8, turned(12, [0.275, -0.005], [0.275, 0.025])),
  };
}

/** A heart in glass tubing. Upside down and given a stalk, it is a spade. */
export function neonSuit(suit: 'heart' | 'spade'): Shape {
  const lobe: Pair[] = [[0, -0.27], ...arc([0.115, 0.08], [0.125, 0.125], -35, 160, 6)];
  const bent = (path: readonly Pair[]): Shape =>
    pair(
      tube(
        path.map(([x, y]): Triple => [x, suit === 'heart' ? y : -y, 0]),
        () => 0.016,
        4,
      ),
    );
  const stalk: Pair[] = [
    [0, 0.12],
    [0.07, 0.29],
    [0, 0.29],
  ];
  return suit === 'heart' ? tint(0xffb0dc, bent(lobe)) : tint(0xb8f4ff, bent(lobe), bent(stalk));
}

/** Fresh banknotes, pegged out to dry between two points. */
export function washing(from: Triple, to: Triple, count: number): Shape {
  const along = (share: number): Triple => [
    lerp(from[0], to[0], share),
    lerp(from[1], to[1], share) - 0.16 * Math.sin(share * Math.PI),
    lerp(from[2], to[2], share),
  ];
  const note = join(
    tint(0xcfe0b8, pane([-0.065, 0.065], [-0.26, 0])),
    tint(0x4f8a5c, place(polygon(arc([0, -0.13], [0.042, 0.075], 0, 300, 5)), { at: [0, 0, 0.005] })),
  );
  const notes = times(count, (index) =>
    place(note, { at: along((index + 0.7) / (count + 0.4)), turn: [-14, 0, 16 * scatter(index + count) - 8] }),
  );
  return join(
    tint(
      0xb0a488,
      tube(sample(6, along), () => 0.007, 3),
    ),
    ...notes,
  );
}

/** The press that prints them. It stands on the origin. */
export function press(): Shape {
  const upright = place(box(0.09, 0.62, 0.12), { at: [0.27, 0.5, 0] });
  const wheel = arc([0, 0], [0.26, 0.26], 0, 360, 10).map(([x, z]): Triple => [x, 1.3, z]);
  const spoke = (index: number): Shape => tube([[0, 1.3, 0], at(wheel, index * 2)], () => 0.012, 3);
  return join(
    tint(0x6a4a2c, box(0.9, 0.5, 0.6, 2)),
    tint(
      0x59626e,
      pair(upright),
      place(box(0.68, 0.1, 0.14), { at: [0, 1.08, 0] }),
      place(box(0.42, 0.05, 0.34), { at: [0, 0.74, 0] }),
    ),
    tint(
      0xe2b868,
      turned(6, [0.035, 0.79], [0.035, 1.32]),
      tube(wheel, () => 0.02, 4),
      ...times(5, spoke),
    ),
    tint(0xcfe0b8, place(box(0.36, 0.07, 0.4), { at: [0, 0.5, 0.06] })),
  );
}
