// The space that a model's moving things pass through, such as a tram's track or a door's swing.
import { type AbstractMesh, BoundingInfo, Matrix, type Node, Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import { clipsToPlay, poseClips } from '../look/animations.ts';
import type { Model } from '../model.ts';

const MOMENTS = 48;
const MOST_MOVERS = 200;
/** Of the model's width. What is wider is its sea, its clouds or the whole of it, and cannot be kept clear of. */
const WIDEST_MOVER = 1 / 3;

/** Each box is the cube from -1 to 1 under a matrix, as the model stands now. */
function sweptBoxes({ container, meshes, root }: Model): Matrix[] {
  const clips = clipsToPlay(container.animationGroups);
  const driven = clips.flatMap(({ targetedAnimations }) => targetedAnimations);
  if (!driven.length) return [];
  const targets = new Set<Node>(driven.map(({ target }) => target));
  const isDriven = (node: Node | null): boolean => !!node && (targets.has(node) || isDriven(node.parent));
  const { min, max } = root.getHierarchyBoundingVectors();
  const widthOf = (mesh: AbstractMesh): number => 2 * mesh.getBoundingInfo().boundingBox.extendSizeWorld.length();
  const movers = meshes
    .filter(
      (mesh) => mesh.getTotalVertices() && isDriven(mesh) && widthOf(mesh) < WIDEST_MOVER * max.subtract(min).length(),
    )
    .sort((a, b) => widthOf(b) - widthOf(a))
    .slice(0, MOST_MOVERS);
  const boxOf = (mesh: AbstractMesh): Matrix => {
    const { center, extendSize } = mesh.getBoundingInfo().boundingBox;
    return Matrix.Scaling(...extendSize.asArray())
      .setTranslation(center)
      .multiply(mesh.computeWorldMatrix(true));
  };
  const seconds = Math.max(...clips.map((clip) => clip.getLength()));
  const before = driven.map(({ target, animation }) => target[animation.targetProperty]);
  const boxes = times(MOMENTS, (moment) => {
    poseClips(clips, (seconds * moment) / MOMENTS);
    return movers.map(boxOf);
  });
  for (const [index, { target, animation }] of driven.entries()) target[animation.targetProperty] = before[index];
  for (const mesh of meshes) mesh.computeWorldMatrix(true);
  return boxes.flat();
}

const cubeUnder = (matrix: Matrix): BoundingInfo => new BoundingInfo(Vector3.One().negate(), Vector3.One(), matrix);

/** Returns whether nothing ever moves through a box. `move` is applied after the model's own place in the world. */
export function calmIn(model: Model, move: Matrix): (cubeToWorld: Matrix) => boolean {
  const swept = sweptBoxes(model).map((box) => cubeUnder(box.multiply(move)));
  return (cubeToWorld) => {
    if (!swept.length) return true;
    const cube = cubeUnder(cubeToWorld);
    return !swept.some((each) => each.intersects(cube, true));
  };
}
