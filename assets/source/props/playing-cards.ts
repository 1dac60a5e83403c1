import type { Part } from '../kit/glb.ts';
import { tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, place, type Shape } from '../kit/shape.ts';
import { block, lay, lozenge } from '../kit/solids.ts';
import { shadow } from './stops/pieces.ts';

const [WIDTH, DEPTH] = [0.24, 0.335];
const IVORY = 0xf2ead6;

/** Cards of this thickness, face down. */
function backs(thickness: number): Shape {
  return join(
    tint(IVORY, block(WIDTH, thickness, DEPTH)),
    tint(0x7c1626, place(block(WIDTH - 0.03, 0.002, DEPTH - 0.03), { at: [0, thickness, 0] })),
    tint(PALETTE.brass, lay(lozenge(0.07, 0.11), [0, thickness + 0.004, 0])),
  );
}

export function deck(): Part {
  const shapes = { leather: backs(0.06), glow: shadow(0.31) };
  return { name: 'Deck', at: [0.64, 0, -0.42], turn: [0, -22, 0], scale: 0.84, shapes };
}
