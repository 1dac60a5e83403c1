import { SIDES, type Side } from '../../../src/play/rules.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, join, lerp, paint, pair, place, rgb, type Shape, TURN, warp } from '../kit/shape.ts';
import { arc, ball, curve, lathe, type Pair, polygon, rings, sample, tube, weave } from '../kit/solids.ts';
import { playerArms } from './player-arms.ts';

// Whatever is held has its grip at the origin and rises along +Y. The holder's knuckles are towards +Z.

const [PINE, SILVER, VIOLET] = [0xdba566, 0xe6eefc, 0xc070ff];
const ENAMEL: Readonly<Record<Side, number>> = { player: 0x1f9a6c, opponent: 0x2f6fd0 };
const [GUARD, BREAK, POINT] = [0.1, 0.42, 1.05];
const BUCKLER = 0.19;
const GLASS = { radius: 0.155, height: 0.27 };

/** A blade of four facets, from heights along it and its half width at each. */
function ridged(outline: readonly Pair[], ridge: number): Shape {
  const facet = weave(
    outline.map(([y, width]) => [
      [0, y, ridge * width],
      [width, y, 0],
    ]),
  );
  return around(2, pair(facet));
}

const rod = (from: number, to: number, radius: number, steps = 1): Shape =>
  lathe([[0, from], ...sample(steps, (along): Pair => [radius, lerp(from, to, along)]), [0, to]], 7);

const STEEL: readonly Pair[] = [
  [GUARD, 0.034],
  [0.4, 0.03],
  [0.7, 0.025],
  [0.95, 0.019],
  [POINT, 0],
];

function rapier(): Part['shapes'] {
  const quillon = join(
    tube(curve([0, GUARD, 0], [0.11, GUARD - 0.04, 0], [0.165, GUARD + 0.05, 0], 5), () => 0.011, 5),
    place(ball(0.021, 6), { at: [0.165, GUARD + 0.05, 0] }),
  );
  const bow = tube(curve([0, GUARD, 0.05], [0, 0, 0.19], [0, -0.11, 0.01]), () => 0.009, 5);
  const cup = lathe([[0, GUARD], ...arc([0, GUARD], [0.07, 0.055], 0, 90, 3)], 12);
  const pommel = place(ball(0.032, 8), { at: [0, -0.125, 0] });
  return {
    metal: join(
      paint(ridged(STEEL, 0.45), rgb(SILVER)),
      paint(join(pair(quillon), bow, cup, pommel), rgb(PALETTE.brass)),
      paint(rod(-0.1, GUARD, 0.02), rgb(PALETTE.brass, 0.4)),
    ),
  };
}

/** What a bluff really is: a child's wooden sword. It is in two parts, which meet in splinters. */
function woodenSword(): Record<'stump' | 'point', Part['shapes']> {
  const grained = (shape: Shape, shade = 1): Shape =>
    paint(shape, ([x, y]) => rgb(PINE, shade * (0.92 + 0.1 * Math.sin(x * 150 + y * 9))));
  const plank = (outline: readonly Pair[]): Shape =>
    warp(ridged(outline, 0.35), ([x, y, z]) => [x, y === BREAK ? y + (x > 0 ? 0.05 : x < 0 ? 0.02 : -0.04) : y, z]);
  const stump = plank([
    [GUARD, 0.046],
    [BREAK, 0.046],
  ]);
  const point = plank([
    [BREAK, 0.046],
    [0.85, 0.046],
    [0.93, 0],
  ]);
  const crosspiece = place(rod(-0.14, 0.14, 0.028), { at: [0, GUARD + 0.01, 0], turn: [0, 0, 84] });
  const twine = [-38, 38].map((slant) =>
    place(rod(-0.006, 0.006, 0.05), { at: [0, GUARD + 0.01, 0], turn: [0, 0, slant] }),
  );
  return {
    stump: {
      leather: join(
        grained(stump),
        grained(join(crosspiece, rod(-0.13, GUARD, 0.023)), 0.72),
        paint(join(...twine), rgb(PALETTE.porcelain)),
      ),
    },
    point: { leather: place(grained(point), { at: [0, -BREAK, 0] }) },
  };
}

/** The ghost of the steel that the other side takes a wooden sword for. */
function disguise(): Part['shapes'] {
  const outline: readonly Pair[] = [
    [GUARD + 0.03, 0.04],
    [0.5, 0.046],
    [0.9, 0.044],
    [POINT + 0.04, 0],
  ];
  const edge = paint(
    weave(
      outline.map(([y, width]) => [
        [width * 0.6, y - 0.03, 0],
        [width + 0.012, y, 0],
        [width + 0.06, y + 0.03, 0],
      ]),
    ),
    (_, index) => rgb(VIOLET, index % 3 === 1 ? 0.95 : 0, 0),
  );
  return { glow: pair(edge) };
}

