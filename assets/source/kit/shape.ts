import { mat4, quat, vec3 } from 'gl-matrix';
import type { Triple } from '../../../src/stage/light-rig.ts';

export const TURN = 2 * Math.PI;

/** As displayed, from 0 to 1. In a glow, alpha darkens what is behind and the colour adds to it. */
export type Rgba = readonly [number, number, number, number];

interface Vertex {
  readonly at: Triple;
  readonly color: Rgba;
}

/** Vertices that faces share are shaded smoothly; a crease needs vertices of its own. */
export interface Shape {
  readonly vertices: readonly Vertex[];
  /** Three indices a face, anticlockwise from the front. */
  readonly faces: readonly number[];
}

export interface Placement {
  readonly at?: Triple;
  /** Degrees about X, then Y, then Z. */
  readonly turn?: Triple;
  readonly scale?: Triple | number;
}

export const WHITE: Rgba = [1, 1, 1, 1];

export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;
export const bump = (offset: number, width: number): number => Math.exp(-((offset / width) ** 2));

export function smoothstep(from: number, to: number, value: number): number {
  const t = Math.max(0, Math.min(1, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

export function rgb(hex: number, brightness = 1, alpha = 1): Rgba {
  const channel = (shift: number): number => (((hex >> shift) & 255) / 255) * brightness;
  return [channel(16), channel(8), channel(0), alpha];
}

export function rotationOf({ turn = [0, 0, 0] }: Placement): quat {
  return quat.fromEuler(quat.create(), ...turn, 'zyx');
}

export function scaleOf({ scale = 1 }: Placement): Triple {
  return typeof scale === 'number' ? [scale, scale, scale] : scale;
}

export function warp(shape: Shape, move: (at: Triple) => Triple): Shape {
  return { ...shape, vertices: shape.vertices.map((vertex) => ({ ...vertex, at: move(vertex.at) })) };
}

export function flip(shape: Shape): Shape {
  return { ...shape, faces: shape.faces.toReversed() };
}

export function matrixOf(placement: Placement): mat4 {
  return mat4.fromRotationTranslationScale(
    mat4.create(),
    rotationOf(placement),
    placement.at ?? [0, 0, 0],
    scaleOf(placement),
  );
}

export function place(shape: Shape, placement: Placement): Shape {
  return transform(shape, matrixOf(placement));
}

export function transform(shape: Shape, matrix: mat4): Shape {
  const moved = warp(shape, (at) => vec3.transformMat4([0, 0, 0], at, matrix) as unknown as Triple);
  return mat4.determinant(matrix) < 0 ? flip(moved) : moved;
}

export function paint(shape: Shape, color: Rgba | ((at: Triple, index: number) => Rgba)): Shape {
  const vertices = shape.vertices.map(({ at }, index) => ({
    at,
    color: typeof color === 'function' ? color(at, index) : color,
  }));
  return { ...shape, vertices };
}

export function join(...shapes: readonly Shape[]): Shape {
  let offset = 0;
  const faces = shapes.flatMap((shape) => {
    const start = offset;
    offset += shape.vertices.length;
    return shape.faces.map((index) => index + start);
  });
  return { vertices: shapes.flatMap(({ vertices }) => vertices), faces };
}

/** The shape and its mirror image across the middle of the table. */
export function pair(shape: Shape): Shape {
  return join(shape, place(shape, { scale: [-1, 1, 1] }));
}

/** Copies spaced evenly around the Y axis. */
export function around(count: number, shape: Shape): Shape {
  return join(...Array.from({ length: count }, (_, index) => place(shape, { turn: [0, (360 * index) / count, 0] })));
}
