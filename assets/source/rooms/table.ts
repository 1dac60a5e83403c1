import { PARLOUR_RIG, type Triple } from '../../../src/stage/light-rig.ts';
import { TURNTABLE } from '../../../src/stage/room.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, bump, join, lerp, paint, place, type Rgba, rgb, type Shape, smoothstep, warp } from '../kit/shape.ts';
import { arc, lathe, lay, lozenge, type Pair, polygon, sample } from '../kit/solids.ts';

export const FLOOR = -1.05;
const SIDES = 64;
const CUSHIONS = 12;
const PRINT_HEIGHT = 0.0025;

/** The colours of a table. */
export type Livery = Readonly<Record<'felt' | 'rail' | 'wood', number>>;
const HOUSE_LIVERY: Livery = { felt: PALETTE.felt, rail: PALETTE.oxblood, wood: PALETTE.mahogany };

const radiusOf = ([x, , z]: Triple): number => Math.hypot(x, z);

/** The felt turns, so its light is a pool about the middle, shaded where it meets the rail. */
export function underLamp(hex: number, brightness = 1): (at: Triple) => Rgba {
  return (at) => {
    const radius = radiusOf(at);
    const pool = lerp(1.12, 0.52, smoothstep(0.3, 1.05, radius)) * lerp(1, 0.62, smoothstep(0.93, 1, radius));
    const [red, green, blue] = rgb(hex, brightness);
    const shown = (level: number, channel: 0 | 1 | 2): number =>
      level * Math.sqrt(PARLOUR_RIG.lamp[channel] * pool ** 2 + PARLOUR_RIG.ambient[channel]);
    return [shown(red, 0), shown(green, 1), shown(blue, 2), 1];
  };
}

/** The cloth and its two prints, unpainted. */
export function feltLayers(): Record<'cloth' | 'sunburst' | 'border', Shape> {
  const circle = (radius: number, width: number): Shape =>
    lathe(
      [
        [radius + width, PRINT_HEIGHT],
        [radius, PRINT_HEIGHT],
      ],
      SIDES,
    );
  const ray = (from: number, to: number, width: number): Shape =>
    lay(
      polygon([
        [from, 0],
        [lerp(from, to, 0.82), -width],
        [to, 0],
        [lerp(from, to, 0.82), width],
      ]),
      [0, PRINT_HEIGHT, 0],
    );
  const cloth = lathe(
    [1.01, 0.96, 0.92, 0.8, 0.65, 0.5, 0.3, 0].map((radius): Pair => [radius, 0]),
    32,
  );
  const sunburst = around(24, join(ray(0.46, 0.85, 0.026), place(ray(0.52, 0.74, 0.012), { turn: [0, 7.5, 0] })));
  const border = join(
    circle(0.875, 0.007),
    circle(0.945, 0.008),
    around(36, lay(lozenge(0.02, 0.013), [0.912, PRINT_HEIGHT, 0])),
  );
  return { cloth, sunburst, border };
}

function felt(hex: number): Shape {
  const { cloth, sunburst, border } = feltLayers();
  return join(
    paint(cloth, underLamp(hex)),
    paint(sunburst, underLamp(hex, 1.16)),
    paint(border, underLamp(0xd9c584, 0.92)),
  );
}

export function rail(hex: number = PALETTE.oxblood): Shape {
  const seam = ([x, , z]: Triple): number => bump(Math.sin((Math.atan2(z, x) * CUSHIONS) / 2), 0.1);
  const sides = CUSHIONS * 7;
  // Most of each cushion's vertices crowd towards its seams, where the curve is.
  const padded = warp(lathe(arc([1.185, 0.005], [0.082, 0.07], -45, 185, 7), sides), ([x, y, z]) => {
    const even = Math.atan2(z, x);
    const angle = even - (0.72 * Math.sin(even * CUSHIONS)) / CUSHIONS;
    const pinch = 1 - 0.13 * seam([Math.cos(angle), 0, Math.sin(angle)]);
    const radius = 1.185 + (Math.hypot(x, z) - 1.185) * pinch;
    return [radius * Math.cos(angle), y * pinch, radius * Math.sin(angle)];
  });
  return paint(padded, (at) => rgb(hex, 0.72, 1 - 0.75 * seam(at)));
}

export function woodwork(hex: number = PALETTE.mahogany): Shape {
  const racetrack = lathe(
    [
      [1.115, 0.022],
      [1.085, 0.026],
      [1.04, 0.024],
      [1.012, 0.016],
    ],
    SIDES,
  );
  const apron = lathe(
    [
      [1.17, -0.21],
      [1.225, -0.185],
      [1.235, -0.15],
      [1.225, -0.1],
      [1.25, -0.04],
    ],
    SIDES,
  );
  // Veneer in alternating leaves.
  const figure = ([x, , z]: Triple): number => 1 + 0.13 * Math.sin(Math.atan2(z, x) * 16);
  return join(
    paint(racetrack, (at) => rgb(hex, 0.82 * figure(at), radiusOf(at) > 1.1 ? 0.3 : 1)),
    paint(apron, (at) => rgb(hex, 1.1 * figure(at))),
  );
}

export function brasswork(): Shape {
  const bead = lathe(arc([1.005, 0.006], [0.014, 0.018], 0, 180, 3), SIDES);
  const band = lathe(arc([1.232, -0.125], [0.012, 0.013], -90, 90, 2), SIDES);
  const inlay = around(CUSHIONS, place(lay(lozenge(0.018, 0.05), [1.06, 0.029, 0]), { turn: [0, 180 / CUSHIONS, 0] }));
  return paint(join(bead, band, inlay), rgb(PALETTE.brass));
}

/** The turned column under the top. It stands still. */
export function pedestal(): Shape {
  const profile: Pair[] = [
    [0.72, FLOOR],
    [0.7, FLOOR + 0.07],
    [0.34, FLOOR + 0.14],
    ...sample(5, (up): Pair => [0.24 + 0.12 * Math.sin(up * Math.PI), lerp(FLOOR + 0.2, -0.3, up)]),
    [0.6, -0.2],
  ];
  return paint(lathe(profile, 14), rgb(PALETTE.mahogany, 0.6));
}

/** What the table hides from the lamp, for the shadows of the room around it. */
export function tableSilhouette(): Shape {
  return lathe(
    [
      [0, -0.2],
      [1.25, -0.2],
      [1.25, 0],
      [0, 0],
    ],
    24,
  );
}

export function tableTop(livery: Livery = HOUSE_LIVERY): Part {
  return {
    name: TURNTABLE,
    shapes: {
      baked: felt(livery.felt),
      leather: rail(livery.rail),
      lacquer: woodwork(livery.wood),
      metal: brasswork(),
    },
  };
}
