import type { Triple } from '../../../src/stage/light-rig.ts';
import { bump, lerp, paint, type Rgba, type Shape, smoothstep, warp } from '../kit/shape.ts';
import { type Pair, surface } from '../kit/solids.ts';

// A blank face about the origin, looking along +Z, and the means to draw on it.

const [HALF_WIDTH, HALF_HEIGHT] = [0.165, 0.225];
export const EYE_AT: Pair = [0.07, 0.035];

function halfWidth(y: number): number {
  const up = Math.min(1, Math.abs(y) / HALF_HEIGHT);
  return HALF_WIDTH * (y > 0 ? (1 - up ** 3) ** 0.45 : (1 - up ** 1.9) ** 0.62);
}

function depthAt(x: number, y: number): number {
  const side = Math.abs(x);
  const dome = 0.115 * Math.sqrt(Math.max(0, 1 - (x / 0.175) ** 2 - (y / 0.262) ** 2));
  const nose =
    0.05 *
    bump(x, lerp(0.027, 0.014, smoothstep(-0.06, 0.04, y))) *
    smoothstep(0.1, -0.055, y) *
    smoothstep(-0.085, -0.055, y);
  const brow = 0.012 * bump(y - 0.085, 0.022) * bump(side - 0.06, 0.07);
  const socket = -0.017 * bump(side - EYE_AT[0], 0.045) * bump(y - EYE_AT[1], 0.028);
  const cheek = 0.014 * bump(side - 0.088, 0.04) * bump(y + 0.04, 0.035);
  const chin = 0.012 * bump(x, 0.04) * bump(y + 0.18, 0.03);
  return dome + nose + brow + socket + cheek + chin;
}

export function face(color: (at: Triple) => Rgba): Shape {
  const shell = surface(20, 22, (across, up) => {
    const y = -HALF_HEIGHT * Math.cos(lerp(up, Math.acos(1 - 2 * up) / Math.PI, 0.6) * Math.PI);
    const spread = across * 2 - 1;
    // Columns crowd towards the nose.
    const x = halfWidth(y) * spread * lerp(0.55, 1, Math.abs(spread));
    return [x, y, depthAt(x, y)];
  });
  return paint(shell, color);
}

/** The edge of the face, for a rim. */
export function faceEdge(along: number): Triple {
  const y = -HALF_HEIGHT * Math.cos(along * Math.PI);
  return [halfWidth(y), y, depthAt(halfWidth(y), y)];
}

/** Presses a flat drawing onto the face. A higher layer lies over a lower one. */
export function onFace(drawing: Shape, layer = 1): Shape {
  return warp(drawing, ([x, y]) => [x, y, depthAt(x, y) + 0.002 + 0.002 * layer]);
}

/** A brush stroke that swells in the middle, from left to right, bowed upwards by `bow`. */
export function stroke(from: Pair, to: Pair, bow: number, thickness: number): Shape {
  return surface(8, 2, (along, up) => {
    const swell = Math.sin(along * Math.PI);
    return [lerp(from[0], to[0], along), lerp(from[1], to[1], along) + swell * (bow + (up - 0.5) * thickness), 0];
  });
}
