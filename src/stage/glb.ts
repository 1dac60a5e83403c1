// Reads the part of glTF that assets/source/kit writes. Babylon's loader reads all of it, and would be a tenth of the
// first download.
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { at } from '../play/lists.ts';

/** A buffer view's `EXT_meshopt_compression`. */
export interface PackedView {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

export interface GlbNode {
  readonly name: string;
  readonly children?: readonly number[];
  readonly translation?: readonly number[];
  readonly rotation?: readonly number[];
  readonly scale?: readonly number[];
  readonly mesh?: number;
  readonly skin?: number;
}

export interface GlbSkin {
  /** Each comes after its parent. */
  readonly joints: readonly number[];
  readonly inverseBindMatrices: number;
}

interface GlbPrimitive {
  readonly attributes: Readonly<Record<string, number>>;
  readonly indices: number;
}

interface Accessor {
  readonly bufferView: number;
  readonly byteOffset?: number;
  readonly componentType: keyof typeof ARRAYS;
  readonly type: keyof typeof WIDTHS;
  readonly count: number;
  /** Only bytes ever are. */
  readonly normalized?: boolean;
}

interface GlbJson {
  readonly extras?: unknown;
  readonly scenes: readonly [{ readonly nodes: readonly number[] }];
  readonly nodes: readonly GlbNode[];
  readonly meshes: readonly { readonly primitives: readonly [GlbPrimitive] }[];
  readonly skins?: readonly [GlbSkin];
  readonly accessors: readonly Accessor[];
  readonly bufferViews: readonly { readonly extensions: { readonly EXT_meshopt_compression: PackedView } }[];
}

export interface Glb extends GlbJson {
  numbersOf(accessor: number): Float32Array;
}

const ARRAYS = { 5121: Uint8Array, 5122: Int16Array, 5123: Uint16Array, 5126: Float32Array };
const WIDTHS = { SCALAR: 1, VEC3: 3, VEC4: 4, MAT4: 16 };
const MAGIC = 0x46546c67;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

export async function readGlb(bytes: Uint8Array): Promise<Glb> {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const jsonStart = HEADER_BYTES + CHUNK_HEADER_BYTES;
  if (bytes.length < jsonStart || header.getUint32(0, true) !== MAGIC || header.getUint32(8, true) !== bytes.length)
    throw new Error('What arrived in place of a model is not a whole .glb file.');
  const jsonEnd = jsonStart + header.getUint32(HEADER_BYTES, true);
  const json: GlbJson = JSON.parse(new TextDecoder().decode(bytes.subarray(jsonStart, jsonEnd)));
  const binary = bytes.subarray(jsonEnd + CHUNK_HEADER_BYTES);

  await MeshoptDecoder.ready;
  const views = json.bufferViews.map(({ extensions }) => {
    const { byteOffset = 0, byteLength, byteStride, count, mode, filter } = extensions.EXT_meshopt_compression;
    const decoded = new Uint8Array(count * byteStride);
    MeshoptDecoder.decodeGltfBuffer(
      decoded,
      count,
      byteStride,
      binary.subarray(byteOffset, byteOffset + byteLength),
      mode,
      filter,
    );
    return { buffer: decoded.buffer, byteStride };
  });

  function numbersOf(accessor: number): Float32Array {
    const { bufferView, byteOffset = 0, componentType, type, count, normalized } = at(json.accessors, accessor);
    const { buffer, byteStride } = at(views, bufferView);
    const source = new ARRAYS[componentType](buffer, byteOffset);
    const [width, stride, unit] = [WIDTHS[type], byteStride / source.BYTES_PER_ELEMENT, normalized ? 255 : 1];
    const numbers = new Float32Array(count * width);
    for (let item = 0; item < count; item++)
      for (let part = 0; part < width; part++)
        numbers[item * width + part] = (source[item * stride + part] ?? 0) / unit;
    return numbers;
  }

  return { ...json, numbersOf };
}
