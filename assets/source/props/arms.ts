import { times } from '../../../src/play/lists.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, join, lerp, paint, place, rgb, type Shape } from '../kit/shape.ts';
import { arc, ball, curve, lathe, type Pair, rings, surface, tube, weave } from '../kit/solids.ts';

// Each weapon is drawn in the XY plane and faces +Z. A blade points along -X.

const PINE = 0xc9975a;
const GUARD_AT = 0.24;
const BUCKLER = 0.185;
const PLANKS = 5;

/** A blade with a ridge down its middle, from distances along it and its half width at each. */
function ridged(outline: readonly Pair[], ridge: number): Shape {
  const bevel = weave([outline.map(([x, width]) => [x, 0, ridge * width]), outline.map(([x, width]) => [x, width, 0])]);
  return join(bevel, place(bevel, { scale: [1, -1, 1] }));
}

function hilt(): Shape {
  const quillon = join(
    tube(curve([GUARD_AT, 0, 0.01], [GUARD_AT + 0.03, 0.08, 0.01], [GUARD_AT - 0.04, 0.125, 0.01], 4), () => 0.012, 5),
    place(ball(0.021, 6), { at: [GUARD_AT - 0.04, 0.125, 0.01] }),
  );
  const bow = tube(curve([GUARD_AT + 0.01, 0.06, 0.01], [0.38, 0.16, 0.01], [0.43, 0.01, 0.01]), () => 0.008, 5);
  const cup = place(lathe(arc([0, 0], [0.056, 0.055], 0, 90, 3), 10), { at: [GUARD_AT, 0, 0.005], turn: [0, 0, 90] });
  const pommel = place(ball(0.032, 8), { at: [0.44, 0, 0.01] });
  return paint(join(quillon, place(quillon, { scale: [1, -1, 1] }), bow, cup, pommel), rgb(PALETTE.brass));
}

const grip = tube(curve([GUARD_AT, 0, 0.01], [0.33, 0, 0.01], [0.43, 0, 0.01], 8), () => 0.02, 6);
const wire = paint(grip, (_, index) => rgb(PALETTE.brass, Math.floor(index / 6) % 2 ? 0.25 : 0.6));

const steel = ridged(
  [
    [-0.52, 0],
    [-0.42, 0.021],
    [-0.1, 0.029],
    [GUARD_AT, 0.035],
  ],
  0.42,
);
const sword = { metal: join(paint(steel, rgb(0xe6eefc, 1.05)), hilt(), wire) };

/** What an exposed Bluff Attack turns out to be: a child's wooden sword. */
const lath = ((): Part['shapes'] => {
  const stick = (length: number, width: number): Shape =>
    ridged(
      [
        [-length, 0],
        [0.04 - length, width],
        [length, width],
      ],
      0.2,
    );
  const crosspiece = place(stick(0.11, 0.02), { at: [GUARD_AT, 0, 0.012], turn: [0, 0, 90] });
  const blade = place(stick(0.38, 0.034), { at: [0.03, 0, 0] });
  return { leather: join(paint(blade, rgb(PINE)), paint(crosspiece, rgb(PINE, 0.7))) };
})();

const upright = (shape: Shape): Shape => place(shape, { turn: [90, 0, 0] });
const rim = lathe(arc([BUCKLER - 0.012, 0.004], [0.016, 0.018], -40, 180, 4), 24);
const dish = lathe(arc([0, 0], [BUCKLER - 0.015, 0.04], 0, 90, 4), 24);

function buckler(enamel: number): Part['shapes'] {
  const boss = lathe(arc([0, 0.034], [0.052, 0.045], 0, 90, 3), 12);
  const studs = around(8, place(ball(0.012, 5), { at: [0.128, 0.028, 0] }));
  return {
    metal: upright(paint(join(rim, boss, studs), rgb(PALETTE.brass))),
    lacquer: upright(paint(dish, (_, index) => rgb(enamel, (index + 1) % 6 < 3 ? 1 : 0.6))),
  };
}

/** What an exposed Bluff Defend turns out to be: a barrel lid. */
const lid = ((): Part['shapes'] => {
  const plank = (index: number): Shape => {
    const board = surface(3, 1, (across, up) => {
      const x = lerp(-BUCKLER, BUCKLER, (index + lerp(0.06, 0.94, across)) / PLANKS);
      return [x, lerp(-1, 1, up) * Math.sqrt(BUCKLER ** 2 - x ** 2), 0];
    });
    return paint(board, rgb(PINE, index % 2 ? 0.85 : 1.05));
  };
  const batten = (y: number): Shape =>
    surface(1, 1, (across, up) => [lerp(-0.15, 0.15, across), y + lerp(-0.018, 0.018, up), 0.01]);
  return { leather: join(...times(PLANKS, plank), paint(join(batten(-0.07), batten(0.07)), rgb(PINE, 0.55))) };
})();

const mirror = {
  metal: upright(paint(join(rim, around(12, place(ball(0.016, 5), { at: [BUCKLER + 0.012, 0, 0] }))), rgb(0xe6eefc))),
  glow: upright(
    rings(
      [
        [0, rgb(0xffffff, 1, 1)],
        [0.06, rgb(0xaef3ff, 1, 1)],
        [BUCKLER - 0.02, rgb(0x2a86b8, 1, 1)],
        [BUCKLER + 0.02, rgb(0x7fe4ff, 0.4, 0)],
        [BUCKLER + 0.12, rgb(0, 0, 0)],
      ],
      18,
    ),
  ),
};

/** One side's blade and shield, each in every form that it can take. The view places them. */
export function arms(side: string, enamel: number): Part[] {
  return [
    {
      name: `${side}Blade`,
      parts: [
        { name: `${side}Sword`, shapes: sword },
        { name: `${side}Lath`, shapes: lath },
      ],
    },
    {
      name: `${side}Shield`,
      parts: [
        { name: `${side}Buckler`, shapes: buckler(enamel) },
        { name: `${side}Lid`, shapes: lid },
        { name: `${side}Mirror`, shapes: mirror },
      ],
    },
  ];
}
