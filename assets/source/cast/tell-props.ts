import { bothSides, tint } from '../kit/ornaments.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, paint, place, rgb, type Shape } from '../kit/shape.ts';
import type { Skinned } from '../kit/skinned.ts';
import { lathe, rings, surface } from '../kit/solids.ts';

// These are larger than life and unlit, so that the tells that use them show on a phone.

const chip = paint(
  lathe(
    [
      [0, -0.012],
      [0.05, -0.012],
      [0.05, -0.012],
      [0.08, -0.012],
      [0.08, 0.012],
      [0.05, 0.012],
      [0.05, 0.012],
      [0, 0.012],
    ],
    12,
  ),
  (_, index) => rgb(index >= 24 && index < 72 && index % 3 === 0 ? PALETTE.porcelain : PALETTE.crimson),
);

function card(degrees: number, depth: number): Shape {
  const sheet = (inset: number, z: number): Shape =>
    surface(1, 1, (across, up) => [(across * 2 - 1) * (0.075 - inset), inset + up * (0.21 - 2 * inset), z]);
  const back = join(tint(0xd8cfb8, bothSides(sheet(0, 0))), tint(0xa01c2c, sheet(0.012, 0.004)));
  return place(back, { at: [0, 0, depth], turn: [0, 0, degrees] });
}

const ripple = rings(
  [
    [0.13, rgb(0, 0, 0)],
    [0.16, rgb(0xffe0a0, 0.9, 0)],
    [0.19, rgb(0, 0, 0)],
  ],
  16,
);

/** `front` is how far the chest stands out. */
export function tellProps(front: number): Pick<Skinned, 'bones' | 'pieces'> {
  return {
    bones: [
      { name: 'chip', parent: 'rightHand', at: [0, -0.075, 0.12] },
      { name: 'cards', parent: 'chest', at: [0, -0.21, front + 0.27], turn: [-20, 0, 0] },
      { name: 'ripple', parent: 'root', at: [0.42, 0.012, -0.58] },
    ],
    pieces: [
      { finish: 'baked', bone: 'chip', shape: place(chip, { scale: 1.2 }) },
      { finish: 'baked', bone: 'cards', shape: place(join(card(22, 0), card(-18, 0.012)), { scale: 1.15 }) },
      { finish: 'glow', bone: 'ripple', shape: ripple },
    ],
  };
}
