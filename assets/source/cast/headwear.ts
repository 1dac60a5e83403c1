import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { bothSides, hoop, spike } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, lerp, paint, pair, place, type Shape, warp } from '../kit/shape.ts';
import { arc, lathe, type Pair, surface } from '../kit/solids.ts';
import type { Outfit } from './character.ts';
import { blob, cord, leaf, moving, on } from './wear.ts';

// What is worn on a head of the usual size: 0.17 to each side, 0.22 up and down, and its face at about 0.16.

interface Hat {
  readonly color: number;
  readonly band: number;
  /** The brim's radius. */
  readonly brim: number;
  /** Its profile above the band. */
  readonly crown: readonly Pair[];
  /** How far the brim's sides turn up. */
  readonly curl?: number;
  /** In degrees, to one side. */
  readonly rake?: number;
}

export const dome = (height: number): Pair[] => arc([0, 0.05], [0.156, height], 0, 90, 3);
export const chimney = (height: number, top: number): Pair[] => [
  [0.15, 0.06],
  [top, height],
  [top, height],
  [0, height],
];

/** A hat sits high and tipped back, or from the player's seat its brim would hide the brows. */
export const worn = (shape: Shape, rake = 0): Shape => place(shape, { at: [0, 0.155, -0.01], turn: [-13, 0, rake] });

export function hat({ color, band, brim, crown, curl = 0, rake = -4 }: Hat): Outfit {
  const bent = (shape: Shape): Shape =>
    worn(
      warp(shape, ([x, y, z]) => [x, y + curl * (Math.max(0, Math.abs(x) - 0.15) / (brim - 0.15)) ** 2, z * 0.92]),
      rake,
    );
  const felt = lathe([[0.1, -0.012], [brim, -0.008], [brim, 0.008], [0.156, 0.012], ...crown], 14);
  return [
    on.head.cloth(color, bent(felt)),
    on.head.cloth(
      band,
      bent(
        lathe(
          [
            [0.168, 0.01],
            [0.16, 0.06],
          ],
          14,
        ),
      ),
    ),
  ];
}

/** Frames the face: a hood, a veil or a fall of hair. `fall` is how far it hangs, and `flare` how far it spreads there. */
export function hood(peak: number, flare: number, fall = 0.14): Shape {
  const cloth = surface(12, 4, (across, back) => {
    const angle = lerp(-2.6, 2.6, across);
    const size = Math.cos(back * 1.56) ** 0.5;
    const low = Math.max(0, -Math.cos(angle));
    const rise = 0.26 * Math.cos(angle) + peak * Math.exp(-5 * angle ** 2) - low * fall;
    return [
      (Math.sin(angle) * 0.2 + Math.sign(angle) * (0.08 + flare) * low) * size,
      rise * size,
      0.1 - 0.08 * low - back * 0.3,
    ];
  });
  return bothSides(cloth);
}

/** Gauze that hangs from the brim of a hat, and dims the face behind it. */
export function veil(brim: number, rake: number): Outfit {
  const gauze = paint(
    lathe(
      [
        [brim * 0.8, -0.5],
        [brim * 0.95, -0.25],
        [brim, -0.03],
      ],
      20,
    ),
    (_, index) => [0.06, 0.04, 0.1, index % 2 ? 0.2 : 0.4],
  );
  return { spot: 'head', finish: 'glow', shape: worn(gauze, rake) };
}

/** Hair over the top and the back. `hairline` is its height on the brow, and `peak` how far it dips in the middle. */
export function hair(hex: number, hairline = 0.14, peak = 0, fullness = 1): Outfit {
  const cap = surface(14, 4, (around, up) => {
    const angle = lerp(-Math.PI, Math.PI, around);
    const edge = lerp(-0.12, hairline, Math.max(0, Math.cos(angle * 0.62)) ** 0.9) - peak * Math.exp(-30 * angle ** 2);
    const y = lerp(edge, 0.24, Math.sin((up * Math.PI) / 2));
    const girth = (1 - Math.abs(y / 0.24) ** 2.6) ** (1 / 2.6) * lerp(1, fullness, Math.min(1, up * 3));
    return [Math.sin(angle) * 0.192 * girth, y + (fullness - 1) * 0.15 * up, Math.cos(angle) * 0.183 * girth];
  });
  return on.head.leather(hex, cap);
}

