import { vec3 } from 'gl-matrix';
import type { Hand } from '../../../src/cast/direction.ts';
import { at } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { tint } from '../kit/ornaments.ts';
import { lerp, paint, place, rgb, type Shape } from '../kit/shape.ts';
import type { Bone, Piece, Skinned } from '../kit/skinned.ts';
import { ball, rings, tube } from '../kit/solids.ts';
import { type Character, USUAL_HANDS } from './character.ts';
import { type Build, collarOf } from './torso.ts';

// Everything is drawn for the right side, and mirrored for the left.

type Limb = Pick<Skinned, 'bones' | 'pieces'>;

const SLEEVE_SIDES = 8;
const FINGER_SIDES = 5;
/** The last two fingers share their bones. */
const FINGERS = [
  { bone: 'Index', x: -0.044, length: 0.122, splay: -0.014 },
  { bone: 'Middle', x: -0.014, length: 0.136, splay: 0 },
  { bone: 'Ring', x: 0.016, length: 0.126, splay: 0.012 },
  { bone: 'Ring', x: 0.044, length: 0.098, splay: 0.028 },
];

const offset = (to: Triple, from: Triple): Triple => [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
const mix = (from: Triple, to: Triple, amount: number): Triple =>
  vec3.lerp([0, 0, 0], from, to, amount) as unknown as Triple;

/** A tube with a radius for each point of its path. */
const limb = (stops: readonly (readonly [Triple, number])[], sides: number): Shape =>
  tube(
    stops.map(([point]) => point),
    (along) => at(stops, Math.round(along * (stops.length - 1)))[1],
    sides,
  );

function handOf(character: Character, hand: Hand): Limb {
  const { size, length, thickness, finish, color = character.skin, claws } = { ...USUAL_HANDS, ...character.hands };
  const sized = ([x, y, z]: Triple): Triple => [x * size, y * size, z * size];
  const [radius, owner] = [0.0175 * thickness * size, `${hand}Hand`];
  const knuckle = sized([0, 0.002, 0.112]);
  const joint = sized([0, 0.004, 0.062 * length]);

  function digit(path: readonly Triple[], weigh: Piece['weigh']): Piece {
    const shape = limb(
      path.map((point, ring) => [sized(point), radius * at([1.1, 1.05, 0.85, 0.02], ring)]),
      FINGER_SIDES,
    );
    const isTip = (index: number): boolean => index >= 3 * FINGER_SIDES;
    // The knuckles are shaded, which parts the fingers at a distance.
    const shade = (_: Triple, index: number): ReturnType<typeof rgb> =>
      rgb(isTip(index) ? (claws ?? color) : color, 1, index < FINGER_SIDES ? 0.6 : 1);
    return { finish, bone: owner, shape: paint(shape, shade), weigh };
  }

  const nail = claws === undefined ? 0.012 : 0.055;
  const fingers = FINGERS.map(({ bone, x, length: own, splay }) => {
    const end = 0.108 + own * length;
    const path: Triple[] = [
      [x, 0, 0.095],
      [x + splay * 0.5, 0.008, lerp(0.108, end, 0.52)],
      [x + splay, -0.018, end],
      [x + splay, -0.026, end + nail],
    ];
    const [base, tip] = [hand + bone, `${hand}${bone}Tip`];
    return digit(path, (_, index) =>
      at([{ [base]: 0.4 }, { [base]: 0.6, [tip]: 0.4 }, { [tip]: 1 }, { [tip]: 1 }], Math.floor(index / FINGER_SIDES)),
    );
  });
  const thumb = digit(
    [
      [-0.03, -0.006, 0.03],
      [-0.078, -0.01, 0.072],
      [-0.1, -0.024, 0.125],
      [-0.102, -0.028, 0.125 + nail],
    ],
    (_, index) => ({ [`${hand}Thumb`]: Number(index >= FINGER_SIDES) }),
  );
  const palm = place(ball(size, 8), {
    at: sized([0, 0, 0.058]),
    turn: [90, 0, 0],
    scale: [0.068, 0.086, 0.03 * thickness],
  });
  return {
    bones: [
      { name: `${hand}Thumb`, parent: owner, at: sized([-0.035, -0.005, 0.035]) },
      ...['Index', 'Middle', 'Ring'].flatMap((name): Bone[] => [
        { name: hand + name, parent: owner, at: knuckle },
        { name: `${hand}${name}Tip`, parent: hand + name, at: joint },
      ]),
    ],
    pieces: [{ finish, bone: owner, shape: tint(color, palm) }, thumb, ...fingers],
  };
}

function armOf(character: Character, build: Build, hand: Hand): Limb {
  const { coat, sleeves = coat, cuffs = sleeves, fabric = 'cloth' } = character;
  const [top, middle, end] = build.sleeve;
  const shoulder: Triple = [build.shoulders - top * 0.3, build.height - 0.04 - top * 0.45, -1.48];
  const wrist: Triple = [build.spread, 0.045 + end * 0.55, -0.94];
  const elbow: Triple = [Math.max(shoulder[0], wrist[0]) + 0.085, 0.03 + middle + (build.height - 0.38) * 0.3, -1.33];
  const sleeve = limb(
    [
      [mix(shoulder, elbow, -top * 2.4), 0.001],
      [mix(shoulder, elbow, -top * 1.5), top * 0.78],
      [mix(shoulder, elbow, 0.1), top],
      [mix(shoulder, elbow, 0.7), lerp(top, middle, 0.85)],
      [elbow, middle * 1.04],
      [mix(elbow, wrist, 0.25), middle],
      [mix(elbow, wrist, 0.88), end],
    ],
    SLEEVE_SIDES,
  );
  const cuff = limb(
    [
      [mix(elbow, wrist, 0.84), end * 1.06],
      [mix(elbow, wrist, 1.02), end * 1.06],
      [mix(elbow, wrist, 1.03), 0.02],
    ],
    SLEEVE_SIDES,
  );
  const fromShoulder = (shape: Shape): Shape => place(shape, { at: offset([0, 0, 0], shoulder) });
  const [arm, forearm] = [`${hand}Arm`, `${hand}Forearm`];
  return {
    bones: [
      { name: arm, parent: 'chest', at: offset(shoulder, collarOf(build)) },
      { name: forearm, parent: arm, at: offset(elbow, shoulder) },
      { name: `${hand}Hand`, parent: forearm, at: offset(wrist, elbow), turn: [6, -22, 0] },
      // The wrist stays with the hand when the arm stretches, and with the sleeve when the hand turns.
      { name: `${hand}Cuff`, parent: forearm, at: offset(wrist, elbow) },
      { name: `${hand}Shadow`, parent: 'root', at: [wrist[0] - 0.03, 0.008, wrist[2] + 0.11] },
    ],
    pieces: [
      {
        finish: fabric,
        bone: arm,
        shape: fromShoulder(tint(sleeves, sleeve)),
        weigh: (_, index) =>
          at(
            [{}, {}, {}, {}, { [forearm]: 0.6 }, { [forearm]: 1 }, { [`${hand}Cuff`]: 1 }],
            Math.floor(index / SLEEVE_SIDES),
          ),
      },
      { finish: fabric, bone: arm, shape: fromShoulder(tint(cuffs, cuff)), weigh: () => ({ [`${hand}Cuff`]: 1 }) },
      {
        finish: 'glow',
        bone: `${hand}Shadow`,
        shape: rings(
          [
            [0, [0, 0, 0, 0.6]],
            [0.2, [0, 0, 0, 0]],
          ],
          8,
        ),
      },
    ],
  };
}

export function limbsOf(character: Character, build: Build, hand: Hand): Limb {
  const side = hand === 'right' ? 1 : -1;
  const parts = [armOf(character, build, hand), handOf(character, hand)];
  return {
    bones: parts
      .flatMap(({ bones }) => bones)
      .map(({ at: [x, y, z] = [0, 0, 0], turn: [pitch, yaw, roll] = [0, 0, 0], ...bone }) => ({
        ...bone,
        at: [x * side, y, z],
        turn: [pitch, yaw * side, roll * side],
      })),
    pieces: parts
      .flatMap(({ pieces }) => pieces)
      .map((piece) => ({ ...piece, shape: place(piece.shape, { scale: [side, 1, 1] }) })),
  };
}
