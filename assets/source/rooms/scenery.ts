// What the rooms that are seen from every side have in common.
import { PARLOUR_RIG, type Triple } from '../../../src/stage/light-rig.ts';
import { bake, type Light, type Surroundings } from '../kit/bake.ts';
import { PALETTE } from '../kit/palette.ts';
import { around, flip, join, lerp, paint, place, type Rgba, rgb, type Shape, TURN } from '../kit/shape.ts';
import { block, halo, lathe, type Pair, surface, tube } from '../kit/solids.ts';
import { CHAIR, chair } from './furniture.ts';
import { FLOOR } from './table.ts';

/** A number from 0 to 1 that looks like chance, and is the same at every build. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 127.1 + 3.7) * 43_758.5453) % 1;

/** A point at a bearing in degrees, clockwise from straight behind the opponent. */
export function bearing(degrees: number, radius: number, height: number): Triple {
  const angle = (degrees / 360) * TURN;
  return [radius * Math.sin(angle), height, -radius * Math.cos(angle)];
}

/** Stands a shape at a bearing, with its front towards the table. */
export function facingIn(shape: Shape, degrees: number, radius: number, height = 0): Shape {
  return place(shape, { at: bearing(degrees, radius, height), turn: [0, -degrees, 0] });
}

/** A level piece of a ring, between two bearings and two radii. */
export function sector([from, to]: Pair, [inner, outer]: Pair, height: number, columns = 3, rows = 2): Shape {
  return surface(columns, rows, (across, up) => bearing(lerp(from, to, across), lerp(inner, outer, up), height));
}

/** An upright rectangle that faces the player. */
export const pane = ([left, right]: Pair, [bottom, top]: Pair, z = 0, columns = 1): Shape =>
  surface(columns, 1, (across, up) => [lerp(left, right, across), lerp(bottom, top, up), z]);

/** A block with its back. */
export function box(width: number, height: number, depth: number, rows = 1): Shape {
  const back = surface(1, rows, (across, up) => [(0.5 - across) * width, up * height, -depth / 2]);
  return join(block(width, height, depth, rows), back);
}

/** Turns a flat list of radii and heights about Y, with a crease at every point. */
export function turned(sides: number, ...profile: readonly Pair[]): Shape {
  return join(...profile.slice(1).map((point, index) => lathe([profile[index] ?? point, point], sides)));
}

/** A glow that shows from any side: three discs at right angles. */
export function aura(at: Triple, radius: number, color: Rgba): Shape {
  const disc = halo(radius, color, 12);
  return place(join(disc, place(disc, { turn: [90, 0, 0] }), place(disc, { turn: [0, 0, 90] })), { at });
}

export function tableLamp(color: Triple): Light {
  return { at: PARLOUR_RIG.lampAt, color, radius: 0.3 };
}

/** The same light with nothing in its way, for small things whose shadows would not repay their baking. */
export function unshadowed(room: Surroundings): Surroundings {
  return { ...room, blocked: () => false };
}

/** The back, seat and legs of the opponent's chair, which the player never sees. */
export function chairFrame(hex: number = PALETTE.oxblood): Shape {
  const back = place(flip(chair(hex).leather), { at: [0, 0, -0.02] });
  const cushion = paint(place(box(0.92, 0.14, 0.7), { at: [0, -0.58, 0.33] }), rgb(hex, 0.7));
  const leg = tube(
    [
      [0.44, FLOOR, 0],
      [0.42, -0.56, 0],
    ],
    (along) => lerp(0.025, 0.05, along),
    6,
  );
  const legs = place(around(4, leg), { at: [0, 0, 0.33], turn: [0, 45, 0] });
  return place(join(back, cushion, paint(legs, rgb(PALETTE.walnut))), { at: CHAIR });
}

export function bakedChair(room: Surroundings, hex?: number): Shape {
  const { leather, brass } = chair(hex);
  return join(
    bake(join(place(leather, { at: CHAIR }), chairFrame(hex)), room, 0.06),
    bake(place(brass, { at: CHAIR }), room, 0.4),
  );
}
