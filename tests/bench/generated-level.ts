import { Vector3 } from '@babylonjs/core/pure.js';
import { type Accessor, Document, type Material, NodeIO } from '@gltf-transform/core';
import { seededChance } from '../../src/play/chance.ts';
import { at } from '../../src/play/lists.ts';
import { gridOf, paint, share } from './generated-room.ts';

type Triple = [number, number, number];
/** A point for each pair of shares. */
type Surface = (u: number, v: number) => Triple;

const [METRES, PLOTS_ACROSS, MATERIALS] = [90, 5, 12];
const PLOT = 14;

/** Level among the houses, and hilly round them. */
const ground: Surface = (u, v) => {
  const [x, z] = [(u - 0.5) * METRES, (v - 0.5) * METRES];
  const outside = Math.max(0, Math.max(Math.abs(x), Math.abs(z)) - (PLOT * PLOTS_ACROSS) / 2);
  return [x, outside * (0.6 + 0.3 * Math.sin(x / 3) * Math.cos(z / 4)) + 0.01 * Math.sin(7 * x + 5 * z), z];
};

/** Three sides of a house and a half, which leaves a doorway. */
const walls: Surface = (u, v) => {
  const angle = u * 5.9;
  const reach = 3.5 / Math.max(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)));
  return [reach * Math.sin(angle), 3.2 * (1 - v), reach * Math.cos(angle)];
};

const tiledRoof: Surface = (u, v) => [8 * u - 4, 5.2 - Math.abs(4 * v - 2) + 0.04 * Math.sin(75 * u), 8 * v - 4];

const lump =
  (radius: number, height: number): Surface =>
  (u, v) => {
    const [round, down] = [2 * Math.PI * u, Math.PI * v];
    const reach = radius * (1 + 0.1 * Math.sin(5 * round) * Math.sin(7 * down));
    return [
      reach * Math.sin(down) * Math.sin(round),
      height + reach * Math.cos(down),
      reach * Math.sin(down) * Math.cos(round),
    ];
  };

const trunk: Surface = (u, v) => [0.2 * Math.sin(2 * Math.PI * u), 3 * (1 - v), 0.2 * Math.cos(2 * Math.PI * u)];

/** A .glb of a village of just over 500,000 triangles in 201 textured meshes, none a copy. It has none of the names. */
export async function generatedLevel(seed: string): Promise<Uint8Array> {
  const chance = seededChance(seed, 'level');
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const materials: Material[] = [];
  for (let made = 0; made < MATERIALS; made++) {
    const texture = document
      .createTexture()
      .setMimeType('image/jpeg')
      .setImage(await paint(chance));
    materials.push(document.createMaterial().setBaseColorTexture(texture).setMetallicFactor(0).setDoubleSided(true));
  }

  function add(surface: Surface, cells: number, x: number, z: number): void {
    const { uvs, indices } = gridOf(cells);
    const points = uvs.map(([u, v]) => Vector3.FromArray(surface(u, v)));
    const slopes = uvs.flatMap(([u, v], index) => {
      const [along, across] = [surface(u + 1e-3, v + 1e-6), surface(u, v + 1e-3)].map((next) =>
        Vector3.FromArray(next).subtract(at(points, index)),
      ) as [Vector3, Vector3];
      return across.cross(along).normalize().asArray();
    });
    const accessor = (
      type: 'SCALAR' | 'VEC2' | 'VEC3',
      array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>,
    ): Accessor => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(points.flatMap((point) => point.asArray()))))
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(slopes)))
      .setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(uvs.flat())))
      .setIndices(accessor('SCALAR', new Uint16Array(indices)))
      .setMaterial(at(materials, Math.floor(share(chance) * MATERIALS)));
    scene.addChild(
      document.createNode().setMesh(document.createMesh().addPrimitive(primitive)).setTranslation([x, 0, z]),
    );
  }

  add(ground, 220, 0, 0);
  for (let plot = 0; plot < PLOTS_ACROSS ** 2; plot++) {
    const [x, z] = [plot % PLOTS_ACROSS, Math.floor(plot / PLOTS_ACROSS)].map(
      (each) => (each - (PLOTS_ACROSS - 1) / 2) * PLOT,
    ) as [number, number];
    add(walls, 30, x, z);
    add(tiledRoof, 48, x, z);
    add(trunk, 12, x + 5.5, z + 5.5);
    add(lump(1.6, 4), 46, x + 5.5, z + 5.5);
    for (let rock = 0; rock < 4; rock++)
      add(lump(0.3 + share(chance) / 2, 0.3), 26, x + (share(chance) - 0.5) * PLOT, z + (share(chance) - 0.5) * PLOT);
  }
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().writeBinary(document);
}
