import { HIPS } from '../cast/torso.ts';
import { bake } from '../kit/bake.ts';
import type { Part } from '../kit/glb.ts';
import { join, lerp, paint, pair, place, rgb } from '../kit/shape.ts';
import { ball, curve, tube } from '../kit/solids.ts';
import { FLOOR } from '../rooms/table.ts';

const [TROUSERS, SHOES] = [0x3a3a4c, 0x241a16];
const [LAP, KNEE] = [-0.42, -0.98];

/** The seat never sees under the table, so the characters end at the hips. These go under whoever sits there. */
export function legs(): Part[] {
  const path = [
    [0.12, LAP, HIPS[2]] as const,
    ...curve([0.17, LAP, KNEE - 0.16], [0.2, LAP, KNEE + 0.02], [0.2, LAP - 0.16, KNEE], 4),
    [0.19, FLOOR + 0.08, KNEE - 0.05] as const,
  ];
  const leg = tube(path, (along) => lerp(0.12, 0.07, along), 10);
  const shoe = place(ball(0.085, 10), { at: [0.2, FLOOR + 0.06, KNEE + 0.03], scale: [0.95, 0.7, 2], turn: [0, 8, 0] });
  const baked = bake(pair(join(paint(leg, rgb(TROUSERS)), paint(shoe, rgb(SHOES)))), {
    blocked: () => false,
    lights: [{ at: [0, 1.5, 0], color: [0.6, 0.55, 0.5], radius: 0.3 }],
    ambient: [0.35, 0.35, 0.38],
  });
  return [{ name: 'Legs', shapes: { baked } }];
}
