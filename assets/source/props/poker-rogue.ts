import { at, times } from '../../../src/play/lists.ts';
import { ACTS } from '../../../src/tables/poker-rogue/content/acts.ts';
import { MAT_RADIUS } from '../../../src/tables/poker-rogue/view/scene/props.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, join, paint, type Rgba, rgb } from '../kit/shape.ts';
import { lay, lozenge, type Pair, rings } from '../kit/solids.ts';
import { chips } from './chips.ts';
import { deck } from './playing-cards.ts';

const STACKS: readonly Pair[] = [
  [-0.42, 0.68],
  [-0.54, 0.66],
  [-0.36, 0.59],
  [-0.49, 0.56],
];
const CHIP_SCALE = 0.8;
const CHIP_COLOURS = [PALETTE.crimson, 0x2f62c8, 0x24262e, 0xd8a030];

/** Three levels of four stacks, in the order that a growing Pot brings them. */
function pot(): Part[] {
  const colours = CHIP_COLOURS.map((hex) => chips(hex));
  return times(12, (index) => {
    const [stack, level] = [Math.floor(index / 3), index % 3];
    const [x, z] = at(STACKS, stack);
    const shapes = { leather: at(colours, stack) };
    return {
      name: `Chips${index}`,
      at: [x, level * 0.06 * CHIP_SCALE, z],
      turn: [0, index * 37, 0],
      scale: CHIP_SCALE,
      shapes,
    };
  });
}

/** The cloth that this game is played on, in each act's colour, with the lamp's pool of light painted in. */
function mat(hex: number, act: number): Part {
  const gilt = rgb(PALETTE.brass, 0.72);
  const cloth = (light: number): Rgba => rgb(hex, light);
  const line = (radius: number, width: number, light: number): [number, Rgba][] => [
    [radius - width, cloth(light)],
    [radius - width, gilt],
    [radius, gilt],
    [radius, cloth(light)],
  ];
  const field = rings(
    [
      [0, cloth(1.1)],
      [0.4, cloth(0.98)],
      ...line(0.79, 0.006, 0.72),
      ...line(0.885, 0.014, 0.6),
      [MAT_RADIUS, cloth(0.36)],
    ],
    56,
  );
  const studs = paint(around(36, lay(lozenge(0.014, 0.024), [0, 0.001, 0.83])), gilt);
  return { name: `Mat${act}`, at: [0, 0.004, 0], shapes: { baked: join(field, studs) } };
}

export function pokerRogueProps(): Part[] {
  return [
    ...ACTS.map(({ cloth }, index) => mat(Number(cloth.replace('#', '0x')), index + 1)),
    { name: 'Pot', parts: pot() },
    deck(),
  ];
}
