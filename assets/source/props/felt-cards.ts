import { times } from '../../../src/play/lists.ts';
import type { Part } from '../kit/glb.ts';
import { join, paint, pair, place, rgb, type Shape } from '../kit/shape.ts';
import { arc, lay, type Pair, polygon } from '../kit/solids.ts';

// The cards that are laid on the felt. Each is drawn as its right half, so that a disguise can be torn in two.

export const CARD = { halfWidth: 0.18, halfHeight: 0.25 };
const [IVORY, GILT] = [0xf3e6c8, 0xe8c170];
const LAYER = 0.0012;
const TEETH = 10;

/** An outline from pairs of coordinates, in hundredths. */
export function outline(...numbers: readonly number[]): Pair[] {
  return times(
    numbers.length / 2,
    (index): Pair => [(numbers[2 * index] ?? 0) / 100, (numbers[2 * index + 1] ?? 0) / 100],
  );
}

const SHIELD = outline(0, -16, 7, -10, 10.5, -1, 10.5, 12, 5, 13, 0, 16);
const smaller = (points: readonly Pair[], share: number): Pair[] => points.map(([x, y]) => [x * share, y * share]);
const halfDisc = (width: number, height: number): Pair[] => arc([0, 0], [width, height], -90, 90, 8);

/** A colour, and outlines that are filled in turn with ivory and with that colour. */
const FACES = {
  attack: [0xa8202e, outline(0, -19, 3, -17, 1.5, -15, 1.5, -9.5, 9, -10, 9, -6, 3, -6, 3, 13, 0, 20)],
  defend: [0x1f5aa8, SHIELD, smaller(SHIELD, 0.78), smaller(SHIELD, 0.5)],
  'weak-defend': [0x2c7a5c, halfDisc(0.085, 0.1), halfDisc(0.06, 0.072), halfDisc(0.028, 0.034)],
  'insight-card': [0x14788c, outline(0, -9, 7, -7, 13, 0, 7, 7, 0, 9), halfDisc(0.055, 0.07), halfDisc(0.02, 0.028)],
  back: [0x2a1f55, outline(0, -19, 12, 0, 0, 19), outline(0, -16, 10, 0, 0, 16), outline(0, -6, 4, 0, 0, 6)],
  bluff: [
    0x8a35c0,
    outline(0, -1, 3, -7, 9, -8, 13, -2, 13.5, 12, 8, 6.5, 0, 5),
    outline(3, 0, 6, -3.5, 9.5, -2.5, 10.5, 2.5, 6, 2.5),
  ],
} as const satisfies Record<string, readonly [number, ...Pair[][]]>;

/** Half a card. The two halves' teeth interlock when `teeth` is 1 for one and -1 for the other. */
function half([color, ...emblem]: (typeof FACES)[keyof typeof FACES], teeth: number): Shape {
  const plate = (inset: number): Pair[] => {
    const [x, y] = [CARD.halfWidth - inset, CARD.halfHeight - inset];
    const rip = times(TEETH + 1, (step): Pair => [teeth * (step % 2 ? 0.014 : -0.014), y - (2 * y * step) / TEETH]);
    return [[x - 0.02, -y], [x, 0.02 - y], [x, y - 0.02], [x - 0.02, y], ...rip];
  };
  const inks: (readonly [readonly Pair[], number])[] = [
    [plate(0), IVORY],
    [plate(0.014), GILT],
    [plate(0.022), color],
    ...emblem.map((points, index) => [points, index % 2 ? color : IVORY] as const),
  ];
  return join(
    ...inks.map(([points, ink], layer) =>
      paint(lay(polygon(points), [0, layer * LAYER, 0]), ([, , z]) => rgb(ink, 0.95 - 0.5 * z)),
    ),
  );
}

const whole = (face: keyof typeof FACES): Part['shapes'] => ({ baked: pair(half(FACES[face], 0)) });
const halves = (face: keyof typeof FACES): Record<'Left' | 'Right', Part['shapes']> => ({
  Left: { baked: place(half(FACES[face], -1), { scale: [-1, 1, 1] }) },
  Right: { baked: half(FACES[face], 1) },
});

const WHOLE = { bluff: whole('bluff'), 'weak-defend': whole('weak-defend'), 'insight-card': whole('insight-card') };
const BACK = { baked: place(pair(half(FACES.back, 0)), { turn: [0, 0, 180] }) };
const DISGUISES = { attack: halves('attack'), defend: halves('defend') };

/** Every face that one side's card can show. Attack and Defend lie over the bluff's, in two halves. */
export function feltCard(side: string): Part[] {
  const torn = (edge: 'Left' | 'Right'): Part => ({
    name: `${side}Card${edge}`,
    at: [0, 7 * LAYER, 0],
    parts: Object.entries(DISGUISES).map(([face, shapes]) => ({
      name: `${side} ${face} ${edge}`,
      shapes: shapes[edge],
    })),
  });
  return [
    ...Object.entries(WHOLE).map(([face, shapes]) => ({ name: `${side} ${face}`, shapes })),
    { name: `${side}CardBack`, shapes: BACK },
    torn('Left'),
    torn('Right'),
  ];
}
