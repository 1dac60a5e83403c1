import type { Triple } from '../../../src/stage/light-rig.ts';
import { PALETTE } from '../kit/palette.ts';
import { bump, join, lerp, paint, place, rgb, type Shape, smoothstep, TURN } from '../kit/shape.ts';
import { ball, block, curve, lathe, type Pair, sample, surface, tube } from '../kit/solids.ts';
import { FLOOR } from './table.ts';

export const RUG_RADIUS = 2.3;
/** Where the opponent's chair stands. */
export const CHAIR: Triple = [0, 0, -1.86];

/** The floor fades to black towards the player and the sides, where the background takes over. */
const intoDark = ([x, , z]: Triple): number => smoothstep(0.8, -1.2, z) * smoothstep(5.2, 3.4, Math.abs(x));

export function curtain(from: number, to: number, folds: number): Shape {
  const heights = [FLOOR, -0.5, 0.1, 0.6, 1.1, 1.7, 3.4];
  const cloth = surface(folds * 5, heights.length - 1, (across, up) => {
    const phase = across * folds * TURN;
    const depth = Math.cos(phase + 0.7 * Math.sin(phase * 0.37) * (1 - up)) * lerp(0.11, 0.06, up);
    return [lerp(from, to, across), heights[Math.round(up * (heights.length - 1))] ?? 0, depth];
  });
  return paint(cloth, ([, , depth]) => rgb(PALETTE.velvet, 0.72 + depth * 3.4));
}

export function pilaster(): Shape {
  const fluted = surface(12, 9, (across, up) => [
    lerp(-0.17, 0.17, across),
    lerp(FLOOR, 3.4, up ** 1.35),
    across % 1 === 0 ? -0.1 : 0.15 + 0.014 * Math.cos(across * 6 * TURN),
  ]);
  return paint(join(fluted, place(block(0.42, 0.24, 0.4), { at: [0, FLOOR, 0] })), rgb(PALETTE.walnut));
}

/** A bookcase's worth of bottles, on shelves between two pilasters. */
export function backBar(width: number): { wood: Shape; brass: Shape; bottles: Shape } {
  const back = surface(6, 8, (across, up) => [lerp(-width / 2, width / 2, across), lerp(-0.4, 3.4, up ** 1.6), -0.05]);
  const door = (x: number): Shape => place(block(width / 3 - 0.12, 0.42, 0.03, 2), { at: [x, FLOOR + 0.12, 0.42] });
  const cabinet = place(block(width, 0.66, 0.5, 2), { at: [0, FLOOR, 0.16] });
  const shelf = (y: number, depth: number): Shape =>
    place(block(width, 0.035, depth), { at: [0, y, depth / 2 - 0.06] });
  const edge = (y: number, z: number): Shape => place(block(width, 0.014, 0.014), { at: [0, y, z] });
  const tints = [0xb8651e, 0x2f7a4c, 0x8a2030, 0xd9a04a, 0x3c6ea8, 0x9a4a18, 0x3f7a3a];
  const row = (y: number, count: number, shift: number): Shape[] =>
    sample(count - 1, (along) => {
      const index = Math.round(along * count) + shift;
      const scale: Triple = [1 + 0.3 * Math.sin(index * 2.4), 1 + 0.2 * Math.cos(index * 1.9), 1];
      const x = lerp(-0.4, 0.4, along) * width + 0.035 * Math.sin(index * 5);
      return paint(place(bottle(), { at: [x, y, 0.12], scale }), rgb(tints[index % tints.length] ?? 0));
    });
  return {
    wood: join(
      paint(back, rgb(0x27304a)),
      paint(
        join(cabinet, door(-width / 3), door(0), door(width / 3), shelf(-0.39, 0.52), shelf(0.3, 0.3)),
        rgb(PALETTE.walnut),
      ),
    ),
    brass: paint(
      join(
        edge(-0.38, 0.47),
        edge(0.31, 0.25),
        ...[-1, 0, 1].map((at) => place(ball(0.022, 5), { at: [(at * width) / 3, -0.6, 0.46] })),
      ),
      rgb(PALETTE.brass),
    ),
    bottles: join(...row(-0.355, 7, 0), ...row(0.335, 5, 3)),
  };
}

export function bottle(): Shape {
  return lathe(
    [
      [0.055, 0],
      [0.058, 0.2],
      [0.04, 0.26],
      [0.018, 0.29],
      [0.02, 0.4],
    ],
    6,
  );
}

