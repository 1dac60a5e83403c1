import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { leaf } from '../cast/wear.ts';
import { bothSides, tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, lerp, paint, pair, place, type Rgba, rgb, type Shape, smoothstep } from '../kit/shape.ts';
import { arc, block, lathe, lozenge, type Pair, polygon, surface, tube, weave } from '../kit/solids.ts';
import { band, spokes } from './building.ts';
import { pane, scatter, turned } from './scenery.ts';
import { FLOOR } from './table.ts';

// Each piece faces +Z, with its back at the origin's depth. What is `lit` shows its own light, and is not baked.

export interface Fitting {
  readonly solid: Shape;
  readonly lit: Shape;
}

export const GILT = 0xa87c48;
const MARBLE = 0xdcccb4;
export const STAIR = { half: 0.66, rise: 0.13, run: 0.15, steps: 15 };
const [WOOD, LEAD, CARPET] = [0x6a3824, 0x180e14, 0xb82034];
const [DADO, TOP] = [-0.45, 1.45];

const paper =
  (stripe: number) =>
  ([, y]: Triple): Rgba =>
    rgb(stripe ? 0x7c3056 : 0x622446, smoothstep(TOP, 0.6, y));

/** The wall over an arch of this radius, which springs from this height. */
export function overArch(radius: number, spring: number): Shape {
  const curve = arc([0, spring], [radius, radius], 180, 0, 10);
  return paint(weave([curve.map(([x, y]): Triple => [x, y, 0]), curve.map(([x]): Triple => [x, TOP, 0])]), paper(0));
}

/** A guest who stayed. */
export const portrait = (): Shape =>
  join(
    tint(PALETTE.brass, pane([-0.36, 0.36], [-0.15, 0.8])),
    tint(0x28504c, pane([-0.3, 0.3], [-0.09, 0.74], 0.01)),
    tint(LEAD, place(polygon(arc([0, -0.09], [0.24, 0.38], 0, 180, 6)), { at: [0, 0, 0.02] })),
    tint(MARBLE, place(polygon(arc([0, 0.41], [0.1, 0.135], 0, 320, 8)), { at: [0, 0, 0.03] })),
  );

/** Striped paper over a panelled dado. It fades out upwards. */
export function paperedWall([left, right]: Pair): Shape {
  const count = Math.max(1, Math.round((right - left) / 0.2));
  const stripes = times(count, (index) => {
    const stripe = surface(1, 3, (across, up) => [
      lerp(left, right, (index + across) / count),
      lerp(DADO, TOP, up ** 1.3),
      0,
    ]);
    return paint(stripe, paper(index % 2));
  });
  const columns = Math.ceil(count / 3);
  return join(
    ...stripes,
    tint(WOOD, pane([left, right], [FLOOR, DADO - 0.05], 0, columns)),
    tint(PALETTE.brass, pane([left, right], [DADO - 0.05, DADO], 0, columns)),
  );
}

/** It rises away from the player, with its first step at the origin's depth. */
export function stair(): Shape {
  const { half, rise, run, steps } = STAIR;
  const step = (index: number): Shape => {
    const [y, z] = [FLOOR + (index + 1) * rise, -index * run];
    const flight = (from: number, to: number): Shape =>
      weave([
        [from, to].map((x): Triple => [x, y - rise, z]),
        [from, to].map((x): Triple => [x, y, z]),
        [from, to].map((x): Triple => [x, y, z - run]),
      ]);
    const shaded = (hex: number, shape: Shape): Shape =>
      paint(shape, (_, vertex) => rgb(hex, [0.35, 1.1, 0.7][vertex >> 1]));
    return join(shaded(CARPET, flight(-0.46, 0.46)), shaded(MARBLE, pair(flight(0.46, half + 0.06 + 0.012 * index))));
  };
  const railAt = (index: number): Triple => [half, FLOOR + 0.72 + index * rise, -index * run];
  const balusters = times(5, (index) => {
    const [x, y, z] = railAt(index * 2 + 1.5);
    return pane([x - 0.012, x + 0.012], [y - 0.56, y], z);
  });
  const newel = place(turned(6, [0.085, 0], [0.07, 0.74], [0.1, 0.78], [0.025, 0.84], [0.02, 0.98]), {
    at: [half + 0.02, FLOOR, 0.06],
  });
  const handrail = tube([0, 5, 10].map(railAt), () => 0.022, 4);
  return join(...times(steps, step), pair(join(tint(MARBLE, newel), tint(PALETTE.brass, handrail, ...balusters))));
}

/** Glass under a round head, between `sill` and `spring`, where the arch begins. */
function glazing(half: number, [sill, spring]: Pair, bright: number, dim: number): Shape {
  const fanlight = place(band([0, half], [0, 180], 8), { at: [0, spring, 0] });
  return join(
    paint(pane([-half, half], [sill, spring], 0, 2), ([x, y]) =>
      rgb(y > sill && x === 0 ? bright : dim, y > sill ? 1.1 : 0.8),
    ),
    paint(fanlight, ([x, y]) => rgb(Math.hypot(x, y - spring) < 0.01 ? bright : dim, 1.15)),
  );
}

