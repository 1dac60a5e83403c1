import type { Surroundings } from '../kit/bake.ts';
import { bake } from '../kit/bake.ts';
import type { Part } from '../kit/glb.ts';
import { join, place } from '../kit/shape.ts';
import { halo } from '../kit/solids.ts';
import { bakedChair, tableLamp } from './scenery.ts';
import { FLOOR, pedestal, tableTop } from './table.ts';

/** The table and chair that are carried into a room which has none. */
export function spareTable(): Part[] {
  const room: Surroundings = { blocked: () => false, lights: [tableLamp([0.9, 0.7, 0.46])], ambient: [0.3, 0.3, 0.34] };
  const shadow = place(halo(2.4, [0, 0, 0, 0.85], 24), { at: [0, FLOOR + 0.02, 0] });
  return [
    tableTop(),
    { name: 'Stand', shapes: { baked: join(bake(pedestal(), room), bakedChair(room)), glow: shadow } },
  ];
}
