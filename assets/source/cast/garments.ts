import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { bothSides } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, lerp, paint, pair, place, rgb, type Shape, warp } from '../kit/shape.ts';
import { lathe, lozenge, type Pair, polygon, sample, surface, tube } from '../kit/solids.ts';
import type { Outfit, Wear } from './character.ts';
import { blob, on, strip } from './wear.ts';

// What is worn on a torso of the usual build, about the base of the neck. The table hides it from about -0.42 down.

/** What shows between the fronts of a coat, down to `depth`. */
export const bib = (hex: number, depth = 0.36, halfWidth = 0.11): Outfit =>
  on.front.cloth(
    hex,
    strip([
      [-depth, 0, 0],
      [-0.08, -halfWidth, halfWidth],
      [0.01, -0.06, 0.06],
    ]),
  );

export const lapels = (hex: number, breadth = 0.1, depth = 0.4): Outfit =>
  on.front.leather(
    hex,
    pair(
      strip(
        [
          [-depth, 0, 0.005],
          [-0.13, 0.09, 0.1 + breadth],
          [-0.1, 0.1, 0.06 + breadth],
          [-0.07, 0.105, 0.115 + breadth],
          [0.005, 0.06, 0.12],
        ],
        0.012,
        1,
      ),
    ),
  );

export const waistcoat = (hex: number, halfWidth = 0.22): Outfit =>
  on.front.leather(
    hex,
    pair(
      strip(
        [
          [-0.52, 0, halfWidth],
          [-0.26, 0, halfWidth],
          [-0.08, 0.1, halfWidth - 0.01],
          [-0.02, 0.1, 0.18],
        ],
        0.01,
        4,
      ),
    ),
  );

export const bowTie = (hex: number, size = 1): Outfit =>
  on.front.cloth(
    hex,
    place(
      pair(
        polygon([
          [0, -0.01],
          [0.075, -0.04],
          [0.075, 0.04],
          [0, 0.01],
        ]),
      ),
      { at: [0, -0.075, 0.035], scale: size },
    ),
  );

export const necktie = (hex: number, length = 0.32): Outfit =>
  on.front.cloth(
    hex,
    strip(
      [
        [-length, 0, 0],
        [0.05 - length, -0.04, 0.04],
        [-0.09, -0.014, 0.014],
        [-0.04, -0.03, 0.03],
      ],
      0.014,
      1,
    ),
  );

/** From `top` downwards. With an `x`, there are two rows. */
export function buttons(hex: number, count: number, top: number, x = 0, size = 0.014): Outfit {
  const row = join(
    ...times(count, (index) => place(lozenge(size, size * 1.15), { at: [x, top - index * 0.075, 0.022] })),
  );
  return on.front.unlit(hex, x ? pair(row) : row);
}

export const sash = (hex: number, halfWidth = 0.055, lift = 0.016): Outfit =>
  on.front.cloth(
    hex,
    strip(
      [
        [-0.5, -0.2 - halfWidth, -0.2 + halfWidth],
        [-0.05, 0.22 - halfWidth, 0.22 + halfWidth],
      ],
      lift,
    ),
  );

export const pinstripes = (hex: number): Outfit =>
  on.front.cloth(
    hex,
    pair(
      join(
        ...[0.07, 0.14, 0.21, 0.28].map((x) =>
          strip(
            [
              [-0.5, x * 0.85, x * 0.85 + 0.008],
              [-0.07, x, x + 0.008],
            ],
            -0.006,
            1,
          ),
        ),
      ),
    ),
  );

/** Bands across the chest. */
export const hoops = (hex: number, count: number, halfWidth: number): Outfit =>
  on.front.cloth(
    hex,
    ...times(count, (index) =>
      strip(
        [
          [-0.14 - index * 0.085, -halfWidth, halfWidth],
          [-0.1 - index * 0.085, -halfWidth, halfWidth],
        ],
        0.006,
        6,
      ),
    ),
  );

/** Points along a loop that hangs from the shoulders. */
const swag = (count: number, halfWidth: number, depth: number): Triple[] =>
  sample(count - 1, (along) => [
    halfWidth * Math.cos(along * Math.PI),
    -0.03 - depth * Math.sin(along * Math.PI),
    0.03,
  ]);

export const beads = (hex: number, radius: number, halfWidth: number, depth: number, count = 11): Outfit =>
  on.front.leather(hex, ...swag(count, halfWidth, depth).map((where) => blob(where, radius, radius > 0.025 ? 7 : 5)));

export const chain = (hex: number, halfWidth: number, depth: number, radius = 0.01): Outfit =>
  on.front.metal(
    hex,
    tube(swag(9, halfWidth, depth), () => radius, 4),
  );

/** Turned about the neck, with every other column darker and drawn in by `fold`. */
function pleated(hex: number, profile: readonly Pair[], pleats: number, fold: number): Shape {
  const { vertices, faces } = lathe(profile, pleats * 2);
  const folded = vertices.map(({ at: [x, y, z], color }, index) => {
    const share = 1 - fold * (index % 2);
    return { at: [x * share, y, z * share] as const, color };
  });
  return paint({ vertices: folded, faces }, (_, index) => rgb(hex, index % 2 ? 0.68 : 1));
}

