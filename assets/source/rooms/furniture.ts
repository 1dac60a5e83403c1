import type { Triple } from '../../../src/stage/light-rig.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, bump, join, lerp, paint, place, rgb, type Shape, TURN, warp } from '../kit/shape.ts';
import { arc, ball, block, curve, lathe, type Pair, sample, surface, tube } from '../kit/solids.ts';
import { FLOOR } from './table.ts';

export function curtain(from: number, to: number, folds: number): Shape {
  const heights = [FLOOR, -0.5, 0.1, 0.6, 1.1, 1.7, 3.4];
  const cloth = surface(folds * 5, heights.length - 1, (across, up) => {
    const phase = across * folds * TURN;
    const depth = Math.cos(phase + 0.7 * Math.sin(phase * 0.37) * (1 - up)) * lerp(0.11, 0.06, up);
    return [lerp(from, to, across), heights[Math.round(up * (heights.length - 1))] ?? 0, depth];
  });
  return paint(cloth, ([, , depth]) => rgb(PALETTE.velvet, 0.85 + depth * 3));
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

function bottle(): Shape {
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
    wood: paint(join(lathe(turned, 8), lathe(top, 20)), rgb(PALETTE.mahogany)),
    brass: paint(
      join(
        lathe(stem, 8),
        lathe(
          [
            [0.436, -0.385],
            [0.436, -0.365],
            [0.42, -0.365],
          ],
          20,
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
      rgb(PALETTE.flame, lerp(1.12, 0.8, y / height) * (index % 2 ? 0.9 : 1) * (0.8 + (0.25 * z) / Math.hypot(x, z))),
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
export function chair(): { leather: Shape; brass: Shape } {
  const channels = 7;
  const point = (across: number, up: number): Triple => {
    const spread = (across - 0.5) * 2;
    const top = 0.98 - 0.3 * spread ** 2 - 0.1 * spread ** 6;
    const swell = Math.abs(Math.sin(across * channels * Math.PI)) * 0.05 * (1 - bump(up - 1, 0.12));
    return [spread * lerp(0.5, 0.72, up), lerp(-0.5, top, up), 0.3 * spread ** 2 - 0.1 * up + swell];
  };
  const rim = [point(0, 0), ...sample(16, (across) => point(across, 1)), point(1, 0)];
  return {
    leather: paint(
      surface(channels * 4, 5, (across, up) => point(across, up ** 0.6)),
      rgb(PALETTE.oxblood, 1.15),
    ),
    brass: paint(
      tube(rim, () => 0.016, 5),
      rgb(PALETTE.brass),
    ),
  };
}

/** Boards that run away from the player, over the right half of the floor. */
export function floorboards(wall: number): Shape {
  const edges = [0, 0.8, 1.6, 2, 2.4, 2.8, 3.2, 3.7, 4.3, 5.2, 7];
  const depths = [3.2, 1.5, 0.4, -0.4, -1, -1.5, -2, -2.4, wall - 0.2];
  const board = (from: number, index: number): Shape =>
    paint(
      surface(1, depths.length - 1, (across, up) => [
        lerp(from, edges[index + 1] ?? from, across),
        FLOOR,
        depths[Math.round(up * (depths.length - 1))] ?? 0,
      ]),
      rgb(0x39425e, 1 + 0.09 * Math.sin(index * 2.6)),
    );
  return join(...edges.slice(0, -1).map(board));
}

export function rug(): Shape {
  const band = (from: number, to: number, hex: number, steps = 1): Shape =>
    paint(
      lathe(
        sample(steps, (along): Pair => [lerp(to, from, along), FLOOR + 0.012]),
        40,
      ),
      rgb(hex),
    );
  const tooth = warp(
    surface(1, 1, (across, up) => [up - across, 0, 1 - across - up]),
    ([x, , z]) => [2.17 - x * 0.07, FLOOR + 0.022, -z * 0.1],
  );
  return join(
    band(0.6, 2.02, 0x24305a, 4),
    band(2.02, 2.05, 0x9a8148),
    band(2.05, 2.29, 0x4d1c26),
    band(2.29, 2.33, 0x9a8148),
    paint(around(40, tooth), rgb(0x8a7442)),
  );
}

export function pendant(): Shape {
  return paint(
    join(
      lathe(arc([0, 0], [0.4, 0.22], 0, 84, 4), 18),
      tube(
        [
          [0, 0.2, 0],
          [0, 1.6, 0],
        ],
        () => 0.012,
        4,
      ),
    ),
    ([, y]) => rgb(0xc98a3c, lerp(0.8, 0.22, Math.min(1, y / 0.2))),
  );
}
