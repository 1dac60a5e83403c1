import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { bothSides, hoop, tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, lerp, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { arc, block, lathe, lozenge, polygon, surface } from '../kit/solids.ts';
import type { Outfit } from './character.ts';
import { disc } from './garments.ts';
import { fan } from './headwear.ts';
import { panel } from './regalia.ts';
import { leaf, moving, on, rod } from './wear.ts';

// What makes a body into a building, for the House itself.

export const [BRICK, LAMPLIGHT] = [0x784848, 0xffc058];
const [SLATE, STONE, SOOT, FIRE] = [0x4c5888, 0xd8ccb4, 0x120c16, 0xff4820];
const CLOCK: Triple = [0, 0.255, 0.185];
const CHIMNEY = 0.15;

/** Round-headed, and standing on a point. */
const archway = ([x, y, z]: Triple, half: number, height: number): Shape =>
  place(polygon([[-half, 0], [half, 0], ...arc([0, height - half], [half, half], 0, 180, 4)]), { at: [x, y, z] });

/** Tongues of fire that rise from a point. */
const blaze = (where: Triple, height: number): Shape =>
  place(
    paint(
      fan(3, 56, (index) => leaf([0, 0, 0], [0.22, 0.4, 0], [-0.1, index === 1 ? 1.1 : 0.75, 0], 0.1, 7, 0.25)),
      ([, y]) => [1, 0.85 - 0.75 * y, 0.3 - 0.3 * y, 1],
    ),
    { at: where, scale: height },
  );

/** The window frames round the eyes, and a doorway round the mouth. */
export const facade: Outfit = [
  on.face.unlit(
    SOOT,
    pair(panel([0.078, 0.02, 0.0115], 0.002, 0.046)),
    pair(panel([0.078, 0.02, 0.0115], 0.04, 0.003, 2)),
  ),
  on.face.cloth(
    STONE,
    pair(panel([0.078, -0.04, 0.012], 0.052, 0.008, 3)),
    ...times(5, (course) =>
      pair(
        panel([0.146 + 0.006 * (course % 2), -0.15 + course * 0.066, 0.003], 0.016 - 0.006 * (course % 2), 0.024, 2),
      ),
    ),
  ),
];

/** A gable with a clock in it, between two chimneys. */
export const roof: Outfit = [
  on.head.cloth(
    BRICK,
    place(
      polygon([
        [-0.19, 0.16],
        [0.19, 0.16],
        [0, 0.39],
      ]),
      { at: [0, 0, 0.175] },
    ),
    pair(place(block(0.055, 0.24, 0.07), { at: [CHIMNEY, 0.16, -0.02] })),
  ),
  on.head.leather(
    SLATE,
    pair(
      bothSides(
        surface(3, 1, (out, back) => [out * 0.25, 0.41 - 0.36 * out + 0.08 * out ** 2, lerp(0.21, -0.18, back)]),
      ),
    ),
  ),
  on.head.cloth(
    STONE,
    pair(rod([0, 0.405, 0.21], [0.125, 0.245, 0.21], 0.013, 4)),
    pair(rod([0.125, 0.245, 0.21], [0.255, 0.125, 0.21], 0.013, 4)),
    pair(place(block(0.072, 0.022, 0.09), { at: [CHIMNEY, 0.39, -0.02] })),
  ),
  on.head.unlit(0xfff0c8, place(disc([0, 0, 0], 0.066), { at: CLOCK, scale: [0.75, 1, 0.3] })),
  on.head.metal(PALETTE.brass, place(hoop([0, 0, 0], 0.066, 0.009, 12), { at: CLOCK, scale: [0.75, 1, 1] })),
  on.head.unlit(SOOT, place(lozenge(0.007, 0.024), { at: [0, CLOCK[1] + 0.018, 0.196] })),
  moving('spin', CLOCK, on.head.unlit(SOOT, place(lozenge(0.024, 0.007), { at: [0.02, CLOCK[1], 0.198] }))),
];

/** Courses of slates over the shoulders, open at the front. */
function slates(): Shape {
  const courses = times(4, (course) => {
    const rim = (row: number, bearing: number, drop: number): Triple => {
      const reach = 0.12 + row * 0.115;
      return [Math.sin(bearing) * reach, 0.07 - row * 0.052 - drop, Math.cos(bearing) * (0.13 + row * 0.036)];
    };
    const ring = surface(16, 1, (along, up) =>
      rim(
        course + 1.12 * (1 - up),
        lerp(0.2 + 0.13 * course, Math.PI, along ** 1.4),
        up ? 0.012 : 0.022 * (Math.round(along * 16) % 2),
      ),
    );
    return paint(ring, (_, index) => rgb(SLATE, index > 16 ? 0.45 : 1.1 + 0.15 * (index % 2)));
  });
  return pair(join(...courses));
}

const TURRET: Triple = [0.42, -0.12, -0.02];
const onTurrets = (shape: Shape): Shape => pair(place(shape, { at: TURRET }));
const turretWindows = (z: number): Shape => onTurrets(archway([0, 0.12, z], 0.02, 0.09));
const storeys = (z: number): Shape =>
  pair(join(...[-0.25, -0.38].flatMap((y) => [0.115, 0.2].map((x) => archway([x, y, z], 0.022, 0.085)))));
const frontDoor = (z: number): Shape => archway([0, -0.46, z], 0.05, 0.22);

/** A mantle of slates with a turret on each shoulder, over lit storeys and a front door. */
export const wings: Outfit = [
  { spot: 'chest', finish: 'cloth', shape: slates() },
  on.chest.cloth(
    BRICK,
    onTurrets(
      lathe(
        [
          [0.058, 0],
          [0.058, 0.25],
        ],
        8,
      ),
    ),
  ),
  on.chest.leather(
    SLATE,
    onTurrets(
      lathe(
        [
          [0.09, 0.23],
          [0.04, 0.32],
          [0, 0.47],
        ],
        8,
      ),
    ),
  ),
  on.chest.unlit(LAMPLIGHT, turretWindows(0.062)),
  on.front.unlit(LAMPLIGHT, storeys(0.006), frontDoor(0.012)),
  on.front.cloth(STONE, archway([0, -0.46, 0.004], 0.066, 0.24)),
  on.front.unlit(SOOT, panel([0, -0.38, 0.018], 0.003, 0.08), panel([0, -0.3, 0.018], 0.05, 0.004)),
];

/** For its last match, it burns. */
export const ablaze: Outfit = [
  moving('roused', [0, 0.3, 0], { spot: 'head', finish: 'baked', shape: pair(blaze([CHIMNEY, 0.39, -0.02], 0.22)) }),
  moving(
    'roused',
    [0, -0.1, -0.1],
    [
      {
        spot: 'chest',
        finish: 'baked',
        shape: pair(join(blaze([0.27, -0.08, -0.14], 0.52), blaze([0.52, -0.16, -0.12], 0.4))),
      },
      on.chest.unlit(FIRE, turretWindows(0.068)),
    ],
  ),
  moving('roused', [0, -0.3, 0], {
    spot: 'front',
    finish: 'baked',
    shape: tint(FIRE, storeys(0.012), frontDoor(0.016)),
  }),
];