const upright = (shape: Shape, y = 0, z = 0): Shape => place(shape, { turn: [90, 0, 0], at: [0, y, z] });
const hoop = (radius: number): Shape =>
  tube(
    sample(24, (along) => [radius * Math.cos(along * TURN), 0, radius * Math.sin(along * TURN)]),
    () => 0.015,
    5,
  );

/** It has two faces, because the player sees the back of their own. */
function buckler(enamel: number): Part['shapes'] {
  const bothFaces = (shape: Shape): Shape => place(around(2, upright(shape)), { at: [0, 0, 0.1] });
  const dish = lathe(arc([0, 0], [BUCKLER, 0.03], 0, 90, 4), 24);
  const boss = lathe(arc([0, 0.024], [0.052, 0.035], 0, 90, 3), 12);
  const studs = around(8, place(ball(0.012, 5), { at: [0.14, 0.02, 0] }));
  return {
    metal: paint(join(upright(hoop(BUCKLER), 0, 0.1), bothFaces(join(boss, studs))), rgb(PALETTE.brass)),
    lacquer: bothFaces(paint(dish, (_, index) => rgb(enamel, (index + 1) % 6 < 3 ? 1 : 0.6))),
  };
}

/** Insight: a hand glass with an eye in it. */
function glass(): Record<'frame' | 'pane', Part['shapes']> {
  const { radius, height } = GLASS;
  const beads = around(12, place(ball(0.016, 5), { at: [radius + 0.02, 0, 0] }));
  const frame = join(upright(join(hoop(radius), beads), height), rod(-0.11, height - radius, 0.018));
  const light = (strength: number, cover = 0): ReturnType<typeof rgb> => rgb(0x8fe6f5, strength, cover);
  const pane = rings(
    [
      [0, light(0, 0.9)],
      [0.016, light(0, 0.9)],
      [0.022, light(1.1, 0.8)],
      [0.044, light(0.8, 0.6)],
      [0.05, light(0.2, 0.15)],
      [radius, light(0.6, 0.35)],
      [radius + 0.1, light(0)],
    ],
    18,
  );
  const lids = (size: number): Pair[] => [
    ...arc([0, -size], [2.4 * size, 2 * size], 30, 150, 8),
    ...arc([0, size], [2.4 * size, 2 * size], 210, 330, 8).slice(1, -1),
  ];
  const eye = paint(place(polygon(lids(0.064), [lids(0.052)]), { at: [0, height, 0] }), light(1.1, 0.8));
  return { frame: { metal: paint(frame, rgb(SILVER)) }, pane: { glow: join(upright(pane, height), eye) } };
}

/** The mark of a blow: a crescent of light, 2 long. */
function slash(): Part['shapes'] {
  const light = [0, 0.3, 1, 1, 0.3, 0];
  const rows = [-0.11, -0.035, -0.012, 0.012, 0.035, 0.11].map((width) =>
    sample(14, (along): Triple => {
      const x = lerp(-1, 1, along);
      return [x, (1 - x * x) * (width - 0.14) + 0.1, 0];
    }),
  );
  return { glow: paint(weave(rows), (_, index) => rgb(0xfff0dc, light[Math.floor(index / 15)], 0)) };
}

/** Each side's sword, buckler and glass, in every form that they can take, and the player's hands. The staging places them. */
export function arms(): Part[] {
  const [steel, ghost, { stump, point }, { frame, pane }] = [rapier(), disguise(), woodenSword(), glass()];
  const armsOf = (side: Side): Part[] => [
    {
      name: `${side}Sword`,
      parts: [
        { name: `${side}Steel`, shapes: steel },
        { name: `${side}Stump`, shapes: stump },
        { name: `${side}Point`, at: [0, BREAK, 0], shapes: point },
        { name: `${side}Disguise`, shapes: ghost },
      ],
    },
    { name: `${side}Splinter`, shapes: point },
    {
      name: `${side}Held`,
      parts: [
        { name: `${side}Buckler`, shapes: buckler(ENAMEL[side]) },
        { name: `${side}Glass`, shapes: frame, parts: [{ name: `${side}Pane`, shapes: pane }] },
      ],
    },
  ];
  return [...SIDES.flatMap(armsOf), { name: 'Slash', shapes: slash() }, ...playerArms()];
}
