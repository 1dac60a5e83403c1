import { times } from '../../../src/play/lists.ts';
import { SIDES } from '../../../src/play/rules.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { MAX_WILL } from '../../../src/tables/bluff-and-blade/rules/types.ts';
import { CARD_PLACES, MAT_RADIUS } from '../../../src/tables/bluff-and-blade/view/card-places.ts';
import type { Part } from '../kit/glb.ts';
import { letter } from '../kit/lettering.ts';
import { PALETTE } from '../kit/palette.ts';
import { join, paint, place, rgb, type Shape } from '../kit/shape.ts';
import { arc, halo, lathe, lay, lozenge, type Pair, polygon } from '../kit/solids.ts';
import { underLamp } from '../rooms/table.ts';
import { CARD, feltCard } from './felt-cards.ts';

const MAT = { radius: MAT_RADIUS, color: 0x3b2f72, height: 0.005 };
const OVER_MAT = 0.011;
const CANDLE_HEIGHT = 0.085;
const GILT = 0xd9c584;

/** Stands a shape that faces up so that it faces the player's seat. */
const facingSeat = (shape: Shape, at: Triple = [0, 0, 0]): Shape => place(shape, { turn: [57, 0, 0], at });

const box = (x: number, y: number): Pair[] => [
  [-x, -y],
  [x, -y],
  [x, y],
  [-x, y],
];

/** A duelling ground over the felt: a harlequin cloth with a place for each side's card. */
function mat(): Shape {
  const ring = (radii: readonly number[], lift: number): Shape =>
    lathe(
      radii.map((radius): Pair => [radius, MAT.height + lift]),
      48,
    );
  const diamonds = times(
    121,
    (cell): Triple => [((cell % 11) - 5) * 0.15, MAT.height + 0.0015, (Math.floor(cell / 11) - 5) * 0.22],
  )
    .filter(([x, , z]) => Math.hypot(x, Math.abs(z) + 0.1) < 0.81 && Math.hypot(Math.abs(x) + 0.07, z) < 0.81)
    .map((at) => lay(lozenge(0.075, 0.11), at));
  const frame = (margin: number): Pair[] => box(CARD.halfWidth + margin, CARD.halfHeight + margin);
  const atCard = (shape: Shape, lift: number): Shape =>
    join(...Object.values(CARD_PLACES).map(([x, , z]) => lay(shape, [x, MAT.height + lift, z])));
  const gilding = join(
    ring([MAT.radius, MAT.radius - 0.014], 0.0015),
    ring([0.825, 0.819], 0.0015),
    atCard(polygon(frame(0.012), [frame(0.005)]), 0.0045),
    atCard(polygon(arc([0, 0], [0.05, 0.075], 0, 270, 3), [arc([0, 0], [0.04, 0.06], 0, 270, 3)]), 0.0045),
  );
  return join(
    paint(ring([MAT.radius, 0.65, 0.45, 0.25, 0], 0), underLamp(MAT.color)),
    paint(join(...diamonds), underLamp(MAT.color, 1.2)),
    paint(atCard(polygon(frame(0.008)), 0.003), underLamp(MAT.color, 0.72)),
    paint(gilding, underLamp(GILT, 0.95)),
  );
}

/** The player's Will: a candle for each point that it can hold. */
function candles(): Part[] {
  const spots = times(MAX_WILL, (index): Triple => {
    const angle = (index - (MAX_WILL - 1) / 2) * 0.21;
    return [0.8 * Math.sin(angle), OVER_MAT, 0.8 * Math.cos(angle)];
  });
  const atEach = (shape: Shape): Shape => join(...spots.map((at) => place(shape, { at })));
  const holder = lathe([...arc([0.046, 0.008], [0.012, 0.012], -60, 150, 3), [0.02, 0.01]], 12);
  const wax = lathe(
    [
      [0.025, 0],
      [0.025, CANDLE_HEIGHT],
      [0.025, CANDLE_HEIGHT],
      [0.005, CANDLE_HEIGHT - 0.004],
      [0, CANDLE_HEIGHT + 0.02],
    ],
    9,
  );
  const tongue = (size: number): Shape =>
    place(polygon([...arc([0, 0.02], [0.019, 0.02], 160, 380, 6), [0, 0.085]]), { scale: size, turn: [-33, 0, 0] });
  const glow = join(
    facingSeat(halo(0.12, rgb(0xff9a38, 0.5, 0), 10), [0, 0.03, 0]),
    paint(tongue(1), rgb(0xffa030, 1, 0.8)),
    paint(tongue(0.62), rgb(0xfff4d0, 1, 1)),
  );
  const tallow = paint(wax, ([x, y, z]) => rgb(0xf0e2c0, Math.hypot(x, z) < 0.01 ? 0.15 : 0.55 + 4 * y));
  return [
    { name: 'Candles', shapes: { metal: atEach(paint(holder, rgb(PALETTE.brass))), baked: atEach(tallow) } },
    ...spots.map(
      ([x, y, z], index): Part => ({
        name: `Flame${index + 1}`,
        at: [x, y + CANDLE_HEIGHT + 0.004, z],
        shapes: { glow },
      }),
    ),
  ];
}

/** The opponent's candles stand behind this, so the model holds nothing that could give its Will away. */
function foldingScreen(): Part {
  const leaf = (inset: number): Shape =>
    polygon([[inset - 0.05, inset], [0.05 - inset, inset], ...arc([0, 0.1], [0.05 - inset, 0.05 - inset], 0, 180, 6)]);
  const leaves = (shape: Shape, lift: number): Shape =>
    join(
      ...times(MAX_WILL, (index) =>
        place(shape, {
          at: [(index - 2) * 0.098, 0, lift - 0.012 * (index - 2) ** 2],
          turn: [-12, (index - 2) * 13, 0],
        }),
      ),
    );
  const query = place(letter('?', 0.105), { at: [0, 0.072, 0] });
  return {
    name: 'FoldingScreen',
    at: [0, OVER_MAT, -0.74],
    shapes: {
      baked: join(
        paint(join(leaves(leaf(0), 0), leaves(query, 0.008)), rgb(PALETTE.brass, 0.85)),
        paint(leaves(leaf(0.007), 0.004), ([, y]) => rgb(0x6b2a3c, 0.5 + 4.5 * y)),
      ),
    },
  };
}

export function bluffAndBladeProps(): Part[] {
  return [
    { name: 'Mat', shapes: { baked: mat() } },
    ...candles(),
    foldingScreen(),
    ...SIDES.map((side): Part => ({ name: `${side}Card`, at: CARD_PLACES[side], parts: feltCard(side) })),
  ];
}
