import { type Accessor, Document, NodeIO } from '@gltf-transform/core';
import sharp from 'sharp';
import { type Chance, seededChance } from '../../src/play/chance.ts';
import { times } from '../../src/play/lists.ts';

/** Each piece is a mound of 2 × 27 × 27 triangles. */
const CELLS = 27;
const FLOOR_METRES = 6;
const PIECES_A_MATERIAL = 10;
const TEXTURE_SIZE = 512;
const SHARES = times(100, (index) => index / 100);

export const share = (chance: Chance): number => chance.pick('share', SHARES);

/** A square of 2 × `cells` × `cells` triangles. */
export function gridOf(cells: number): { uvs: [number, number][]; indices: number[] } {
  const side = cells + 1;
  const corners = times(cells ** 2, (cell) => cell + Math.floor(cell / cells));
  return {
    uvs: times(side ** 2, (index) => [(index % side) / cells, Math.floor(index / side) / cells]),
    indices: corners.flatMap((at) => [at, at + side, at + 1, at + 1, at + side, at + side + 1]),
  };
}

function mound(height: number): { positions: number[]; uvs: number[]; indices: number[] } {
  const { uvs, indices } = gridOf(CELLS);
  const positions = uvs.flatMap(([u, v]) => [u, height * Math.sin(Math.PI * u) * Math.sin(Math.PI * v), v]);
  return { positions, uvs: uvs.flat(), indices };
}

export function paint(chance: Chance): Promise<Buffer> {
  const swatch = Uint8Array.from(times(32 * 32 * 3, () => 255 * share(chance)));
  return sharp(swatch, { raw: { width: 32, height: 32, channels: 3 } })
    .resize(TEXTURE_SIZE)
    .jpeg()
    .toBuffer();
}

/**
 * A .glb of a floor of separate textured pieces, so that the same share is in view however many there are. A hundred
 * fill the phone budget's triangles and draw calls. It names no table, camera or light, so the game
 * must work all of those out.
 */
export async function generatedRoom(pieces: number, seed: string): Promise<Uint8Array> {
  const chance = seededChance(seed, 'room');
  const across = Math.ceil(Math.sqrt(pieces));
  const size = FLOOR_METRES / across;
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const accessor = (
    type: 'SCALAR' | 'VEC2' | 'VEC3',
    array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>,
  ): Accessor => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  for (let made = 0; made < pieces; made += PIECES_A_MATERIAL) {
    const texture = document
      .createTexture()
      .setMimeType('image/jpeg')
      .setImage(await paint(chance));
    const material = document.createMaterial().setBaseColorTexture(texture).setMetallicFactor(0);
    for (let piece = made; piece < made + PIECES_A_MATERIAL; piece++) {
      const { positions, uvs, indices } = mound(share(chance) / 10);
      const primitive = document
        .createPrimitive()
        .setAttribute('POSITION', accessor('VEC3', new Float32Array(positions)))
        .setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(uvs)))
        .setIndices(accessor('SCALAR', new Uint16Array(indices)))
        .setMaterial(material);
      const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
      node.setTranslation([(piece % across) * size, 0, Math.floor(piece / across) * size]).setScale([size, size, size]);
      scene.addChild(node);
    }
  }
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().writeBinary(document);
}
