import type { Triple } from '../../../src/stage/light-rig.ts';
import { bake, type Surroundings } from '../kit/bake.ts';
import { tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { ball, block, type Pair } from '../kit/solids.ts';
import { chequers } from './back-room-furniture.ts';
import { along, band, glare, type Interior, lampAt, standing, threeWalls } from './building.ts';
import {
  door,
  type Fitting,
  GILT,
  longcaseClock,
  overArch,
  palm,
  paperedWall,
  porterDesk,
  portrait,
  rain,
  STAIR,
  stair,
} from './foyer-furniture.ts';
import { shade } from './furniture.ts';
import { tableLamp, unshadowed } from './scenery.ts';
import { FLOOR, tableSilhouette } from './table.ts';

const [WALL, CORNER, SIDE] = [-2.7, 2.2, 3.7];
/** Half the length of the walls that cut the two far corners. */
const CANT = (SIDE - CORNER) / Math.SQRT2;
const [DOOR_X, DOOR_SPRING, FOOT] = [1.19, 0.27, -2.2];
const GLOBE: Triple = [STAIR.half + 0.02, -0.01, FOOT + 0.06];
const DESK_LAMP: Triple = [-2.84, -0.12, -1.28];
const LIGHTS = {
  amber: [0xffffe0, 0xffbc50],
  jade: [0xf0fff8, 0x60f0d0],
  street: [0x90b8ff, 0x3050c0],
} satisfies Record<string, Pair>;

const onWall = (shape: Shape, x: number): Shape => place(shape, { at: [x, 0, WALL] });
const onCant = (shape: Shape, side: number): Shape =>
  place(shape, { at: [(side * (CORNER + SIDE)) / 2, 0, WALL + (SIDE - CORNER) / 2], turn: [0, -45 * side, 0] });

function furnishings(room: Surroundings): Shape {
  const fitted =
    ({ solid, lit }: Fitting): ((put: (shape: Shape) => Shape) => Shape) =>
    (put) =>
      join(put(lit), bake(put(solid), unshadowed(room), 0.1));
  const opening = STAIR.half + 0.02;
  const archway = join(
    place(band([opening, opening + 0.1], [0, 180], 10, 0.05), { at: [0, 0.55, 0] }),
    pair(place(block(0.1, 0.55 - FLOOR, 0.1, 3), { at: [opening + 0.05, FLOOR, 0] })),
  );
  const besideStair = join(
    paperedWall([opening + 0.1, DOOR_X - 0.33]),
    place(overArch(0.33, DOOR_SPRING), { at: [DOOR_X, 0, 0] }),
    paperedWall([DOOR_X + 0.33, CORNER]),
  );
  const plain = join(
    place(stair(), { at: [0, 0, FOOT] }),
    onWall(join(tint(GILT, archway), overArch(opening + 0.1, 0.55)), 0),
    onCant(porterDesk(), -1),
    standing(palm(), -1.88, WALL + 0.3),
    pair(join(onWall(besideStair, 0), onCant(paperedWall([-CANT, CANT]), 1))),
  );
  const globe = paint(place(ball(0.075, 8), { at: GLOBE }), ([, y]) => rgb(0xffe8b8, 1.25 + 3 * (GLOBE[1] - y)));
  return join(
    pair(globe),
    place(shade(0.15, 0.08, 0.16, 5), { at: [DESK_LAMP[0], -0.22, DESK_LAMP[2]] }),
    fitted(door(0.25, -0.66, DOOR_SPRING, LIGHTS.amber))((shape) => onWall(shape, -DOOR_X)),
    fitted(door(0.25, -0.66, DOOR_SPRING, LIGHTS.jade))((shape) => onWall(shape, DOOR_X)),
    fitted(door(0.6, -0.1, -0.05, LIGHTS.street))((shape) => onCant(shape, 1)),
    onCant(place(rain(0.6), { at: [0, -0.05, 0] }), 1),
    fitted(longcaseClock())((shape) => onWall(shape, 1.88)),
    bake(plain, unshadowed(room), 0.1),
  );
}

/** The entrance hall at night: a great stair behind the host, and a lit door on either hand. */
export const FOYER: Interior = {
  livery: { felt: 0x5c1a34, rail: 0x2c1c28, wood: PALETTE.mahogany },
  surroundings: () => ({
    blocked: shadowsOf(tableSilhouette()),
    ambient: [0.17, 0.11, 0.17],
    lights: [
      tableLamp([0.55, 0.42, 0.3]),
      ...[-1, 1].map((side) => lampAt([side * GLOBE[0], 0.15, GLOBE[2] + 0.1], [1.4, 1, 0.55], 0.65)),
      lampAt([0, 1.2, -3.2], [2.2, 1.5, 0.85], 1),
      lampAt([-DOOR_X - 0.1, -0.3, WALL + 0.55], [1.3, 0.7, 0.2], 0.8),
      lampAt([DOOR_X + 0.1, -0.3, WALL + 0.55], [0.3, 1, 0.85], 0.8),
      lampAt([DESK_LAMP[0] + 0.25, 0.15, DESK_LAMP[2]], [3.2, 2.1, 1], 0.85),
      lampAt([2.45, 0.1, -1.45], [0.6, 1, 2.4], 0.95),
    ],
  }),
  floor: chequers,
  furnishings,
  glow: () =>
    join(
      pair(glare(PALETTE.flame, [GLOBE[0], GLOBE[1] + 0.06, GLOBE[2] + 0.1], 0.22)),
      glare(PALETTE.flame, [DESK_LAMP[0] + 0.1, -0.02, DESK_LAMP[2] + 0.2], 0.34),
    ),
  enclosure: (room) =>
    bake(
      threeWalls((half) => join(paperedWall([-half, half]), along(half, portrait())), SIDE, WALL + SIDE - CORNER),
      { ...room, ambient: [0.5, 0.36, 0.36] },
    ),
};
