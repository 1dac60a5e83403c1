import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import type { Part } from '../../kit/glb.ts';
import { tint } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { join, place, rgb, type Shape } from '../../kit/shape.ts';
import { ball, halo, lathe, type Pair, tube } from '../../kit/solids.ts';
import { box, scatter, turned } from '../../rooms/scenery.ts';

// What the still lifes are put together from. Each stands on the origin.

/** A still life's shapes, by finish. */
export type Decor = Partial<Record<keyof NonNullable<Part['shapes']>, readonly Shape[]>>;

export const GOLD = 0xf2c14e;
export const PAPER = 0xeadfc2;
export const EBONY = 0x22232c;
export const OAK = 0x8a5430;

export const put = (shape: Shape, x: number, y: number, z: number, yaw = 0): Shape =>
  place(shape, { at: [x, y, z], turn: [0, yaw, 0] });

/** Points from a flat list of their coordinates, in hundredths. */
export const points = (...numbers: readonly number[]): Pair[] =>
  times(numbers.length / 2, (index) => [(numbers[2 * index] ?? 0) / 100, (numbers[2 * index + 1] ?? 0) / 100]);

/** Turned on a lathe from radii and heights in hundredths: the first smoothly, the second with sharp edges. */
export const spun = (hex: number, ...profile: readonly number[]): Shape => tint(hex, lathe(points(...profile), 14));
export const cut = (hex: number, ...profile: readonly number[]): Shape => tint(hex, turned(16, ...points(...profile)));

export const slab = (hex: number, size: Triple, at: Triple = [0, 0, 0]): Shape =>
  tint(hex, place(box(...size), { at }));
export const rod = (hex: number, radius: number, ...path: readonly Triple[]): Shape =>
  tint(
    hex,
    tube(path, () => radius, 6),
  );
export const lump = (hex: number, scale: Triple, at: Triple): Shape => tint(hex, place(ball(1, 10), { at, scale }));

/** Stands a shape that lies flat on its edge, facing the player. */
export const upright = (shape: Shape, at: Triple): Shape => place(shape, { at, turn: [90, 0, 0] });

/** Gives a drawing its colour and its place. */
export const flat = (hex: number, shape: Shape, at: Triple): Shape => tint(hex, place(shape, { at }));

export const shadow = (radius: number): Shape => put(halo(radius, [0, 0, 0, 0.6], 10), 0, 0.007, 0);
export const gleam = (hex: number, radius: number, at: Triple): Shape =>
  upright(halo(radius, rgb(hex, 0.6, 0), 12), at);

const coin = (height: number): Shape => tint(GOLD, turned(9, [0.042, 0], [0.042, height], [0, height]));

export const coinStack = (count: number): Shape =>
  join(...times(count, (level) => put(coin(0.014), 0.008 * Math.sin(level * 4), level * 0.017, 0, level * 20)));

/** Coins strewn over a mound, which may be flat. */
export function coinHeap(count: number, radius: number, height: number): Shape {
  const strewn = times(count, (index) => {
    const [reach, angle] = [Math.sqrt((index + 0.5) / count), index * 2.4];
    const tilt = (seed: number): number => (scatter(index + seed) - 0.5) * (height > 0 ? 60 : 8);
    return place(coin(0.012), {
      at: [radius * reach * Math.cos(angle), 0.012 + height * (1 - reach ** 2), radius * reach * Math.sin(angle)],
      turn: [tilt(0.3), 0, tilt(0.7)],
    });
  });
  return join(...strewn, ...(height > 0 ? [lump(0xa87a24, [radius, height, radius], [0, 0, 0])] : []));
}

export const bottle = (hex: number): Shape =>
  join(spun(hex, 4.5, 0, 5, 2, 5, 14, 1.8, 19, 1.6, 26), cut(0xb98a56, 2, 26, 2, 29, 0, 29));

export const flask = (hex: number): Shape =>
  join(spun(hex, 3, 0, 7, 3, 8, 8, 6, 13, 2, 16, 2, 20), cut(0xb98a56, 2.4, 20, 2.4, 23, 0, 23));

export const tumbler = (): Shape =>
  join(cut(0xc9772a, 4, 0, 4.6, 6, 0, 6), spun(0xbcd0dc, 4.6, 6, 5, 10, 4.4, 10, 4.2, 6));

/** Adds a lit candle to a still life. */
export function withCandle(life: Decor, x: number, z: number): Decor {
  const { metal = [], leather = [], baked = [], glow = [] } = life;
  const stick = spun(PALETTE.brass, 7, 0, 6, 1.5, 1.5, 3, 2.5, 7, 1.2, 11, 4.5, 13, 0, 13);
  return {
    ...life,
    metal: [...metal, put(stick, x, 0, z)],
    leather: [...leather, put(cut(PAPER, 2.2, 13, 2.2, 27, 0, 26), x, 0, z)],
    baked: [...baked, put(spun(0xffe2a0, 0, 27, 1.5, 29.5, 1, 32, 0, 36), x, 0, z)],
    glow: [...glow, put(shadow(0.14), x, 0, z), gleam(PALETTE.flame, 0.17, [x, 0.31, z + 0.03])],
  };
}
