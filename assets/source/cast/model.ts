import type { Manner } from '../../../src/cast/manner.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import { tint } from '../kit/ornaments.ts';
import { press, reliefOf } from '../kit/pressing.ts';
import { paint, place, rgb, type Shape, smoothstep } from '../kit/shape.ts';
import { type Bone, type Piece, type Skinned, toSkinnedGlb } from '../kit/skinned.ts';
import { curve, tube } from '../kit/solids.ts';
import { type Character, type Spot, USUAL_BUILD, USUAL_HEAD, type Wear } from './character.ts';
import { featuresOf } from './features.ts';
import { limbsOf } from './limbs.ts';
import { HALF_HEAD, noseOf, skullOf } from './skull.ts';
import { tellProps } from './tell-props.ts';
import { type Build, collarOf, HIPS, torsoOf, torsoWeights } from './torso.ts';
import { itemsOf } from './wear.ts';

type Section = Pick<Skinned, 'bones' | 'pieces'>;

/** The player looks down on the table, so every head is tipped back to meet them. */
const HEAD_PITCH = -12;
/** The skull turns about a point this far below its middle, at the usual size. */
const PIVOT_DROP = 0.13;

const HELD: Wear['loose'] = { motion: 'held', pivot: [0, -0.03, 0.11] };

/** How something worn at a spot becomes a piece. */
interface Fitting extends Pick<Piece, 'bone' | 'weigh'> {
  fit(shape: Shape): Shape;
}

const thousandths = (point: Triple): Triple => point.map((part) => Math.round(part * 1000) / 1000) as unknown as Triple;

/** What is loose gets a bone of its own, named after its motion, which is how the game finds it. */
function dress(character: Character, fittings: Partial<Record<Spot, Fitting>>, suffix: string): Section {
  const bones = new Map<Wear['loose'], Bone>();
  const pieces = itemsOf(character.wears).flatMap(
    ({ spot, finish, shape, loose = spot === 'left' ? HELD : undefined }, index): Piece[] => {
      const fitting = fittings[spot];
      if (!fitting) return [];
      const piece = { finish, bone: fitting.bone, shape: fitting.fit(shape), weigh: fitting.weigh };
      if (!loose) return [piece];
      const [pivot] = fitting.fit({ vertices: [{ at: loose.pivot, color: rgb(0) }], faces: [] }).vertices;
      const bone = bones.get(loose) ?? {
        name: `${loose.motion}${index}${suffix}`,
        parent: fitting.bone,
        at: pivot?.at,
      };
      bones.set(loose, bone);
      return [{ ...piece, weigh: () => ({ [bone.name]: 1 }) }];
    },
  );
  return { bones: [...bones.values()], pieces };
}

function headOf(character: Character, build: Build, x: number, suffix: string): Section & { readonly chin: Triple } {
  const head = { ...USUAL_HEAD, ...character.head };
  const [name, size] = [`head${suffix}`, head.size];
  const middle: Triple = [0, PIVOT_DROP * size[1], 0.03];
  const skull = skullOf(character, head);
  const relief = reliefOf(skull);
  const fit = (shape: Shape): Shape => place(shape, { at: middle, scale: size });
  const features = featuresOf(character, reliefOf(place(skull, { scale: size })), size, suffix);
  const pivot: Triple = [x, build.neck + 0.035 * size[1], 0.11 + build.stoop];
  const neck = tube(curve([x * 0.5, -0.04, 0], [x * 0.8, pivot[1] * 0.7, 0.01], pivot, 2), () => build.throat, 8);
  const worn = dress(
    character,
    {
      head: { bone: name, fit },
      jaw: { bone: name, fit, weigh: () => ({ [`jaw${suffix}`]: 1 }) },
      face: { bone: name, fit: (shape) => fit(press(shape, relief, 0.004)) },
    },
    suffix,
  );
  const isOnSkin = (bone: Bone): boolean => bone.parent === name;
  const raised = ([across, up, ahead]: Triple = [0, 0, 0]): Triple => [across, up + middle[1], ahead + middle[2]];
  return {
    chin: raised([0, -HALF_HEAD[1] * size[1], relief(0, -0.18) * size[2]]),
    bones: [
      { name, parent: 'chest', at: pivot, turn: [HEAD_PITCH, 0, -x * 45] },
      ...features.bones.map((bone) => (isOnSkin(bone) ? { ...bone, at: raised(bone.at) } : bone)),
      ...worn.bones,
    ],
    pieces: [
      {
        finish: head.finish,
        bone: 'chest',
        shape: paint(neck, rgb(character.skin, 1, 0.4)),
        weigh: (_, index) => ({ [name]: Math.floor(index / 8) / 2 }),
      },
      { finish: head.finish, bone: name, shape: fit(skull) },
      ...(head.nose[0] > 0
        ? [{ finish: head.finish, bone: name, shape: fit(noseOf(character, head.nose, relief)) }]
        : []),
      ...features.pieces.map((piece) => ({ ...piece, shape: place(piece.shape, { at: middle }) })),
      ...worn.pieces,
    ],
  };
}

