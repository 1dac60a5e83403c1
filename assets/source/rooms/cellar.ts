import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import type { Part } from '../kit/glb.ts';
import { bakedChair, tableLamp } from './scenery.ts';
import { tableTop } from './table.ts';

export function cellar(): Part[] {
  const baked = bakedChair(
    { blocked: () => false, ambient: [0.1, 0.1, 0.1], lights: [tableLamp([0.9, 0.7, 0.5])] },
    0x3a2a1c,
  );
  return [
    { name: TABLE_ANCHOR },
    tableTop({ felt: 0x4a5a2a, rail: 0x3a2a1c, wood: 0x4a3824 }),
    { name: 'Room', shapes: { baked } },
  ];
}
