import { TABLE_ANCHOR } from '../../../src/stage/room.ts';
import type { Part } from '../kit/glb.ts';
import { bakedChair, tableLamp } from './scenery.ts';
import { tableTop } from './table.ts';

export function foyer(): Part[] {
  const baked = bakedChair(
    { blocked: () => false, ambient: [0.1, 0.1, 0.1], lights: [tableLamp([0.9, 0.7, 0.5])] },
    0x3a2418,
  );
  return [
    { name: TABLE_ANCHOR },
    tableTop({ felt: 0x6a2038, rail: 0x3a2418, wood: 0x4a3022 }),
    { name: 'Room', shapes: { baked } },
  ];
}
