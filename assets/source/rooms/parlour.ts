import { PARLOUR_RIG, type Triple } from '../../../src/stage/light-rig.ts';
import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import { bake, type Light, type Surroundings } from '../kit/bake.ts';
import { withFlanksApart } from '../kit/flanks.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { partBySight } from '../kit/sight.ts';
import { halo } from '../kit/solids.ts';
import {
  backBar,
  CHAIR,
  chair,
  curtain,
  floorboards,
  pilaster,
  rug,
  sconceArm,
  shade,
  sideTable,
} from './furniture.ts';
import { pedestal, tableSilhouette, tableTop } from './table.ts';

export const WALL = -3;
const PILASTERS = [1.45, 3.75];
const BAR = { x: 2.6, width: 1.96 };
export const SIDE_TABLE: Triple = [2.45, 0, -1.35];
const SCONCE_HEIGHT = 0.3;
export const PARLOUR_AMBIENT: Triple = [0.1, 0.15, 0.3];

const at = (shape: Shape, where: Triple): Shape => place(shape, { at: where });
const sconces = PILASTERS.map((x): Triple => [x, SCONCE_HEIGHT, WALL + 0.32]);

export function parlourLights(): Light[] {
  const warm = (where: Triple, strength: number, reach: number): Light[] =>
    [1, -1].map((side) => ({
      at: [side * where[0], where[1], where[2]],
      color: [strength, strength * 0.62, strength * 0.28],
      radius: 0.08,
      reach,
    }));
  return [
    { at: PARLOUR_RIG.lampAt, color: [0.9, 0.7, 0.46], radius: 0.3 },
    ...sconces.flatMap(([x, y, z]) => warm([x, y + 0.1, z + 0.2], 3.4, 0.7)),
    ...warm([SIDE_TABLE[0], 0.1, SIDE_TABLE[2]], 2.2, 0.8),
    ...warm([BAR.x, 0.15, WALL + 0.75], 1.5, 0.8),
  ];
}

type Sighted = ReturnType<typeof partBySight>;

/** The back room, baked. Its two sides mirror each other, so one is stored and shown twice. */
export function furnishings(): { side: Sighted; middle: Sighted } {
  const bar = backBar(BAR.width);
  const { wood, brass } = sideTable();
  const seat = chair();
  const matte = join(at(curtain(0, 1.3, 4), [0, 0, WALL]), at(curtain(3.9, 6.4, 5), [0, 0, WALL]), floorboards(WALL));
  const waxed = join(
    ...PILASTERS.map((x) => at(pilaster(), [x, 0, WALL])),
    at(bar.wood, [BAR.x, 0, WALL]),
    at(wood, SIDE_TABLE),
  );
  const gleaming = join(
    at(join(bar.brass, bar.bottles), [BAR.x, 0, WALL]),
    at(brass, SIDE_TABLE),
    ...sconces.map((where) => at(sconceArm(), where)),
  );
  const shades = join(
    at(shade(0.19, 0.11, 0.2, 10), [SIDE_TABLE[0], -0.04, SIDE_TABLE[2]]),
    ...sconces.map((where) => at(shade(0.115, 0.07, 0.17, 5), where)),
  );

  const blocked = shadowsOf(
    join(pair(join(matte, waxed, gleaming)), at(seat.leather, CHAIR), tableSilhouette(), pedestal()),
  );
  const room: Surroundings = { blocked, lights: parlourLights(), ambient: PARLOUR_AMBIENT };
  const side = join(bake(matte, room), bake(waxed, room, 0.2), bake(gleaming, room, 0.9), shades);
  const middle = join(
    bake(join(rug(), pedestal()), room),
    bake(at(seat.leather, CHAIR), room, 0.06),
    bake(at(seat.brass, CHAIR), room, 0.4),
  );
  // A little inside the table's real outline, which wobbles as it turns.
  const table = place(tableSilhouette(), { scale: [0.93, 0.98, 0.93] });
  return {
    side: partBySight(side, shadowsOf(join(table, at(seat.leather, CHAIR)))),
    middle: partBySight(middle, shadowsOf(table)),
  };
}

/** Only what the seat sees, since a hidden face costs as much to shade as any other. */
export function parlour(): Part[] {
  const { side: right, middle } = furnishings();
  const glowAt = ([x, y, z]: Triple, radius: number): Shape =>
    place(halo(radius, rgb(PALETTE.flame, 0.5, 0), 12), { at: [x, y, z + 0.25], turn: [65, 0, 0] });
  const glow = join(
    glowAt([SIDE_TABLE[0], 0.17, SIDE_TABLE[2]], 0.55),
    ...sconces.map(([x, y, z]) => glowAt([x, y + 0.16, z], 0.42)),
  );
  const side = { shapes: { glow }, parts: withFlanksApart(right.seen) };
  return [
    { name: TABLE_ANCHOR },
    tableTop(),
    { name: 'Middle', shapes: { baked: middle.seen } },
    { name: 'Right', ...side },
    { name: 'Left', ...side, scale: [-1, 1, 1] },
  ];
}
