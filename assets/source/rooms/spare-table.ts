import { bake, type Light, type Surroundings } from '../kit/bake.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { curve, halo, tube } from '../kit/solids.ts';
import { CHAIR } from './furniture.ts';
import { bakedChair } from './scenery.ts';
import { FLOOR, pedestal, tableSilhouette, tableTop } from './table.ts';

/** White and from several sides, since the room may be of any colour, and the table is seen from all round. */
const LIGHTS: readonly Light[] = [
  { at: [3, 4, 5], color: [1.5, 1.45, 1.35], radius: 1, reach: 30 },
  { at: [-5, 2, 1], color: [0.9, 0.9, 0.9], radius: 1, reach: 30 },
  { at: [2, 3, -7], color: [1.3, 1.3, 1.3], radius: 1, reach: 30 },
];

/** Padded rolls, one above another. They hide the seat, since no one who sits there has legs. */
function armrests(): Shape {
  const roll = (height: number): Shape =>
    tube(curve([0.4, height, 0.1], [0.58, height, 0.3], [0.48, height, 0.72], 8), (along) => (along % 1 ? 0.075 : 0));
  return paint(place(pair(join(...[-0.5, -0.39, -0.28].map(roll))), { at: CHAIR }), rgb(PALETTE.oxblood, 0.8));
}

/** The table and chair that are carried into a room which has none. */
export function spareTable(): Part[] {
  const open: Surroundings = { blocked: () => false, lights: LIGHTS, ambient: [0.75, 0.75, 0.78] };
  const underTable = { ...open, blocked: shadowsOf(tableSilhouette()) };
  // Faint, since the room's own light may cast a shadow too.
  const shadows = join(
    place(halo(1.9, [0, 0, 0, 0.6], 24), { at: [0, FLOOR + 0.02, 0] }),
    place(halo(1.1, [0, 0, 0, 0.35]), { at: [0, FLOOR + 0.02, CHAIR[2] + 0.3] }),
  );
  const baked = join(bake(pedestal(), underTable, 0.08), bakedChair(open), bake(armrests(), open, 0.06));
  return [tableTop(), { name: 'Stand', shapes: { baked, glow: shadows } }];
}
