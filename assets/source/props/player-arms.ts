import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { occlude } from '../kit/bake.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, paint, place, rgb, type Shape, smoothstep, warp } from '../kit/shape.ts';
import { ball, curve, lathe, type Pair, tube } from '../kit/solids.ts';

const [KID, VELVET] = [0xe9dcc4, 0x17664c];
const PLEATS = 9;

function digit(path: readonly Triple[], radius: number): Shape {
  const ends = [path[0], path.at(-1)].map((at) => place(ball(radius, 6), { at }));
  return join(
    tube(path, () => radius, 6),
    ...ends,
  );
}

/** A right hand, closed on a grip that rises along Y. Its knuckles are towards +Z, and its back towards -X. */
function fist(): Shape {
  const finger = (index: number): Shape => {
    const [y, size] = [0.052 - index * 0.035, index === 3 ? 0.88 : 1];
    const curl: Triple[] = [
      [-0.046, y, 0.022],
      [-0.022, y, 0.052 * size],
      [0.02, y - 0.002, 0.05 * size],
      [0.044, y - 0.004, 0.016],
      [0.036, y - 0.006, -0.018],
    ];
    return digit(curl, 0.0195 * size);
  };
  const hand = join(
    ...times(4, finger),
    digit(curve([-0.008, 0.035, -0.07], [0.035, 0.085, -0.06], [0.046, 0.066, 0.004], 4), 0.022),
    place(ball(1, 10), { at: [-0.034, 0, -0.03], scale: [0.038, 0.076, 0.076] }),
    place(ball(0.05, 8), { at: [-0.018, -0.006, -0.075] }),
  );
  const glove = paint(place(hand, { scale: 1.15 }), rgb(KID));
  return occlude(glove, shadowsOf(glove), 0.04);
}

/** From the wrist at the origin, along +Y: a gauntlet's cuff, lace, and a slashed sleeve that runs out of sight. */
function sleeve(): Shape {
  const turned = (profile: readonly Pair[], pleat = 0): Shape =>
    warp(lathe(profile, PLEATS * 2), ([x, y, z]) => {
      const swell = 1 + pleat * Math.cos(Math.atan2(z, x) * PLEATS);
      return [x * swell, y, z * swell];
    });
  const cuff = turned([
    [0.03, -0.02],
    [0.048, 0],
    [0.054, 0.05],
    [0.08, 0.16],
  ]);
  const braid = turned([
    [0.078, 0.145],
    [0.088, 0.16],
    [0.08, 0.178],
    [0.05, 0.17],
  ]);
  const lace = turned(
    [
      [0.07, 0.17],
      [0.088, 0.225],
      [0.05, 0.23],
    ],
    0.12,
  );
  const forearm = turned(
    [
      [0.055, 0.2],
      [0.082, 0.3],
      [0.098, 0.46],
      [0.08, 0.6],
    ],
    0.04,
  );
  const garter = turned([
    [0.08, 0.575],
    [0.094, 0.6],
    [0.08, 0.63],
  ]);
  const puff = turned(
    [
      [0.075, 0.62],
      [0.135, 0.72],
      [0.165, 0.92],
      [0.15, 1.3],
      [0.14, 2.8],
    ],
    0.07,
  );
  // It passes out of the lamp's light before it passes under the HUD.
  const lightAt = (y: number): number => 1 - 0.8 * smoothstep(0.6, 1.3, y);
  return join(
    paint(cuff, rgb(KID, 0.9)),
    paint(join(braid, garter), rgb(PALETTE.brass)),
    paint(lace, (_, index) => rgb(PALETTE.porcelain, index % 2 ? 0.7 : 1)),
    paint(forearm, (_, index) => rgb(VELVET, index % 2 ? 0.8 : 1.15)),
    paint(puff, ([, y], index) => rgb(index % 2 ? PALETTE.brass : VELVET, (index % 2 ? 0.55 : 1.1) * lightAt(y))),
  );
}

/** The player's own two arms, as they are seen from the seat. */
export function playerArms(): Part[] {
  const [right, cloth] = [fist(), sleeve()];
  return [
    { name: 'SwordFist', shapes: { leather: right } },
    { name: 'OffFist', shapes: { leather: place(right, { scale: [-1, 1, 1] }) } },
    { name: 'SwordSleeve', shapes: { cloth } },
    { name: 'OffSleeve', shapes: { cloth } },
  ];
}