/** The table keeps the lamp from the lap. Alpha holds how much light reaches a vertex. */
function shadedBelow(shape: Shape, felt: number): Shape {
  const vertices = shape.vertices.map(({ at, color: [red, green, blue, alpha] }) => ({
    at,
    color: [red, green, blue, alpha * (0.4 + 0.6 * Number(smoothstep(felt, felt + 0.1, at[1]) > 0))] as const,
  }));
  return { ...shape, vertices };
}

function skinnedOf(character: Character): Skinned {
  const build = { ...USUAL_BUILD, ...character.build };
  const [collar, torso] = [collarOf(build), torsoOf(build)];
  const relief = reliefOf(torso);
  const scale: Triple = [build.shoulders / USUAL_BUILD.shoulders, 1, build.depth / USUAL_BUILD.depth];
  const first = headOf(character, build, character.hasTwoHeads ? -0.19 : 0, '');
  const onTorso = (fit: Fitting['fit']): Fitting => ({ bone: 'chest', fit, weigh: torsoWeights });
  const onShoulder = (bone: string, side: number): Partial<Record<Spot, Fitting>> => ({
    shoulders: { bone, fit: (shape) => place(shape, { scale: [side, 1, 1] }) },
  });
  const sections: Section[] = [
    {
      bones: [
        { name: 'root' },
        { name: 'hips', parent: 'root', at: HIPS },
        { name: 'chest', parent: 'hips', at: [0, collar[1] - HIPS[1], collar[2] - HIPS[2]] },
      ],
      pieces: [
        {
          finish: character.fabric ?? 'cloth',
          bone: 'chest',
          shape: shadedBelow(tint(character.coat, torso), -collar[1]),
          weigh: torsoWeights,
        },
      ],
    },
    first,
    ...(character.hasTwoHeads ? [headOf(character, build, 0.19, '2')] : []),
    limbsOf(character, build, 'left'),
    limbsOf(character, build, 'right'),
    dress(
      character,
      {
        chest: onTorso((shape) => place(shape, { scale })),
        // A drawing lies lower on a taller chest.
        front: onTorso((shape) =>
          press(place(shape, { scale: [Math.sqrt(scale[0]), collar[1] / collarOf(USUAL_BUILD)[1], 1] }), relief, 0.013),
        ),
        left: { bone: 'leftHand', fit: (shape) => shape },
        ...onShoulder('rightArm', 1),
      },
      '',
    ),
    dress(character, onShoulder('leftArm', -1), 'Left'),
    ...(character.playsPoker ? [tellProps(relief(0, -0.2))] : []),
  ];
  const manner: Manner = {
    idle: character.idle,
    posture: character.posture ?? {},
    landmarks: {
      chin: thousandths(first.chin),
      chest: thousandths([0, -0.17, relief(0, -0.2)]),
      neck: thousandths([build.throat + (character.hasTwoHeads ? 0.2 : 0.04), 0.02, 0.05]),
    },
  };
  return {
    bones: sections.flatMap(({ bones }) => bones),
    pieces: sections.flatMap(({ pieces }) => pieces),
    extras: manner,
  };
}

export const modelOf = (character: Character): Promise<Uint8Array> => toSkinnedGlb(skinnedOf(character));
