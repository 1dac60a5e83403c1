import { times } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { tint } from '../kit/ornaments.ts';
import { press, type Relief } from '../kit/pressing.ts';
import { lerp, place, rgb, type Shape } from '../kit/shape.ts';
import type { Bone, Piece, Skinned, Weights } from '../kit/skinned.ts';
import { type Pair, polygon, rings, surface } from '../kit/solids.ts';
import { type Character, USUAL_FACE } from './character.ts';

// The eyes, brows and mouth: drawings on the skin, each on a bone whose X and Y lie in the skin, so that it can slide.

const LIFT = 0.008;
const [INK, IVORY] = [0x10070b, 0xd8cfb8];
const DEGREES = 180 / Math.PI;
const LIP_COLUMNS = 6;

/** From -1 to 1 across, with `swell` as its half height. */
function lens(halfWidth: number, halfHeight: number, roundness: number): Shape {
  return surface(6, 2, (across, up) => {
    const swell = Math.sin(across * Math.PI) ** (2 - roundness);
    return [-Math.cos(across * Math.PI) * halfWidth, (up * 2 - 1) * swell * halfHeight, 0];
  });
}

/**
 * `relief` is of the head at its real size, about its middle, and `[wide, tall]` is that size as shares of the usual.
 * Pieces are drawn in the head's space, and `suffix` ends the name of every bone.
 */
export function featuresOf(
  character: Character,
  relief: Relief,
  [wide, tall]: Triple,
  suffix: string,
): Pick<Skinned, 'bones' | 'pieces'> {
  const face = { ...USUAL_FACE, ...character.face };
  const head = `head${suffix}`;
  const [eyeX, eyeY] = [face.eyeAt[0] * wide, face.eyeAt[1] * tall];
  const [eyeWidth, eyeHeight] = face.eye;
  const [browY, mouthY] = [eyeY + eyeHeight + 0.032, face.mouthAt * tall];

  function boneAt(name: string, [x, y]: Pair): Bone {
    const slope = (dx: number, dy: number): number =>
      Math.round(Math.atan2(relief(x + dx, y + dy) - relief(x - dx, y - dy), 0.04) * DEGREES);
    return { name: name + suffix, parent: head, at: [x, y, relief(x, y)], turn: [slope(0, 0.02), -slope(0.02, 0), 0] };
  }

  const drawn = (shape: Shape, layer: number, weigh: NonNullable<Piece['weigh']>): Piece => ({
    finish: 'baked',
    bone: head,
    weigh,
    shape: press(shape, relief, LIFT + layer * 0.003),
  });

  function half(name: string, side: number): Pick<Skinned, 'bones' | 'pieces'> {
    const on = (bone: string) => (): Weights => ({ [name + bone + suffix]: 1 });
    const mirrored = (shape: Shape): Shape => place(shape, { scale: [side, 1, 1] });
    const inEye = (shape: Shape): Shape => mirrored(place(shape, { at: [eyeX, eyeY, 0], turn: [0, 0, face.slant] }));
    const radius = Math.min(eyeHeight * 0.92, Math.max(0.024, eyeHeight * 0.66));
    const light = [
      [0, rgb(0xffffff)],
      [radius * 0.55, rgb(face.iris)],
      [radius, rgb(face.iris, 0.35)],
    ] as const;
    const iris = place(
      rings(
        face.pupil
          ? [
              [0, rgb(face.iris)],
              [radius, rgb(face.iris, 0.7)],
            ]
          : light,
        8,
      ),
      { turn: [90, 0, 0] },
    );
    const brow = surface(4, 1, (along, up) => [
      eyeX + lerp(-eyeWidth - 0.004, eyeWidth + 0.012, along),
      browY + 0.011 * Math.sin(along * 2.7) + (up - 0.5) * face.browWeight * lerp(1.15, 0.25, along ** 2),
      0,
    ]);
    const { liner = face.pupil ? INK : undefined } = face;
    return {
      bones: [
        boneAt(`${name}Eye`, [side * eyeX, eyeY]),
        { name: `${name}Pupil${suffix}`, parent: `${name}Eye${suffix}` },
        boneAt(`${name}Brow`, [side * eyeX, browY]),
        boneAt(`${name}Lip`, [side * face.mouth, mouthY]),
      ],
      pieces: [
        ...(liner === undefined
          ? []
          : [drawn(inEye(tint(liner, lens(eyeWidth + 0.008, eyeHeight + 0.006, face.roundness))), 0, on('Eye'))]),
        drawn(inEye(tint(face.whites, lens(eyeWidth, eyeHeight, face.roundness))), 1, on('Eye')),
        drawn(inEye(iris), 2.4, on('Pupil')),
        ...(face.pupil
          ? [
              drawn(
                inEye(tint(INK, lens(radius * face.pupil, radius * Math.max(0.6, 1.2 - face.pupil), 1))),
                3.2,
                on('Pupil'),
              ),
            ]
          : []),
        drawn(mirrored(tint(face.brows, brow)), 2, on('Brow')),
      ],
    };
  }

  /** The corners pull the ends of the mouth, and the jaw the middle of its lower edge. */
  function mouthWeights(x: number, lowness: number): Weights {
    const outwards = Math.min(1, Math.abs(x) / face.mouth) ** 2;
    return { [`${x > 0 ? 'right' : 'left'}Lip${suffix}`]: outwards, [`jaw${suffix}`]: lowness * (1 - outwards) };
  }

  function mouth(hex: number, margin: number, layer: number): Piece {
    const shape = surface(LIP_COLUMNS, 2, (across, up) => {
      const along = across * 2 - 1;
      const swell = (face.gape / 2 + margin) * (1.2 - along * along);
      return [along * (face.mouth + margin * 0.3), mouthY + (up * 2 - 1) * swell, 0];
    });
    return drawn(tint(hex, shape), layer, ([x], index) =>
      mouthWeights(x, 1 - Math.floor(index / (LIP_COLUMNS + 1)) / 2),
    );
  }

  const [count = 0, length = 0] = face.teeth ?? [];
  const teeth = times(count, (index) => {
    const x = face.mouth * (count === 2 ? 0.5 : 0.78) * ((2 * index) / Math.max(1, count - 1) - Number(count > 1));
    const [half, top] = [Math.min(0.013, face.mouth / count), mouthY + (face.gape / 2) * (1.2 - (x / face.mouth) ** 2)];
    return drawn(
      tint(
        IVORY,
        polygon([
          [x - half, top],
          [x, top - length],
          [x + half, top],
        ]),
      ),
      3,
      ([across]) => mouthWeights(across, 0),
    );
  });
  const halves = [half('left', -1), half('right', 1)];
  return {
    bones: [...halves.flatMap(({ bones }) => bones), boneAt('jaw', [0, mouthY - 0.025])],
    pieces: [
      ...halves.flatMap(({ pieces }) => pieces),
      ...(face.lips === undefined ? [] : [mouth(face.lips, 0.011, 0)]),
      mouth(INK, 0, 1.3),
      ...teeth,
    ],
  };
}
