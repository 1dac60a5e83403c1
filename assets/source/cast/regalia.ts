import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { bothSides, hoop } from '../kit/ornaments.ts';
import { join, lerp, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { lathe, lozenge, type Pair, polygon, surface } from '../kit/solids.ts';
import type { Outfit } from './character.ts';
import { disc } from './garments.ts';
import { worn } from './headwear.ts';
import { blob, on, rod, strip } from './wear.ts';

// The dress of rank and office: uniforms, wigs and badges.

/** A flat rectangle about a point. */
export const panel = ([x, y, z]: Triple, halfWidth: number, halfHeight: number, columns = 1): Shape =>
  surface(columns, 1, (across, up) => [x + (across * 2 - 1) * halfWidth, y + (up * 2 - 1) * halfHeight, z]);

/** Hangs from its bow, which is at the origin. */
export const key = (length: number): Shape =>
  place(
    join(hoop([0, -0.14, 0], 0.14, 0.045, 6), panel([0, -0.63, 0], 0.045, 0.37), panel([0.12, -0.86, 0], 0.1, 0.09)),
    { scale: length },
  );

/** A hat without a brim, turned from a profile. */
export const cap = (hex: number, rake: number, ...profile: Pair[]): Outfit =>
  on.head.cloth(hex, worn(lathe(profile, 12), rake));

export const highCollar = (hex: number, radius: number, height: number): Outfit =>
  on.chest.cloth(hex, rod([0, -0.02, 0.02], [0, height, 0.05], radius, 8));

export function epaulettes(hex: number, radius: number, fringe: number): Outfit {
  const tassels = lathe(
    [
      [radius * 1.08, -fringe],
      [radius, 0],
    ],
    16,
  );
  const fringed = paint(tassels, (_, index) => rgb(hex, index % 2 ? 0.45 : 1));
  return [
    on.shoulders.metal(hex, blob([0.04, 0.095, 0], [radius * 1.05, 0.035, radius * 1.05], 8)),
    { spot: 'shoulders', finish: 'cloth', shape: place(fringed, { at: [0.04, 0.095, 0] }) },
  ];
}

/** Cords across the chest, shorter towards the waist. */
export const frogging = (hex: number, count: number, top: number, halfWidth: number): Outfit =>
  on.front.cloth(
    hex,
    ...times(count, (row) => {
      const [y, half] = [top - row * 0.065, halfWidth - row * 0.022];
      return join(panel([0, y, 0.01], half, 0.01, 6), pair(place(lozenge(0.026, 0.024), { at: [half, y, 0.014] })));
    }),
  );

export const crossBelts = (hex: number): Outfit =>
  on.front.cloth(
    hex,
    pair(
      strip(
        [
          [-0.48, -0.21, -0.14],
          [-0.04, 0.16, 0.23],
        ],
        0.01,
        1,
      ),
    ),
  );

/** A row of them, one on a ribbon of each colour. */
export const medals = ([x, y]: Pair, metal: number, ribbons: readonly number[]): Outfit =>
  ribbons.map((hex, index) => [
    on.front.cloth(hex, panel([x + index * 0.062, y, 0.02], 0.024, 0.03)),
    on.front.metal(metal, disc([x + index * 0.062, y - 0.058, 0.024], 0.029)),
  ]);

/** Rolls of horsehair, from the temples to the chest. */
export const wigCurls = (hex: number, count: number): Outfit =>
  times(count, (row) =>
    on.head.cloth(
      row % 2 ? hex - 0x1c1c18 : hex,
      pair(blob([0.185 + row * 0.014, 0.13 - row * 0.078, 0.03 + row * 0.024], [0.07 + row * 0.004, 0.052, 0.1], 7)),
    ),
  );

/** Starched linen that folds to a point over the brow and sweeps out into two wings. */
export const cornette = (span: number): Shape =>
  pair(
    bothSides(
      surface(6, 2, (out, back) => {
        const sweep = 0.24 - 0.13 * Math.sin(out * Math.PI) + 0.07 * out ** 3;
        const breadth = 1 - out ** 3;
        return [out * span, sweep + (back - 0.3) * 0.15 * breadth, lerp(0.2, -0.14, back) * breadth];
      }),
    ),
  );

/** A hat worn from side to side, with its horns turned up. */
export const crescentHat = (span: number, lift: number): Shape =>
  bothSides(
    surface(12, 2, (across, up) => {
      const side = across * 2 - 1;
      const body = 1 - side ** 2;
      return [side * span, 0.14 + lift * Math.abs(side) ** 2.6 + up * 0.2 * body ** 2, 0.17 * body * (1 - up ** 2)];
    }),
  );

/** Tassels in rows of one, two and three, under a point. */
export function tassels([x, y, z]: Triple): Shape {
  const tassel = polygon([
    [0, 0.012],
    [-0.024, -0.06],
    [0.024, -0.06],
  ]);
  const rows = times(3, (row) =>
    times(row + 1, (index) => place(tassel, { at: [x + (index - row / 2) * 0.056, y - row * 0.066, z] })),
  );
  return bothSides(join(...rows.flat()));
}