export function sideTable(): { wood: Shape; brass: Shape } {
  const turned: Pair[] = [
    [0.27, FLOOR],
    [0.24, FLOOR + 0.04],
    [0.05, FLOOR + 0.1],
    [0.075, -0.75],
    [0.035, -0.55],
    [0.07, -0.42],
  ];
  const top: Pair[] = [
    [0.42, -0.42],
    [0.43, -0.37],
    [0.43, -0.37],
    [0.28, -0.37],
    [0.14, -0.37],
    [0, -0.37],
  ];
  const stem: Pair[] = [
    [0.1, -0.37],
    [0.085, -0.345],
    [0.02, -0.32],
    [0.045, -0.22],
    [0.015, -0.13],
    [0.015, 0],
  ];
  return {
    wood: paint(join(lathe(turned, 8), lathe(top, 28)), rgb(PALETTE.mahogany, 0.55)),
    brass: paint(
      join(
        lathe(stem, 8),
        lathe(
          [
            [0.436, -0.385],
            [0.436, -0.365],
            [0.42, -0.365],
          ],
          28,
        ),
      ),
      rgb(PALETTE.brass),
    ),
  };
}

/** A pleated shade, lit from within and brightest at its lower rim. It hangs from the origin's height up. */
export function shade(lower: number, upper: number, height: number, pleats: number): Shape {
  const sides = pleats * 2;
  const outside = lathe(
    [
      [lower, 0],
      [lerp(lower, upper, 0.45), height / 2],
      [upper, height],
    ],
    sides,
  );
  const mouth = paint(
    lathe(
      [
        [upper, height],
        [0, height - 0.01],
      ],
      sides,
    ),
    rgb(0xffedc4),
  );
  return join(
    paint(outside, ([x, y, z], index) =>
      rgb(PALETTE.flame, lerp(1.5, 0.95, y / height) * (index % 2 ? 0.9 : 1) * (0.8 + (0.25 * z) / Math.hypot(x, z))),
    ),
    mouth,
  );
}

export function sconceArm(): Shape {
  const plate = place(ball(0.07, 6), { at: [0, -0.2, -0.14], scale: [0.7, 1.7, 0.4] });
  return paint(
    join(
      plate,
      tube(curve([0, -0.22, -0.14], [0, -0.28, 0.02], [0, 0, 0], 4), () => 0.014, 4),
    ),
    rgb(PALETTE.brass),
  );
}

/** A high, channel-backed chair, seen from the front. */
export function chair(hex: number = PALETTE.oxblood): { leather: Shape; brass: Shape } {
  const channels = 7;
  const point = (across: number, up: number): Triple => {
    const spread = (across - 0.5) * 2;
    const top = 0.36 + 0.66 * Math.sqrt(1 - 0.94 * spread ** 2);
    const swell = Math.abs(Math.sin(across * channels * Math.PI)) * 0.06 * (1 - bump(up - 1, 0.12));
    return [spread * lerp(0.46, 0.7, up), lerp(-0.45, top, up), 0.3 * spread ** 2 - 0.1 * up + swell];
  };
  const rim = [point(0, 0), ...sample(channels * 4, (across) => point(across, 1)), point(1, 0)];
  return {
    leather: paint(
      surface(channels * 4, 5, (across, up) => point(across, up ** 0.6)),
      (_, index) => rgb(hex, [0.3, 0.74, 0.9, 0.74][(index % (channels * 4 + 1)) % 4]),
    ),
    brass: paint(
      tube(rim, () => 0.011, 4),
      rgb(PALETTE.brass),
    ),
  };
}

/** Boards that run away from the player, from the edge of the rug outwards, over the right half of the floor. */
export function floorboards(wall: number): Shape {
  const edges = [0, 0.7, 1.3, 1.7, 2, RUG_RADIUS - 0.03, 2.7, 3.1, 3.6, 4.2, 5.2];
  const board = (from: number, index: number): Shape => {
    const plank = surface(1, from < RUG_RADIUS - 0.1 ? 3 : 7, (across, up) => {
      const x = lerp(from, edges[index + 1] ?? from, across);
      const nearEnd = from < RUG_RADIUS - 0.1 ? -Math.sqrt(Math.max(0, (RUG_RADIUS - 0.06) ** 2 - x * x)) : 0.9;
      return [x, FLOOR, lerp(nearEnd, wall - 0.2, up)];
    });
    return paint(plank, (at) => rgb(0x2f3650, (1 + 0.1 * Math.sin(index * 2.6)) * intoDark(at)));
  };
  return join(...edges.slice(0, -1).map(board));
}

/** The rug's far half. Its middle lies in the table's shadow, where there is nothing to draw. */
export function rug(): Shape {
  const band = (from: number, to: number, hex: number, fadesIn = false): Shape =>
    paint(
      surface(26, 1, (across, up) => {
        const [radius, angle] = [lerp(from, to, up), lerp(3.55, -0.41, across)];
        return [radius * Math.cos(angle), FLOOR + 0.012, -radius * Math.sin(angle)];
      }),
      (at) => rgb(hex, fadesIn && Math.hypot(at[0], at[2]) < from + 0.01 ? 0 : intoDark(at)),
    );
  const outer = RUG_RADIUS - 0.03;
  return join(
    band(1.6, 2.04, 0x24305a, true),
    band(2.04, 2.065, 0x8a7442),
    band(2.065, outer, 0x45161f),
    band(outer, RUG_RADIUS, 0x8a7442),
  );
}
