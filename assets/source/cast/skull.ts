import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { press, type Relief } from '../kit/pressing.ts';
import { bump, lerp, paint, type Rgba, rgb, type Shape, smoothstep } from '../kit/shape.ts';
import { sample, weave } from '../kit/solids.ts';
import { type Character, USUAL_FACE, type USUAL_HEAD } from './character.ts';

// A head of the usual size about the origin, looking along +Z.

export type Head = typeof USUAL_HEAD;

export const HALF_HEAD: Triple = [0.17, 0.22, 0.16];
const [COLUMNS, ROWS] = [18, 12];

function blend(from: Rgba, hex: number | undefined, amount: number): Rgba {
  if (hex === undefined) return from;
  const to = rgb(hex);
  return [lerp(from[0], to[0], amount), lerp(from[1], to[1], amount), lerp(from[2], to[2], amount), from[3]];
}

export function skullOf({ skin, paint: paints = {}, face }: Character, head: Head): Shape {
  const [width, height, depth] = HALF_HEAD;
  const [eyeX, eyeY] = face?.eyeAt ?? USUAL_FACE.eyeAt;
  const rows = sample(ROWS, (along) => {
    const up = lerp(-Math.cos(along * Math.PI), along * 2 - 1, 0.3);
    const girth = (1 - Math.abs(up) ** head.squareness) ** (1 / head.squareness);
    const taper = lerp(head.jaw, 1, smoothstep(-1.1, 0.05, up)) * lerp(1, head.crown, smoothstep(-0.1, 0.9, up));
    return times(COLUMNS, (column): Triple => {
      const turn = (column / COLUMNS) * 2 - 1;
      // Columns crowd towards the face.
      const angle = Math.PI * turn * lerp(0.5, 1, Math.abs(turn));
      const [across, ahead] = [Math.sin(angle), Math.cos(angle)];
      const corner =
        (Math.abs(across) ** head.squareness + Math.abs(ahead) ** head.squareness) ** (-1 / head.squareness);
      const [x, y] = [across * corner * girth * width * (taper + head.cheeks * bump(up + 0.42, 0.36)), up * height];
      const muzzle = head.muzzle * bump(x, head.muzzleWidth) * bump(y + 0.075, 0.085) * Number(ahead > 0);
      return [x, y, ahead * corner * girth * depth + 0.05 * smoothstep(0.1, -1.1, up) + muzzle];
    });
  });
  return paint(weave(rows, true), ([x, y, z]) => {
    const [side, isFront] = [Math.abs(x), Number(z > 0)];
    const socket = bump(side - eyeX, 0.055) * bump(y - eyeY, 0.05) * isFront;
    const chinned = blend(rgb(skin, 1, 1 - 0.3 * socket), paints.chin, smoothstep(-0.03, -0.1, y) * isFront);
    const cheeked = blend(chinned, paints.cheeks, bump(side - 0.1, 0.04) * bump(y + 0.06, 0.04) * isFront);
    return blend(cheeked, paints.eyes, Math.min(1, socket * 1.5));
  });
}

export function noseOf({ skin }: Character, [length, halfWidth, droop]: Triple, relief: Relief): Shape {
  const arch = (y: number, half: number, out: number, hang: number): Triple[] =>
    sample(4, (across) => {
      const height = Math.sin(across * Math.PI);
      return [-Math.cos(across * Math.PI) * half * (1 - 0.3 * height), y - hang * height, out * height - 0.003];
    });
  const rows = [
    arch(-0.066, halfWidth * 0.7, 0, 0),
    arch(-0.052, halfWidth * 1.15, length, droop),
    arch(-0.015, halfWidth * 0.75, length * 0.74, droop * 0.1),
    arch(0.06, halfWidth * 0.5, 0.004, 0),
  ];
  return press(
    paint(weave(rows), (_, index) => rgb(skin, 1, index < 5 ? 0.3 : 1)),
    relief,
    0,
  );
}
