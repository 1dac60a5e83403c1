import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import type { Part } from '../kit/glb.ts';
import { bakedChair, tableLamp } from './scenery.ts';
import { tableTop } from './table.ts';

export function clockTower(): Part[] {
  const baked = bakedChair(
    { blocked: () => false, ambient: [0.1, 0.1, 0.1], lights: [tableLamp([0.9, 0.7, 0.5])] },
    0x1c2030,
  );
  return [
    { name: TABLE_ANCHOR },
    tableTop({ felt: 0x2c2c68, rail: 0x1c2030, wood: 0x30283a }),
    { name: 'Room', shapes: { baked } },
  ];
}
