// Levels made of boxes, for the tests of surveying and placement.
import { Document, NodeIO } from '@gltf-transform/core';

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) =>
  [bits & 1, (bits >> 1) & 1, bits >> 2].map((bit) => bit - 0.5),
);
const FACES = [
  0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
];

/** A box between two corners. */
export const box = (min, max, more = {}) => ({ min, max, ...more });

/** Four walls round a floor whose top is at `y`, with a ceiling unless `isOpen`. */
export function chamber(width, depth, { height = 2.8, y = 0, isOpen = false } = {}) {
  const [x, z, top] = [width / 2, depth / 2, y + height];
  return [
    box([-x, y - 0.2, -z], [x, y, z], { name: 'floor' }),
    box([-x - 0.2, y, -z], [-x, top, z]),
    box([x, y, -z], [x + 0.2, top, z]),
    box([-x, y, -z - 0.2], [x, top, -z]),
    box([-x, y, z], [x, top, z + 0.2]),
    ...(isOpen ? [] : [box([-x, top, -z], [x, top + 0.2, z], { name: 'ceiling' })]),
  ];
}

/** A .glb of boxes and of empties, which have a `translation`. `scale`, `rotation` and `translation` move it all. */
export function glbOf(things, { scale = 1, rotation = [0, 0, 0, 1], translation = [0, 0, 0] } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const root = document
    .createNode('level')
    .setScale([scale, scale, scale])
    .setRotation(rotation)
    .setTranslation(translation);
  for (const { name = 'box', min, max, alpha = 1, isInsideOut = false, isDoubleSided = false, ...node } of things) {
    const child = document.createNode(name).setRotation(node.rotation ?? [0, 0, 0, 1]);
    root.addChild(child);
    if (!min) {
      child.setTranslation(node.translation).setScale(Array(3).fill(node.scale ?? 1));
      if (node.isCamera) child.setCamera(document.createCamera());
      continue;
    }
    const material = document.createMaterial().setMetallicFactor(0).setDoubleSided(isDoubleSided);
    material
      .setBaseColorFactor([...(node.colour ?? [0.6, 0.6, 0.6]), alpha])
      .setAlphaMode(alpha < 1 ? 'BLEND' : 'OPAQUE');
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(CORNERS)))
      .setIndices(accessor('SCALAR', new Uint16Array(isInsideOut ? FACES.toReversed() : FACES)))
      .setMaterial(material);
    child.setMesh(document.createMesh().addPrimitive(primitive));
    child
      .setTranslation(min.map((low, axis) => (low + max[axis]) / 2))
      .setScale(min.map((low, axis) => max[axis] - low));
    if (!node.slidesTo) continue;
    const sampler = document
      .createAnimationSampler()
      .setInput(accessor('SCALAR', new Float32Array([0, 5])))
      .setOutput(accessor('VEC3', new Float32Array([...child.getTranslation(), ...node.slidesTo])));
    const channel = document.createAnimationChannel().setTargetNode(child).setTargetPath('translation');
    document.createAnimation().addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
  document.getRoot().setDefaultScene(document.createScene().addChild(root));
  return new NodeIO().writeBinary(document);
}

export const turned = (radians) => [0, Math.sin(radians / 2), 0, Math.cos(radians / 2)];
