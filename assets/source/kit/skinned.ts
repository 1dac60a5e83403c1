import type { Node } from '@gltf-transform/core';
import { mat4 } from 'gl-matrix';
import { at } from '../../../src/play/lists.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import type { Finish } from '../../../src/stage/shaders.ts';
import { accessorIn, compact, createDocument, pack, primitiveOf, snapped } from './glb.ts';
import { join, matrixOf, type Placement, type Rgba, rotationOf, type Shape, transform } from './shape.ts';

/** Under a pixel in a close-up. Positions, colours and weights are all kept coarse, which halves the file. */
const STEP = 1 / 512;
const COLOR_LEVELS = 51;
const WEIGHT_LEVELS = 5;

/** Placed within its parent, which comes before it in the list. */
export interface Bone extends Pick<Placement, 'at' | 'turn'> {
  readonly name: string;
  readonly parent?: string;
}

/** Shares by bone. What they leave of 1 goes to the bone that the shape is drawn in. */
export type Weights = Readonly<Record<string, number>>;

export interface Piece {
  readonly finish: Finish;
  /** The shape is drawn in this bone's space. */
  readonly bone: string;
  readonly shape: Shape;
  weigh?(at: Triple, index: number): Weights;
}

export interface Skinned {
  readonly bones: readonly Bone[];
  readonly pieces: readonly Piece[];
  readonly extras: object;
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
const coarse = (level: number): number => Math.round(level * COLOR_LEVELS) / COLOR_LEVELS;

/** From each bone's space to the model's. */
function spacesOf(bones: readonly Bone[]): (name: string) => mat4 {
  return function spaceOf(name: string): mat4 {
    const bone = bones.find((each) => each.name === name);
    if (!bone) throw new Error(`No bone is named "${name}".`);
    return mat4.multiply(mat4.create(), bone.parent ? spaceOf(bone.parent) : mat4.create(), matrixOf(bone));
  };
}

/** Four joints and four weights out of 255, the heaviest first. */
function influencesOf(
  weights: Weights,
  owner: string,
  names: readonly string[],
): Record<'joints' | 'weights', number[]> {
  let left = WEIGHT_LEVELS;
  const shares = Object.entries(weights).map(([name, share]) => {
    const levels = Math.min(left, Math.round(share * WEIGHT_LEVELS));
    left -= levels;
    return { name, levels };
  });
  const used = [{ name: owner, levels: left }, ...shares].filter(({ levels }) => levels > 0);
  const slots = [0, 1, 2, 3].map((slot) => used[slot]);
  return {
    joints: slots.map((slot) => (slot ? names.indexOf(slot.name) : 0)),
    weights: slots.map((slot) => ((slot?.levels ?? 0) * 255) / WEIGHT_LEVELS),
  };
}

/** One mesh for each finish, all on one skeleton. */
export function toSkinnedGlb({ bones, pieces, extras }: Skinned): Promise<Uint8Array> {
  const document = createDocument();
  const [names, spaceOf] = [bones.map(({ name }) => name), spacesOf(bones)];
  const scene = document.createScene();
  const skin = document.createSkin();
  const nodes = new Map<string | undefined, Node>();
  for (const bone of bones) {
    const [x = 0, y = 0, z = 0, w = 1] = Array.from(rotationOf(bone), (part) => Math.round(part * 1e6) / 1e6 + 0);
    const [across = 0, up = 0, ahead = 0] = (bone.at ?? []).map(rounded);
    const node = document.createNode(bone.name).setTranslation([across, up, ahead]).setRotation([x, y, z, w]);
    (nodes.get(bone.parent) ?? scene).addChild(node);
    nodes.set(bone.name, node);
    skin.addJoint(node);
  }
  // These also turn steps into table units. Their last digits are cleared, so that they pack well.
  const inverses = names.flatMap((name) => {
    const inverse = mat4.invert(mat4.create(), spaceOf(name)) ?? mat4.create();
    const cleared = Array.from(inverse, (part) => Math.round(part * 2048) / 2048 + 0);
    return cleared.map((part, index) => (index < 12 ? part * STEP : part));
  });
  skin.setInverseBindMatrices(accessorIn(document).setType('MAT4').setArray(Float32Array.from(inverses)));

  for (const finish of new Set(pieces.map((piece) => piece.finish))) {
    const weighed = pieces
      .filter((piece) => piece.finish === finish)
      .map(({ bone, shape, weigh }): Shape => {
        const vertices = shape.vertices.map(({ at: point, color }, index) => ({
          at: point,
          color: color.map(coarse) as unknown as Rgba,
          ...influencesOf(weigh?.(point, index) ?? {}, bone, names),
        }));
        return transform({ ...shape, vertices }, spaceOf(bone));
      });
    // Each vertex has carried its influences through the sorting.
    const shape = compact(snapped(join(...weighed), STEP));
    const column = (key: 'joints' | 'weights'): ReturnType<typeof accessorIn> =>
      accessorIn(document)
        .setType('VEC4')
        .setArray(Uint8Array.from(shape.vertices.flatMap((vertex): number[] => Reflect.get(vertex, key))));
    const primitive = primitiveOf(document, shape)
      .setAttribute('JOINTS_0', column('joints'))
      .setAttribute('WEIGHTS_0', column('weights').setNormalized(true));
    scene.addChild(document.createNode(finish).setMesh(document.createMesh().addPrimitive(primitive)).setSkin(skin));
  }
  skin.setSkeleton(nodes.get(at(names, 0)) ?? null);
  document
    .getRoot()
    .setDefaultScene(scene)
    .setExtras({ ...extras });
  return pack(document);
}
