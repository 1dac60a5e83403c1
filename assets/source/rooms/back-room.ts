import type { Triple } from '../../../src/stage/light-rig.ts';
import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import { bake, type Surroundings } from '../kit/bake.ts';
import { withFlanksApart } from '../kit/flanks.ts';
import type { Part } from '../kit/glb.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, paint, pair, place, rgb, type Shape, smoothstep } from '../kit/shape.ts';
import { partBySight } from '../kit/sight.ts';
import { halo, surface } from '../kit/solids.ts';
import {
  barrel,
  blind,
  brickwork,
  chequers,
  crate,
  NEON,
  neonSuit,
  pendant,
  press,
  WINDOW,
  washing,
} from './back-room-furniture.ts';
import { lampAt, standing } from './building.ts';
import { bakedChair, tableLamp, unshadowed } from './scenery.ts';
import { FLOOR, pedestal, tableSilhouette, tableTop } from './table.ts';

const [WALL, SIDE, FRONT] = [-3, 4.6, 4.1];
const PENDANT: Triple = [2.3, 0.85, -1.05];
const SIGN: Triple = [1.86, -0.22, WALL + 0.08];
const UPHOLSTERY = 0x46301f;

const mirrored = ([x, y, z]: Triple): Triple => [-x, y, z];

const signs = (): Shape =>
  join(place(neonSuit('heart'), { at: mirrored(SIGN) }), place(neonSuit('spade'), { at: SIGN }));

function stock(): Shape {
  const racked = (x: number, y: number): Shape =>
    place(barrel(), { at: [x, FLOOR + y, WALL + 0.05], turn: [90, 0, 0] });
  return join(
    ...[racked(-2.5, 0.32), racked(-3.16, 0.32), racked(-3.82, 0.32), racked(-2.83, 0.88), racked(-3.49, 0.88)],
    standing(barrel(), -2.05, -1.5),
    standing(crate(0.55), -2.75, -1.05, 24),
    standing(press(), 2.4, -1.35, -30),
    standing(crate(0.72), 3.3, -2.45, -8),
    standing(crate(0.52), 3.25, -2.45, 14, 0.72),
    standing(barrel(), 3.35, -1.2),
  );
}

function surroundings(): Surroundings {
  const sign: Triple = [SIGN[0], SIGN[1], WALL + 0.45];
  return {
    blocked: shadowsOf(join(tableSilhouette(), stock())),
    ambient: [0.09, 0.13, 0.17],
    lights: [
      tableLamp([0.42, 0.46, 0.36]),
      ...[PENDANT, mirrored(PENDANT)].map((at) => lampAt(at, [2, 2, 1.25], 1.55)),
      lampAt(mirrored(sign), [3.2, 0.5, 1.7], 0.75),
      lampAt(sign, [0.4, 2, 3.4], 0.75),
    ],
  };
}

/** The floor fades out towards the player and the sides, where the background takes over. */
const intoDark = ([x, , z]: Triple): number => smoothstep(0.7, -1.1, z) * smoothstep(5, 3.6, Math.abs(x));

function furnishings(room: Surroundings): ReturnType<typeof partBySight> {
  const [{ slats, frame }, { enamel, bulb }] = [blind(), pendant()];
  const onWall = (shape: Shape): Shape => place(shape, { at: [0, 0, WALL] });
  const bricks = brickwork(SIDE, 0.46, (x, y) => Math.abs(x) > WINDOW.half - 0.05 || y < WINDOW.sill);
  const notes = pair(washing([0.85, 0.5, -2.7], [3.9, 0.95, -2.5], 9));
  const all = join(
    bake(join(chequers(FLOOR, intoDark), pedestal()), room),
    bake(join(onWall(join(bricks, frame)), stock(), notes), unshadowed(room), 0.06),
    bakedChair(unshadowed(room), UPHOLSTERY),
    onWall(slats),
    pair(place(join(enamel, bulb), { at: PENDANT })),
    signs(),
  );
  // Smaller than the table, so that a camera that leans in finds no holes behind it.
  return partBySight(all, shadowsOf(place(tableSilhouette(), { scale: 0.8 })));
}

/** A counterfeiters' storeroom, lit by neon. It has only what the seat sees. */
export function backRoom(): Part[] {
  const glare = (hex: number, [x, y, z]: Triple): Shape =>
    place(halo(0.5, rgb(hex, 0.5, 0), 10), { at: [x, y, z + 0.04], turn: [90, 0, 0] });
  const beam = paint(
    surface(2, 1, (across, up) => [(across - 0.5) * (1.3 - 0.76 * up), up - 1, 0.05]),
    ([x, y]) => rgb(0xd8ffc0, y < -0.5 ? 0 : x === 0 ? 0.3 : 0.1, 0),
  );
  // The haze dims all that is as far off as the wall, so the tubes add their light a second time.
  const tubes = paint(place(signs(), { at: [0, 0.006, 0.012] }), ([x]) => rgb(x < 0 ? NEON.pink : NEON.blue, 1, 0));
  const glow = join(
    tubes,
    glare(NEON.pink, mirrored(SIGN)),
    glare(NEON.blue, SIGN),
    pair(place(beam, { at: PENDANT })),
  );
  return [
    { name: TABLE_ANCHOR },
    tableTop({ felt: 0x1c5a68, rail: UPHOLSTERY, wood: 0x5a4226 }),
    { name: 'Room', shapes: { glow }, parts: withFlanksApart(furnishings(surroundings()).seen) },
  ];
}

/** The rest, for when the camera leaves the seat. */
export function backRoomWings(): Part[] {
  const room = surroundings();
  const walls = join(
    pair(place(brickwork((FRONT - WALL) / 2, 0.5), { at: [SIDE, 0, (FRONT + WALL) / 2], turn: [0, -90, 0] })),
    place(brickwork(SIDE, 0.6), { at: [0, 0, FRONT], turn: [0, 180, 0] }),
  );
  // Just over the floor that fades out.
  const floor = chequers(FLOOR + 0.012, () => 1);
  return [
    {
      name: 'Room',
      shapes: { baked: join(furnishings(room).unseen, bake(floor, room), bake(walls, unshadowed(room))) },
    },
  ];
}