/** A glazed door under a fanlight, with light behind it. */
export function door(half: number, sill: number, spring: number, [bright, dim]: Pair): Fitting {
  const atSpring = (shape: Shape): Shape => place(shape, { at: [0, spring, 0] });
  const middle = (sill + spring) / 2;
  const diamond = (size: number): Pair[] => [
    [half * size, middle],
    [0, middle + half * size * 1.5],
    [-half * size, middle],
    [0, middle - half * size * 1.5],
  ];
  const leading = join(
    atSpring(
      join(spokes([36, 72, 108, 144], [half * 0.3, half], 0.008), band([half * 0.26, half * 0.34], [0, 180], 5)),
    ),
    pane([-0.009, 0.009], [sill, spring]),
    ...(spring - sill > 3 * half ? [polygon(diamond(0.72), [diamond(0.63)])] : []),
  );
  return {
    solid: join(
      tint(
        GILT,
        atSpring(band([half, half + 0.09], [0, 180], 8, 0.04)),
        pair(place(block(0.09, spring - FLOOR, 0.08, 2), { at: [half + 0.045, FLOOR, 0] })),
      ),
      tint(
        WOOD,
        pane([-half, half], [FLOOR, sill], 0.02, 2),
        pane([-half, half], [spring - 0.035, spring + 0.015], 0.035),
      ),
      tint(0x3c2018, pair(pane([half * 0.18, half * 0.82], [FLOOR + 0.08, sill - 0.15], 0.026))),
      tint(PALETTE.brass, pair(place(lozenge(0.022, 0.035), { at: [0.045, sill - 0.07, 0.03] }))),
    ),
    lit: join(
      place(glazing(half, [sill, spring], bright, dim), { at: [0, 0, 0.015] }),
      tint(LEAD, place(leading, { at: [0, 0, 0.025] })),
    ),
  };
}

/** Streaks on a fanlight of this radius, about the origin. */
export const rain = (radius: number): Shape =>
  tint(
    0xe0f0ff,
    ...times(22, (drop) => {
      const [angle, out] = [0.25 + 2.6 * (drop / 22), radius * (0.3 + 0.55 * scatter(drop))];
      return place(
        polygon([
          [-0.008, -0.06],
          [0.008, -0.06],
          [0.025, 0.07],
        ]),
        { at: [Math.cos(angle) * out, Math.sin(angle) * out, 0.035] },
      );
    }),
  );

export function longcaseClock(): Fitting {
  const stage = (width: number, from: number, to: number): Shape =>
    place(block(width, to - from, 0.24, 2), { at: [0, from, 0.12] });
  const onDial = (shape: Shape, z: number): Shape => place(shape, { at: [0, 0.22, z] });
  return {
    solid: join(
      tint(
        WOOD,
        stage(0.42, FLOOR, -0.7),
        stage(0.3, -0.7, 0.02),
        stage(0.42, 0.02, 0.43),
        place(band([0, 0.19], [0, 180], 5), { at: [0, 0.42, 0.23] }),
      ),
      tint(LEAD, pane([-0.09, 0.09], [-0.62, -0.05], 0.245)),
      tint(
        PALETTE.brass,
        onDial(band([0.15, 0.175], [0, 360], 12), 0.25),
        pane([-0.008, 0.008], [-0.45, -0.05], 0.25),
        place(band([0, 0.065], [0, 360], 8), { at: [0, -0.48, 0.255] }),
      ),
    ),
    lit: join(
      tint(0xffecc0, onDial(band([0, 0.15], [0, 360], 12), 0.25)),
      tint(LEAD, onDial(join(spokes([90], [0, 0.09], 0.012), spokes([122], [0, 0.135], 0.008)), 0.26)),
    ),
  };
}

/** The porter's desk, under a board of keys with a few gone. */
export function porterDesk(): Shape {
  const key = join(
    band([0.014, 0.034], [0, 360], 4),
    polygon([
      [-0.009, -0.03],
      [-0.009, -0.16],
      [0.04, -0.16],
      [0.009, -0.11],
      [0.009, -0.03],
    ]),
  );
  const keys = times(18, (hook) =>
    scatter(hook + 4) < 0.2
      ? []
      : place(key, { at: [((hook % 6) - 2.5) * 0.18, 0.5 - Math.floor(hook / 6) * 0.25, 0.04] }),
  );
  return join(
    tint(
      WOOD,
      place(block(1.26, 0.92, 0.04), { at: [0, -0.27, 0] }),
      place(block(1.3, 0.58, 0.42, 2), { at: [0, FLOOR, 0.5] }),
    ),
    tint(0x1c4a48, pane([-0.57, 0.57], [-0.21, 0.59], 0.03, 2)),
    tint(MARBLE, place(block(1.4, 0.04, 0.5), { at: [0, -0.47, 0.5] })),
    tint(
      0xffd880,
      ...keys.flat(),
      place(
        lathe(
          [
            [0.07, 0],
            [0.05, 0.06],
            [0, 0.09],
          ],
          6,
        ),
        { at: [0.35, -0.43, 0.58] },
      ),
    ),
    tint(PALETTE.brass, place(turned(5, [0.07, 0], [0.015, 0.04], [0.015, 0.24]), { at: [-0.4, -0.43, 0.55] })),
  );
}

/** It stands on the origin. */
export function palm(): Shape {
  const fronds = times(7, (index) => {
    const side = (index - 3) / 3;
    return leaf(
      [0, 0.3, 0],
      [side * 0.12, 1.25 - 0.2 * Math.abs(side), 0.02],
      [side * 0.36, 1.3 - 0.62 * side ** 2, 0.14],
      0.06,
      6,
      0.5,
    );
  });
  return join(
    tint(0x3c9a5c, bothSides(join(...fronds))),
    tint(
      PALETTE.brass,
      lathe(
        [
          [0.1, 0],
          [0.19, 0.22],
          [0.15, 0.36],
          [0, 0.33],
        ],
        7,
      ),
    ),
  );
}
