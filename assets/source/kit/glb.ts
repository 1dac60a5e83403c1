import { type Accessor, Document, type Mesh, type Node, NodeIO, type Primitive } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { vec3 } from 'gl-matrix';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { at } from '../../../src/play/lists.ts';
import type { Finish } from '../../../src/stage/shaders.ts';
import { type Placement, rotationOf, type Shape, scaleOf, warp } from './shape.ts';
import { faceNormal } from './solids.ts';

/** Steps from a mesh's origin to its farthest point. Coarser packs smaller, and this is still finer than a pixel. */
const STEPS = 1500;

/** A named node. Giving several parts the same shape object stores that shape once. */
export interface Part extends Placement {
  readonly name: string;
  readonly shapes?: Partial<Record<Finish, Shape>>;
  readonly parts?: readonly Part[];
}

/** Vertices in the order that faces first use them, which is what packs well. */
export function compact({ vertices, faces }: Shape): Shape {
  const renumbered = new Map([...new Set(faces)].map((old, index) => [old, index]));
  return {
    vertices: [...renumbered.keys()].map((old) => at(vertices, old)),
    faces: faces.map((old) => renumbered.get(old) ?? 0),
  };
}

/** In whole steps, less the slivers that rounding flattens or turns over, whose normals would be nonsense. */
export function snapped(shape: Shape, step: number): Shape {
  const rounded = warp(shape, ([x, y, z]) => [Math.round(x / step), Math.round(y / step), Math.round(z / step)]);
  const isSound = (first: number): boolean => vec3.dot(faceNormal(shape, first), faceNormal(rounded, first)) > 0;
  return { ...rounded, faces: shape.faces.filter((_, index) => isSound(index - (index % 3))) };
}

export function createDocument(): Document {
  const document = new Document();
  document.createBuffer();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  return document;
}

export function accessorIn(document: Document): Accessor {
  return document.createAccessor().setBuffer(at(document.getRoot().listBuffers(), 0));
}

/** For a shape whose positions are whole steps. */
export function primitiveOf(document: Document, { vertices, faces }: Shape): Primitive {
  const positions = Int16Array.from(vertices.flatMap((vertex) => vertex.at));
  const colors = Uint8Array.from(
    vertices.flatMap(({ color }) => color.map((level) => Math.round(Math.min(1, Math.max(0, level)) * 255))),
  );
  return document
    .createPrimitive()
    .setAttribute('POSITION', accessorIn(document).setType('VEC3').setArray(positions))
    .setAttribute('COLOR_0', accessorIn(document).setType('VEC4').setNormalized(true).setArray(colors))
    .setIndices(accessorIn(document).setArray(Uint16Array.from(faces)));
}

export async function pack(document: Document): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  return new NodeIO()
    .registerExtensions([KHRMeshQuantization, EXTMeshoptCompression])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}

export function toGlb(parts: readonly Part[]): Promise<Uint8Array> {
  const document = createDocument();
  const stored = new Map<Shape, { mesh: Mesh; step: number }>();

  function store(shape: Shape): { mesh: Mesh; step: number } {
    const step = Math.fround(Math.max(...shape.vertices.flatMap((vertex) => vertex.at.map(Math.abs))) / STEPS);
    return { mesh: document.createMesh().addPrimitive(primitiveOf(document, compact(snapped(shape, step)))), step };
  }

  function nodeOf(part: Part): Node {
    const [x, y, z, w] = rotationOf(part);
    const node = document
      .createNode(part.name)
      .setTranslation([...(part.at ?? [0, 0, 0])])
      .setRotation([x ?? 0, y ?? 0, z ?? 0, w ?? 1])
      .setScale([...scaleOf(part)]);
    for (const [finish, shape] of Object.entries(part.shapes ?? {})) {
      const { mesh, step } = stored.get(shape) ?? store(shape);
      stored.set(shape, { mesh, step });
      node.addChild(document.createNode(finish).setMesh(mesh).setScale([step, step, step]));
    }
    for (const child of part.parts ?? []) node.addChild(nodeOf(child));
    return node;
  }

  const scene = document.createScene();
  for (const part of parts) scene.addChild(nodeOf(part));
  document.getRoot().setDefaultScene(scene);
  return pack(document);
}
