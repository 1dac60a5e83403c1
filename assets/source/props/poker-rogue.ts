import { at, times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { ACTS } from '../../../src/tables/poker-rogue/content/acts.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, bump, join, paint, pair, place, type Rgba, rgb, type Shape, warp } from '../kit/shape.ts';
import { arc, ball, halo, lathe, lay, lozenge, type Pair, rings, tube } from '../kit/solids.ts';
import { chips } from './chips.ts';
import { figure, onChest } from './figure.ts';
import { EYE_AT, face } from './mask.ts';
import { deck } from './playing-cards.ts';
import { tint } from './rogues/features.ts';
import { LOOKS, type Look } from './rogues/looks.ts';
import { shadow } from './stops/pieces.ts';

const MANTLE: readonly Pair[] = [
  [0.5, 0.3],
  [0.465, 0.39],
  [0.4, 0.455],
  [0.3, 0.505],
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

/** A short cape that falls to a point on the chest. */
function mantleOf({ mantle }: Look): Part['shapes'] {
  const drape = (shape: Shape): Shape =>
    warp(shape, ([x, y, z]) => [x, y - Math.max(0, 0.55 - y) * 0.9 * Math.max(0, 1 - Math.abs(x) / 0.46), z * 0.56]);
  const cloth = paint(lathe(MANTLE, 24), ([, y], index) => rgb(mantle, y < 0.45 && index % 2 ? 0.7 : 1));
  const [radius, height] = at(MANTLE, 0);
  const hem = arc([0, 0], [radius, radius], 0, 180, 12).map(([x, z]): Triple => [x, height, z]);
  const clasp = onChest(place(lozenge(0.035, 0.05), { at: [0, 0.27, 0] }), 13);
  return { cloth: drape(cloth), metal: tint(PALETTE.brass, clasp, drape(tube(hem, () => 0.009, 4))) };
}

function sparksOf({ spark }: Look): Part['shapes'] {
  return { glow: pair(place(halo(0.024, rgb(spark, 1.3, 0), 8), { at: [...EYE_AT, 0.125], turn: [90, 0, 0] })) };
}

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
    [[0, cloth(1.1)], [0.4, cloth(0.98)], ...line(0.79, 0.006, 0.72), ...line(0.885, 0.014, 0.6), [0.985, cloth(0.36)]],
    56,
  );
  const studs = paint(around(36, lay(lozenge(0.014, 0.024), [0, 0.001, 0.83])), gilt);
  return { name: `Mat${act}`, at: [0, 0.004, 0], shapes: { baked: join(field, studs) } };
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
    ...ACTS.map(({ cloth }, index) => mat(Number(cloth.replace('#', '0x')), index + 1)),
    ...pot(),
    deck(),
  ];
}
