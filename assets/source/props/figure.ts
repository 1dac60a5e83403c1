import type { Triple } from '../../../src/stage/light-rig.ts';
import { occlude } from '../kit/bake.ts';
import type { Part } from '../kit/glb.ts';
import { shadowsOf } from '../kit/shadows.ts';
import { join, lerp, paint, place, rgb, type Shape, warp } from '../kit/shape.ts';
import { ball, curve, halo, lathe, type Pair, tube } from '../kit/solids.ts';

const WAIST: Triple = [0, -0.1, -1.5];
const CHEST_DEPTH = 0.5;
const TORSO: readonly Pair[] = [
  [0.33, 0],
  [0.36, 0.18],
  [0.41, 0.33],
  [0.4, 0.41],
  [0.3, 0.47],
  [0.13, 0.53],
  [0.09, 0.6],
];

/** Presses a flat drawing onto the chest. Its Y runs up from the waist. */
export function onChest(drawing: Shape, layer = 1): Shape {
  return warp(drawing, ([x, y]) => [x, y, 0.2 - 0.12 * Math.abs(x) + 0.08 * y + 0.007 * layer]);
}

/** A gloved hand resting on the felt, fingers towards +Z, with its wrist at the origin. */
function glove(hex: number): Shape {
  const taper =
    (size: number) =>
    (along: number): number =>
      along === 1 ? 0.001 : size * lerp(1, 0.78, along);
  const finger = (x: number, length: number, splay: number): Shape => {
    const path = curve(
      [x, 0.004, 0.1],
      [x + splay * 0.5, 0.03, 0.1 + length * 0.62],
      [x + splay, -0.038, 0.1 + length],
      4,
    );
    return tube([...path, [x + splay, -0.046, 0.101 + length]], taper(0.019), 6);
  };
  const thumb = tube(
    [...curve([-0.03, -0.01, 0.04], [-0.085, -0.005, 0.07], [-0.105, -0.04, 0.145], 3), [-0.108, -0.048, 0.156]],
    taper(0.02),
    6,
  );
  const back = place(ball(1, 10), { at: [0, 0, 0.068], scale: [0.064, 0.03, 0.08] });
  const cuff = tube(
    [
      [0, 0.012, -0.05],
      [0, 0.004, 0.005],
      [0, 0, 0.012],
    ],
    (along) => (along === 1 ? 0.03 : 0.052),
    8,
  );
  const hand = paint(
    join(
      back,
      thumb,
      cuff,
      finger(-0.042, 0.125, -0.014),
      finger(-0.013, 0.14, 0),
      finger(0.016, 0.13, 0.012),
      finger(0.043, 0.1, 0.028),
    ),
    rgb(hex),
  );
  return occlude(hand, shadowsOf(hand), 0.06);
}

export interface Costume {
  readonly coat: number;
  readonly gloves: number;
  /** Drawn about the middle of the face. */
  readonly head: Omit<Part, 'name'>;
  /** Drawn about the waist. */
  readonly chest: Omit<Part, 'name'>;
}

/** An opponent across the table, with the nodes that `stage/figure.ts` moves. */
export function figure({ coat, gloves, head, chest }: Costume): Part[] {
  const torso = paint(place(lathe(TORSO, 16), { scale: [1, 1, CHEST_DEPTH] }), rgb(coat));
  const hand = { shapes: { cloth: glove(gloves) } };
  const sleeve = paint(
    tube(
      [[0.2, 0.3, -1.52], ...curve([0.38, 0.26, -1.5], [0.7, 0.06, -1.4], [0.545, 0.08, -0.96], 6)],
      (along) => lerp(0.115, 0.06, along),
      8,
    ),
    rgb(coat),
  );
  const arm = {
    cloth: sleeve,
    glow: place(halo(0.21, [0, 0, 0, 0.6], 10), { at: [0.46, 0.006, -0.78], scale: [0.8, 1, 1] }),
  };
  const side = (name: string, mirror: number): Part => ({
    name: `${name}Arm`,
    scale: [mirror, 1, 1],
    shapes: arm,
    parts: [{ name: `${name}Hand`, at: [0.53, 0.066, -0.93], turn: [0, -24, 0], scale: 1.12, ...hand }],
  });
  return [
    {
      name: 'Body',
      at: WAIST,
      shapes: { cloth: torso },
      parts: [
        { name: 'Chest', ...chest },
        { name: 'Head', at: [0, 0.7, 0.24], turn: [-15, 0, 0], scale: 1.1, ...head },
      ],
    },
    side('Left', 1),
    side('Right', -1),
  ];
}