const onChest = (shape: Shape): Wear => ({ spot: 'chest', finish: 'cloth', shape });

export const ruff = (hex: number, radius = 0.24): Outfit =>
  onChest(
    place(
      pleated(
        hex,
        [
          [radius * 0.85, -0.035],
          [radius, 0.005],
          [0.07, 0.04],
        ],
        14,
        0.1,
      ),
      { at: [0, 0.02, 0.05], turn: [14, 0, 0] },
    ),
  );

/** Over the shoulders. `point` is how far its front hangs lower, and `rag` how far its hem is torn. */
export function cape(hex: number, length: number, flare: number, point = 0, rag = 0): Outfit {
  const cloth = pleated(
    hex,
    [
      [0.5 + flare, -length],
      [0.48, -0.11],
      [0.39, -0.01],
      [0.2, 0.025],
      [0.08, 0.06],
    ],
    11,
    0.04,
  );
  const hung = cloth.vertices.map(({ at: [x, y, z], color }, index) => ({
    at: [
      x,
      y - Number(index < 22) * (point * Math.max(0, 1 - Math.abs(x) / 0.45) + rag * (index % 2)),
      z * 0.52,
    ] as const,
    color,
  }));
  return onChest({ ...cloth, vertices: hung });
}

/** Stands up behind the head. `points` is how far its edge is scalloped. */
export function standingCollar(reach: number, height: number, points = 0): Shape {
  return bothSides(
    surface(10, 2, (across, up) => {
      const angle = lerp(-1.75, 1.75, across);
      const rise = up * (1 - points * (Math.round(across * 10) % 2));
      const radius = lerp(0.13, reach, rise ** 1.3);
      return [
        Math.sin(angle) * radius,
        lerp(-0.03, height + 0.02 * angle ** 2, rise),
        -Math.cos(angle) * radius * 0.55,
      ];
    }),
  );
}

/** Hangs behind the body from the shoulders, and spreads. */
export const cloak = (hex: number, spread: number): Outfit =>
  on.chest.cloth(
    hex,
    bothSides(
      surface(10, 5, (across, up) => {
        const side = across * 2 - 1;
        const reach = lerp(spread, 0.4, up ** 4);
        return [
          side * reach,
          lerp(-0.95, -0.01, up ** 0.8),
          -0.22 + 0.17 * side ** 2 + 0.025 * (Math.round(across * 10) % 2),
        ];
      }),
    ),
  );

/** A thick collar of fur or feathers. */
export function stole(hex: number, radius: number, depth = 0.2): Outfit {
  const path = sample(16, (along): Triple => {
    const angle = along * 2 * Math.PI;
    const ahead = Math.max(0, Math.cos(angle));
    return [0.27 * Math.sin(angle), -0.01 - depth * ahead ** 2, 0.03 + 0.17 * Math.cos(angle)];
  });
  const fur = tube(path, (along) => radius * (Math.round(along * 16) % 2 ? 0.78 : 1), 6);
  return onChest(paint(fur, (_, index) => rgb(hex, Math.floor(index / 6) % 2 ? 0.72 : 1)));
}

/** Puffed at the shoulder, in stripes of two colours. */
export const puffs = (hex: number, other: number, radius: number): Outfit => ({
  spot: 'shoulders',
  finish: 'cloth',
  shape: paint(blob([0.03, 0.01, 0.01], [radius * 1.05, radius * 0.9, radius], 14), (_, index) =>
    rgb(index % 2 ? hex : other),
  ),
});

export const pauldrons = (hex: number, radius: number): Outfit =>
  on.shoulders.metal(
    hex,
    blob([0.03, 0.03, 0], [radius, radius * 0.65, radius], 14, -22),
    blob([0.1, -0.05, 0.02], [radius * 0.8, radius * 0.55, radius * 0.85], 10, -45),
  );

/** Shoulders that sweep up to a point. */
export const peaks = (hex: number, reach: number, lift: number): Outfit =>
  on.shoulders.cloth(
    hex,
    warp(blob([0, 0.03, 0], [0.13, 0.075, 0.115], 8), ([x, y, z]) => [
      x + Math.max(0, x) * reach * 7,
      y + Math.max(0, x * 7.5) ** 2 * lift,
      z,
    ]),
  );

/** A coin or a medal that faces the player. */
export const disc = (where: Triple, radius: number): Shape =>
  place(
    lathe(
      [
        [radius, 0],
        [radius * 0.8, radius * 0.25],
        [0, radius * 0.3],
      ],
      8,
    ),
    { at: where, turn: [90, 0, 0] },
  );

export const eveningDress = (lapel: number, tie: number): Outfit => [
  bib(PALETTE.porcelain),
  lapels(lapel),
  bowTie(tie),
];
