import {
  AssetContainer,
  Bone,
  Material,
  Matrix,
  Mesh,
  Quaternion,
  type Scene,
  Skeleton,
  TransformNode,
  Vector3,
} from '@babylonjs/core/pure.js';
import { at } from '../play/lists.ts';
import type { Glb, GlbNode, GlbSkin } from './glb.ts';

/** Babylon's name for each of glTF's. */
const VERTEX_KINDS = {
  POSITION: 'position',
  COLOR_0: 'color',
  JOINTS_0: 'matricesIndices',
  WEIGHTS_0: 'matricesWeights',
};

function meshOf(glb: Glb, name: string, index: number, scene: Scene): Mesh {
  const [{ attributes, indices }] = at(glb.meshes, index).primitives;
  const mesh = new Mesh(name, scene);
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  for (const [attribute, kind] of Object.entries(VERTEX_KINDS)) {
    const accessor = attributes[attribute];
    if (accessor !== undefined) mesh.setVerticesData(kind, glb.numbersOf(accessor));
  }
  mesh.setIndices(new Uint16Array(glb.numbersOf(indices)));
  return mesh;
}

function place(
  node: TransformNode,
  { translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] }: GlbNode,
): void {
  node.position = Vector3.FromArray(translation);
  node.rotationQuaternion = Quaternion.FromArray(rotation);
  node.scaling = Vector3.FromArray(scale);
}

/** Each bone follows its node. */
function skeletonOf(
  glb: Glb,
  { joints, inverseBindMatrices }: GlbSkin,
  nodes: readonly TransformNode[],
  scene: Scene,
): Skeleton {
  const skeleton = new Skeleton('skeleton', 'skeleton', scene);
  // Skinning on the CPU spares a third shader, and a texture of bones that would be uploaded at every frame.
  skeleton.useTextureToStoreBoneMatrices = false;
  const inverses = glb.numbersOf(inverseBindMatrices);
  for (const [index, joint] of joints.entries()) {
    const node = at(nodes, joint);
    const parent = skeleton.bones.find((bone) => bone.getTransformNode() === node.parent);
    const inModel = Matrix.FromArray(inverses, 16 * index).invert();
    const inParent = parent ? inModel.multiply(parent.getAbsoluteInverseBindMatrix()) : inModel;
    const rest = Matrix.Compose(node.scaling, node.rotationQuaternion ?? Quaternion.Identity(), node.position);
    new Bone(node.name, skeleton, parent, rest, null, inParent, index).linkTransformNode(node);
  }
  return skeleton;
}

/** The model under one root, whose `metadata` is the file's `extras`. It is not yet in the scene. */
export function buildModel(glb: Glb, scene: Scene): AssetContainer {
  const container = new AssetContainer(scene);
  const root = new Mesh('__root__', scene);
  root.metadata = glb.extras;
  const nodes = glb.nodes.map(({ name, mesh }) =>
    mesh === undefined ? new TransformNode(name, scene) : meshOf(glb, name, mesh, scene),
  );
  for (const index of glb.scenes[0].nodes) at(nodes, index).parent = root;
  for (const [index, described] of glb.nodes.entries()) {
    place(at(nodes, index), described);
    for (const child of described.children ?? []) at(nodes, child).parent = at(nodes, index);
  }
  container.skeletons = (glb.skins ?? []).map((skin) => skeletonOf(glb, skin, nodes, scene));
  container.rootNodes.push(root);
  container.meshes.push(root);
  for (const [index, node] of nodes.entries()) {
    if (!(node instanceof Mesh)) {
      container.transformNodes.push(node);
      continue;
    }
    const { skin } = at(glb.nodes, index);
    node.computeBonesUsingShaders = false;
    if (skin !== undefined) node.skeleton = at(container.skeletons, skin);
    container.meshes.push(node);
    if (node.geometry) container.geometries.push(node.geometry);
  }
  container.removeAllFromScene();
  return container;
}
