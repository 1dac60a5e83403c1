import { times } from '../../../src/play/lists.ts';
import { bake, type Light, type Surroundings } from '../kit/bake.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, lerp, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { surface } from '../kit/solids.ts';
import { curtain, pilaster, RUG_RADIUS, sconceArm, shade, sideTable } from './furniture.ts';
import { furnishings, PARLOUR_AMBIENT, parlourLights, SIDE_TABLE, WALL } from './parlour.ts';
import { aura, chairFrame, sector, unshadowed } from './scenery.ts';
import { FLOOR, tableSilhouette } from './table.ts';

const [SIDE, FRONT] = [4.2, 3.9];
const SCONCES = [-0.6, 1.9];
/** Just over the parlour's own floor, which fades to black where the seat stops seeing it. */
const OVER = FLOOR + 0.018;

function floor(): Shape {
  const boards = times(10, (index) =>
    paint(
      surface(1, 16, (across, up) => [((index + across) * SIDE) / 10, OVER, lerp(FRONT, WALL - 0.2, up)]),
      rgb(0x2f3650, 1 + 0.1 * Math.sin(index * 2.6)),
    ),
  );
  const band = (inner: number, outer: number, hex: number, rows = 1): Shape =>
    paint(sector([0, 180], [inner, outer], OVER + 0.008, 24, rows), rgb(hex));
  return join(
    ...boards,
    band(0.5, 2.04, 0x24305a, 5),
    band(2.04, 2.065, 0x8a7442),
    band(2.065, RUG_RADIUS - 0.03, 0x45161f),
    band(RUG_RADIUS - 0.03, RUG_RADIUS, 0x8a7442),
  );
}

/** All of the parlour that the seat cannot see. It is loaded only when the camera leaves the seat. */
export function parlourWings(): Part[] {
  const onSideWall = (shape: Shape, z: number, y = 0, out = 0): Shape =>
    place(shape, { at: [SIDE - out, y, z], turn: [0, -90, 0] });
  const walls = join(
    onSideWall(curtain(WALL, FRONT, 17), 0),
    place(curtain(-SIDE, 0, 10), { at: [0, 0, FRONT], turn: [0, 180, 0] }),
    ...SCONCES.flatMap((z) => [onSideWall(pilaster(), z), onSideWall(sconceArm(), z, 0.3, 0.32)]),
  );
  const sconces = SCONCES.map(
    (z): Light => ({ at: [SIDE - 0.55, 0.4, z], color: [4, 2.5, 1.1], radius: 0.08, reach: 0.9 }),
  );
  const room: Surroundings = {
    blocked: shadowsOf(join(tableSilhouette(), pair(place(sideTable().wood, { at: SIDE_TABLE })))),
    lights: [...parlourLights(), ...sconces],
    ambient: PARLOUR_AMBIENT,
  };
  const furnished = furnishings();
  const side = {
    baked: join(
      furnished.side.unseen,
      bake(floor(), room),
      bake(walls, unshadowed(room)),
      ...SCONCES.map((z) => onSideWall(shade(0.115, 0.07, 0.17, 5), z, 0.3, 0.32)),
    ),
    glow: join(...SCONCES.map((z) => aura([SIDE - 0.4, 0.42, z], 0.42, rgb(PALETTE.flame, 0.4, 0)))),
  };
  return [
    { name: 'Middle', shapes: { baked: join(furnished.middle.unseen, bake(chairFrame(), unshadowed(room))) } },
    { name: 'Right', shapes: side },
    { name: 'Left', shapes: side, scale: [-1, 1, 1] },
  ];
}
