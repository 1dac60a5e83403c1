// A model's triangles, in parts that are small enough to be indexed only when something comes near them.
import {
  type AbstractMesh,
  type FloatArray,
  InstancedMesh,
  Material,
  type Matrix,
  Mesh,
} from '@babylonjs/core/pure.js';
import { Box3, BufferAttribute, BufferGeometry, Matrix4 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

/** Triangles that follow one another in a file are mostly near one another, so a run of them has a small box. */
const MOST_TRIANGLES = 4096;

/** Most trees meet only a few rays, so that making one is the greater cost. */
const TRIANGLES_A_LEAF = 24;

/** A run of a mesh's triangles, in its own axes. Every copy of the mesh shares it. */
interface Shape {
  readonly box: Box3;
  readonly triangles: number;
  tree(): MeshBVH;
}

/** A shape where one copy of it stands. */
export interface Part {
  readonly mesh: AbstractMesh;
  readonly shape: Shape;
  readonly toWorld: Matrix4;
  readonly toShape: Matrix4;
  readonly box: Box3;
}

/** Shapes do not depend on where a model stands, so they outlive a survey. They go with their mesh. */
const shapes = new WeakMap<AbstractMesh, readonly Shape[]>();

export function treeOf(positions: BufferAttribute, corners: Uint32Array | undefined, targetLeafSize: number): MeshBVH {
  const geometry = new BufferGeometry().setAttribute('position', positions);
  return new MeshBVH(geometry.setIndex(corners ? new BufferAttribute(corners, 1) : null), {
    targetLeafSize,
    verbose: false,
  });
}

/** A plain loop, since it meets every corner of the model. */
function boxOf({ array }: BufferAttribute, corners: Uint32Array): Box3 {
  const box = new Box3();
  for (const [offset, axis] of (['x', 'y', 'z'] as const).entries()) {
    let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (let index = 0; index < corners.length; index++) {
      const value = array[(corners[index] as number) * 3 + offset] as number;
      if (value < least) least = value;
      if (value > most) most = value;
    }
    [box.min[axis], box.max[axis]] = [least, most];
  }
  return box;
}

function shapeOf(positions: BufferAttribute, corners: Uint32Array): Shape {
  const box = boxOf(positions, corners);
  let tree: MeshBVH | undefined;
  return { box, triangles: corners.length / 3, tree: () => (tree ??= treeOf(positions, corners, TRIANGLES_A_LEAF)) };
}

function cutUp(mesh: AbstractMesh): Shape[] {
  mesh.skeleton?.prepare(true);
  const data: FloatArray = (mesh.skeleton ? mesh.getPositionData(true) : mesh.getVerticesData('position')) ?? [];
  const positions = new BufferAttribute(data instanceof Float32Array ? data : Float32Array.from(data), 3);
  const indices = mesh.getIndices();
  // A copy, since a tree puts its triangles in another order.
  const corners = indices?.length ? new Uint32Array(indices) : new Uint32Array(positions.count).map((_, each) => each);
  const end = corners.length - (corners.length % 3);
  const runs: Shape[] = [];
  for (let first = 0; first < end; first += 3 * MOST_TRIANGLES)
    runs.push(shapeOf(positions, corners.subarray(first, Math.min(end, first + 3 * MOST_TRIANGLES))));
  return runs;
}

/** `move` is applied after the mesh's own place in the world. */
export function partsOf(mesh: AbstractMesh, move: Matrix): Part[] {
  const isMadeOfFaces = (mesh.material?.fillMode ?? Material.TriangleFillMode) === Material.TriangleFillMode;
  if (!mesh.getTotalVertices() || !mesh.isVisible || !isMadeOfFaces) return [];
  const source = mesh instanceof InstancedMesh ? mesh.sourceMesh : mesh;
  const runs = shapes.get(source) ?? cutUp(source);
  shapes.set(source, runs);
  const world = mesh.computeWorldMatrix(true).multiply(move);
  const copies =
    mesh instanceof Mesh && mesh.hasThinInstances
      ? mesh.thinInstanceGetWorldMatrices().map((each) => each.multiply(world))
      : [world];
  return copies.flatMap((copy) => {
    const toWorld = new Matrix4().fromArray(copy.m);
    if (!toWorld.determinant()) return [];
    const toShape = toWorld.clone().invert();
    return runs
      .map((shape) => ({ mesh, shape, toWorld, toShape, box: shape.box.clone().applyMatrix4(toWorld) }))
      .filter(({ box }) => Number.isFinite(box.min.distanceTo(box.max)));
  });
}
