import { times } from '../../../src/play/lists.ts';
import type { Part } from '../kit/glb.ts';
import { PALETTE } from '../kit/palette.ts';
import { bump, join, lerp, paint, pair, place, rgb, type Shape, TURN, warp } from '../kit/shape.ts';
import { ball, curve, halo, lathe, lozenge, sample, surface, tube, weave } from '../kit/solids.ts';
import { figure, onChest } from './figure.ts';
import { EYE_AT, face, onFace, stroke } from './mask.ts';

const [DOUBLET, VELVET, SABLE] = [0xb9b2a2, 0x4d2a80, 0x15121c];
const PLEATS = 18;

/** The hat sits high and raked, or from the player's seat its brim would hide the eyes. */
const worn = (shape: Shape): Shape => place(shape, { at: [0, 0.175, -0.01], turn: [4, 0, -10] });

function hat(): Record<'felt' | 'trim', Shape> {
  const cocked = (shape: Shape): Shape => warp(shape, ([x, y, z]) => [x, y + 1.3 * Math.min(0, x + 0.1) ** 2, z * 0.8]);
  const brim = lathe(
    [
      [0.1, -0.004],
      [0.26, -0.002],
      [0.36, 0],
      [0.36, 0],
      [0.26, 0.004],
      [0.16, 0.01],
      [0.16, 0.01],
      [0.145, 0.11],
      [0.11, 0.16],
      [0, 0.17],
    ],
    22,
  );
  const piping = tube(
    sample(22, (along) => [0.36 * Math.cos(along * TURN), 0, 0.36 * Math.sin(along * TURN)]),
    () => 0.008,
    4,
  );
  const band = lathe(
    [
      [0.166, 0.012],
      [0.159, 0.055],
    ],
    22,
  );
  return { felt: worn(cocked(paint(brim, rgb(VELVET, 1.15)))), trim: worn(cocked(join(piping, band))) };
}

function plume(hex: number): Part['shapes'] {
  const feather = (reach: number, lift: number, depth: number): Shape => {
    const spine = curve([-0.1, 0.04, 0.13], [reach * 0.1, lift, depth], [reach, lift * 0.2, depth - 0.04], 16);
    const vane = (side: number): (typeof spine)[number][] =>
      spine.map(([x, y, z], index) => {
        const width = Math.sin((index / 16) ** 1.3 * Math.PI) * (index % 2 ? 0.052 : 0.036);
        return [x + width * 0.4, y + side * width, z - 0.4 * width];
      });
    return weave([vane(-1), spine, vane(1)]);
  };
  const feathers = [feather(0.47, 0.36, 0.1), feather(0.36, 0.22, 0.17)];
  return { cloth: worn(join(...feathers.map((shape, index) => paint(shape, rgb(hex, 1 - 0.14 * index))))) };
}

function head(): Omit<Part, 'name'> {
  const [eyeX, eyeY] = EYE_AT;
  const { felt, trim } = hat();
  const gilt = face(([x, y]) => rgb(PALETTE.brass, 1.05, 1 - 0.6 * bump(x, 0.03) * bump(y + 0.088, 0.012)));
  const domino = surface(9, 4, (across, up) => {
    const depth = 0.018 + 0.034 * Math.sin(across ** 0.7 * Math.PI);
    return [lerp(0.004, 0.16, across), eyeY + 0.03 * across ** 2 + (up * 2 - 1) * depth, 0];
  });
  const slit = stroke([eyeX - 0.036, eyeY - 0.008], [eyeX + 0.044, eyeY + 0.016], 0, 0.022);
  const moustache = tube(
    curve([0.002, -0.084, 0.135], [0.12, -0.145, 0.115], [0.135, -0.055, 0.1], 7),
    (along) => lerp(0.017, 0.002, along),
    5,
  );
  const beard = tube(
    curve([0, -0.14, 0.098], [0, -0.2, 0.11], [0, -0.29, 0.13], 4),
    (t) => 0.03 * Math.sin((0.2 + 0.8 * t) * Math.PI),
    6,
  );
  const lock = (x: number, z: number): Shape =>
    tube(
      curve([x - 0.02, 0.14, z], [x + 0.02, -0.02, z], [x + 0.025, -0.19, z], 6),
      (t) => (t === 1 ? 0.002 : 0.04 + 0.01 * Math.sin(t * 14)),
      6,
    );
  const spark = place(halo(0.024, [1.3, 0.75, 1.4, 0], 8), { at: [eyeX, eyeY + 0.003, 0.118], turn: [90, 0, 0] });
  return {
    shapes: {
      metal: join(gilt, paint(join(trim, pair(onFace(slit, 4))), rgb(PALETTE.brass))),
      leather: paint(
        join(
          pair(join(onFace(domino, 2), moustache, lock(0.15, -0.02))),
          beard,
          place(ball(0.15, 8), { at: [0, 0, -0.06], scale: [1, 1.3, 0.6] }),
        ),
        rgb(SABLE),
      ),
      cloth: felt,
    },
    parts: [
      { name: 'Eyes', shapes: { glow: pair(spark) } },
      { name: 'ClassicPlume', shapes: plume(PALETTE.porcelain) },
    ],
  };
}

function chest(): Omit<Part, 'name'> {
  const ruff = warp(
    lathe(
      [
        [0.2, -0.03],
        [0.23, 0.01],
        [0.09, 0.05],
      ],
      PLEATS * 2,
    ),
    ([x, y, z]) => [x, y + 0.1 * Math.hypot(x, z) * Math.cos(Math.atan2(z, x) * PLEATS), z],
  );
  const sash = (from: number, to: number, layer: number): Shape =>
    onChest(
      surface(8, 1, (along, up) => [lerp(-0.24, 0.29, along), lerp(0.06, 0.41, along) + lerp(from, to, up), 0]),
      layer,
    );
  const buttons = times(4, (index) => onChest(place(lozenge(0.012, 0.014), { at: [0, 0.4 - 0.085 * index, 0] })));
  const pauldron = place(ball(0.135, 10), { at: [0.35, 0.39, 0.01], scale: [1.1, 0.8, 1.1] });
  return {
    shapes: {
      cloth: join(
        place(
          paint(ruff, (_, index) => rgb(PALETTE.porcelain, index % 2 ? 0.6 : 1)),
          { at: [0, 0.5, 0.08], turn: [12, 0, 0] },
        ),
        paint(sash(-0.05, 0.05, 3), rgb(VELVET, 1.3)),
        pair(paint(pauldron, (_, index) => rgb(index % 2 ? VELVET : DOUBLET, 1.1))),
      ),
      metal: paint(join(sash(-0.062, 0.062, 2), ...buttons), rgb(PALETTE.brass)),
    },
  };
}

/** A cavalier in a gilt mask and a plumed hat. */
export function duellist(): Part[] {
  return figure({ coat: DOUBLET, gloves: 0x7a4526, head: head(), chest: chest() });
}
