// Reads a glTF file's description of itself, so that a bad file is refused before anything is decoded.
import * as v from 'valibot';

const MOST_TRIANGLES = 5_000_000;
const [GLB_MAGIC, GLB_JSON_START] = [0x46546c67, 20];
const MODE = { triangles: 4, strip: 5, fan: 6 };

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const listOf = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), []);
const attributes = v.record(v.string(), index);
const stored = v.object({ uri: v.optional(v.string()) });

/** Only the parts that are read here. Babylon reports any other fault as it loads. */
const schema = v.object({
  asset: v.object({ version: v.string() }),
  extensionsUsed: listOf(v.string()),
  extensionsRequired: listOf(v.string()),
  buffers: listOf(stored),
  images: listOf(stored),
  accessors: listOf(v.object({ count: index })),
  meshes: listOf(
    v.object({
      primitives: v.array(
        v.object({ attributes, indices: v.optional(index), mode: v.optional(index, MODE.triangles) }),
      ),
    }),
  ),
  nodes: listOf(
    v.object({
      mesh: v.optional(index),
      children: listOf(index),
      extensions: v.optional(v.object({ EXT_mesh_gpu_instancing: v.optional(v.object({ attributes })) })),
    }),
  ),
  scene: v.optional(index, 0),
  scenes: listOf(v.object({ nodes: listOf(index), extras: v.optional(v.unknown()) })),
});

export type GltfJson = v.InferOutput<typeof schema>;

export const damaged = (cause: string): Error => new Error(`The file is damaged: ${cause}`);

export function isGlb(bytes: Uint8Array): boolean {
  return (
    bytes.length >= GLB_JSON_START && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === GLB_MAGIC
  );
}

export function jsonTextOf(bytes: Uint8Array): string {
  if (!isGlb(bytes)) return new TextDecoder().decode(bytes);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [length, jsonLength] = [header.getUint32(8, true), header.getUint32(12, true)];
  if (length > bytes.length) throw damaged(`it is cut short, at ${bytes.length} of its ${length} bytes.`);
  return new TextDecoder().decode(bytes.subarray(GLB_JSON_START, GLB_JSON_START + jsonLength));
}

export function readGltfJson(bytes: Uint8Array): GltfJson {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), jsonTextOf(bytes), { abortEarly: true });
  if (!parsed.success) {
    const path = v.getDotPath(parsed.issues[0]);
    throw damaged(path ? `"${path}" is missing or wrong.` : 'it cannot be read as glTF.');
  }
  const { version } = parsed.output.asset;
  if (!version.startsWith('2.')) throw new Error(`It is glTF ${version}. Export it as glTF 2.0.`);
  return parsed.output;
}

/** As drawn: a mesh counts once for every place where it stands. */
export function countTriangles({ accessors, meshes, nodes, scene, scenes }: GltfJson): number {
  const countOf = (accessor: number | undefined): number => accessors[accessor ?? -1]?.count ?? 0;
  const inMesh = meshes.map(({ primitives }) =>
    primitives.reduce((sum, { attributes, indices, mode }) => {
      const corners = countOf(indices ?? attributes.POSITION);
      return (
        sum + (mode === MODE.triangles ? Math.floor(corners / 3) : mode >= MODE.strip ? Math.max(0, corners - 2) : 0)
      );
    }, 0),
  );
  // A Set visits what is added to it along the way.
  const reached = new Set(scenes[scene]?.nodes);
  let total = 0;
  for (const number of reached) {
    const node = nodes[number];
    if (!node) throw damaged(`node ${number} is missing.`);
    const copies = Object.values(node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}).map(countOf)[0] ?? 1;
    total += (inMesh[node.mesh ?? -1] ?? 0) * copies;
    for (const child of node.children) {
      if (reached.has(child)) throw damaged(`node ${child} has two parents, or is inside itself.`);
      reached.add(child);
    }
  }
  return total;
}

/** Throws the reason why this file cannot be a room, if there is one. */
export function checkGltf(json: GltfJson, supported: readonly string[]): void {
  const unsupported = json.extensionsRequired.filter((name) => !supported.includes(name));
  if (unsupported.length)
    throw new Error(`It requires ${unsupported.join(' and ')}, which this game does not support.`);
  const triangles = countTriangles(json);
  if (triangles > MOST_TRIANGLES)
    throw new Error(`It has ${triangles.toLocaleString('en')} triangles, and the limit is 5 million.`);
  if (triangles === 0) throw new Error('It has no meshes in its scene.');
}