/** Copies fanned out about the middle of the head. */
export function fan(count: number, degrees: number, shape: (index: number) => Shape): Shape {
  return join(...times(count, (index) => place(shape(index), { turn: [0, 0, (index / (count - 1) - 0.5) * degrees] })));
}

/** Blades fanned out behind the head. Every other one is shorter. */
export const rays = (count: number, degrees: number, length: number, halfWidth: number): Shape =>
  fan(count, degrees, (index) =>
    leaf([0, 0.12, -0.05], [0, 0.2, -0.05], [0, length - (index % 2) * 0.06, -0.05], halfWidth, 2),
  );

export const ears = (hex: number, size = 1): Outfit =>
  on.head.leather(hex, pair(blob([0.172, 0, 0], [0.025 * size, 0.045 * size, 0.025], 6, -12)));

export const pointedEars = (hex: number, tip: Triple, halfWidth: number): Outfit =>
  on.head.leather(hex, pair(bothSides(leaf([0.13, 0, 0.02], [tip[0] * 0.75, tip[1] * 0.2, 0.03], tip, halfWidth))));

/** `tips` is the height of its ends: it droops below -0.09, and curls above. */
export const moustache = (hex: number, span: number, tips: number, radius = 0.012): Outfit =>
  on.head.leather(
    hex,
    pair(spike([0.002, -0.078, 0.19], [span * 0.75, -0.115, 0.19], [span, tips, 0.15], radius, 0.9)),
  );

export const beard = (hex: number, length: number, radius: number): Outfit =>
  on.jaw.leather(hex, spike([0, -0.165, 0.14], [0, -0.2 - length * 0.4, 0.19], [0, -0.2 - length, 0.21], radius, 0.5));

const lensRim = (radius: number): Shape => hoop([0.072, 0.022, 0.185], radius, 0.006);

export const spectacles = (hex: number = PALETTE.brass, radius = 0.056): Outfit =>
  on.head.metal(hex, pair(lensRim(radius)), cord([-0.02, 0.03, 0.185], [0, 0.05, 0.2], [0.02, 0.03, 0.185], 0.005, 2));

export const monocle = (hex: number = PALETTE.brass): Outfit =>
  on.head.metal(hex, lensRim(0.056), cord([0.125, 0.01, 0.18], [0.22, -0.3, 0.16], [0.15, -0.22, 0.02], 0.004));

/** Feathers that sweep from the side of a hat, and nod. */
export function plume(hex: number, reach: number, lift: number): Outfit {
  const root: Triple = [-Math.sign(reach) * 0.08, 0.22, 0.14];
  const feather = (share: number, z: number): Shape =>
    leaf(
      root,
      [reach * 0.15, 0.2 + lift * share, z],
      [reach * share, 0.2 + lift * 0.25 * share, z - 0.05],
      0.06,
      10,
      0.3,
    );
  return moving('wag', root, on.head.cloth(hex, feather(1, 0.1), feather(0.72, 0.17)));
}

export function horns(hex: number, tip: Triple, radius: number): Outfit {
  return on.head.metal(hex, pair(spike([0.085, 0.13, 0.05], [tip[0] + 0.08, 0.2, 0.05], tip, radius)));
}

/** The lower half follows the jaw. */
export function beak(hex: number, length: number, radius: number, droop: number): Outfit {
  return [
    on.head.leather(
      hex,
      spike([0, -0.04, 0.1], [0, -0.02, 0.15 + length * 0.6], [0, -0.05 - droop, 0.15 + length], radius, 0.25),
    ),
    on.jaw.leather(
      hex,
      spike(
        [0, -0.09, 0.1],
        [0, -0.08, 0.12 + length * 0.5],
        [0, -0.08 - droop * 0.7, 0.1 + length * 0.85],
        radius * 0.7,
        0.2,
      ),
    ),
  ];
}

/** A mask across the eyes, to draw on the face. */
export const domino = pair(
  surface(10, 2, (across, up) => [
    across * 0.155,
    0.02 + 0.025 * across ** 2 + (up * 2 - 1) * (0.016 + 0.026 * Math.sin(across ** 0.7 * Math.PI)),
    0.002,
  ]),
);
