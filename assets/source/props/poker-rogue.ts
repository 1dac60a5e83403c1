import { at, times } from '../../../src/play/lists.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { bump, join, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { ball, block, halo, lathe, lay, lozenge, type Pair } from '../kit/solids.ts';
import { chips } from './chips.ts';
import { figure, onChest } from './figure.ts';
import { EYE_AT, face } from './mask.ts';
import { tint } from './rogues/features.ts';
import { LOOKS, type Look } from './rogues/looks.ts';

const MANTLE: readonly Pair[] = [
  [0.44, 0.2],
  [0.475, 0.33],
  [0.45, 0.43],
  [0.33, 0.5],
  [0.17, 0.555],
  [0.12, 0.61],
];
const STACKS: readonly Pair[] = [
  [-0.6, -0.42],
  [-0.76, -0.34],
  [-0.45, -0.5],
  [-0.68, -0.55],
];
const CHIP_COLOURS = [PALETTE.crimson, 0x2f62c8, 0x24262e, 0xd8a030];

function headOf({ skin, ink, worn, metal }: Look): Part['shapes'] {
  const mask = face(([x, y]) =>
    rgb(skin, 0.86, 1 - 0.4 * bump(Math.abs(x) - EYE_AT[0], 0.05) * bump(y - EYE_AT[1], 0.04)),
  );
  const skull = place(ball(0.15, 8), { at: [0, 0, -0.06], scale: [1, 1.35, 0.6] });
  return {
    leather: join(mask, ...worn),
    baked: tint(0x07080d, skull, ...ink),
    ...(metal && { metal: join(...metal) }),
  };
}

function mantleOf({ mantle }: Look): Part['shapes'] {
  const cloth = place(lathe(MANTLE, 24), { scale: [1, 1, 0.56] });
  const folded = paint(cloth, ([, y], index) => rgb(mantle, y < 0.4 && index % 2 ? 0.72 : 1));
  const clasp = onChest(place(lozenge(0.035, 0.05), { at: [0, 0.36, 0] }), 10);
  return { cloth: folded, metal: tint(PALETTE.brass, clasp) };
}

function sparksOf({ spark }: Look): Part['shapes'] {
  return { glow: pair(place(halo(0.024, rgb(spark, 1.3, 0), 8), { at: [...EYE_AT, 0.125], turn: [90, 0, 0] })) };
}

const shadow = (radius: number): Shape => place(halo(radius, [0, 0, 0, 0.6], 10), { at: [0, 0.007, 0] });

/** Three levels of four stacks, in the order that a growing Pot brings them. */
function pot(): Part[] {
  const colours = CHIP_COLOURS.map((hex) => chips(hex));
  return times(12, (index) => {
    const [stack, level] = [Math.floor(index / 3), index % 3];
    const [x, z] = at(STACKS, stack);
    const shapes = { leather: at(colours, stack), ...(level === 0 && { glow: shadow(0.13) }) };
    return { name: `Chips${index}`, at: [x, level * 0.06, z], turn: [0, index * 37, 0], shapes };
  });
}

function deck(): Part {
  const back = lay(lozenge(0.06, 0.09), [0, 0.054, 0]);
  const leather = join(
    tint(0xe8e0cc, block(0.2, 0.05, 0.28)),
    tint(0x7c1626, place(block(0.176, 0.002, 0.256), { at: [0, 0.05, 0] })),
    tint(PALETTE.brass, back),
  );
  return { name: 'Deck', at: [0.64, 0, -0.42], turn: [0, -22, 0], shapes: { leather, glow: shadow(0.26) } };
}

export function pokerRogueProps(): Part[] {
  const each = (part: string, shapesOf: (look: Look) => Part['shapes']): Part[] =>
    Object.entries(LOOKS).map(([id, look]) => ({ name: `${id} ${part}`, shapes: shapesOf(look) }));
  return [
    ...figure({
      coat: PALETTE.coat,
      gloves: 0xb9ab98,
      head: { parts: [...each('head', headOf), { name: 'Eyes', parts: each('eyes', sparksOf) }] },
      chest: { parts: each('mantle', mantleOf) },
    }),
    ...pot(),
    deck(),
  ];
}
