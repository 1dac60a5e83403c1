import { times } from '../../../src/play/lists.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, paint, place, rgb, type Shape } from '../kit/shape.ts';
import { lathe } from '../kit/solids.ts';

const SIDES = 16;

/** A stack of three. */
export function chips(hex: number): Shape {
  const blank = lathe(
    [
      [0.07, 0],
      [0.07, 0.017],
      [0.07, 0.017],
      [0.05, 0.018],
      [0, 0.018],
    ],
    SIDES,
  );
  const chip = (level: number): Shape =>
    paint(place(blank, { at: [0.006 * Math.sin(level * 4), level * 0.02, 0], turn: [0, level * 50, 0] }), (_, index) =>
      index % 4 === 0 && index < SIDES * 3 ? rgb(PALETTE.porcelain, 0.9) : rgb(hex, 0.85),
    );
  return join(...times(3, chip));
}
