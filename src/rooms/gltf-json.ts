// Reads a glTF file's description of itself, so that a bad file is refused before anything is decoded.

import * as v from 'valibot';
import { brief, FileProblem } from '../play/file-problem.ts';

const MOST_TRIANGLES = 5_000_000;
const [GLB_MAGIC, GLB_JSON_START] = [0x46546c67, 20];
const KINDS: Readonly<Record<string, string>> = {
  number: 'a number',
  string: 'text',
  array: 'a list',
  object: 'an object',
};
const MODE = { triangles: 4, strip: 5, fan: 6 };

export const index = v.pipe(v.number(), v.integer(), v.minValue(0));
export const listOf = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), []);
const attributes = v.record(v.string(), index);
/** The engine would make an invisible object of anything else, and say nothing. */
const coordinates = v.nullish(v.array(v.number()));
const stored = v.object({ uri: v.optional(v.string()) });

/** Only the parts that are read here. `failures.ts` looks at the rest if the engine fails on them. */
const schema = v.object({
  asset: v.object({ version: v.string(), copyright: v.optional(v.unknown()), extras: v.optional(v.unknown()) }),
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
      translation: coordinates,
      rotation: coordinates,
      scale: coordinates,
      matrix: coordinates,
      extensions: v.optional(v.object({ EXT_mesh_gpu_instancing: v.optional(v.object({ attributes })) })),
    }),
  ),
  scene: v.optional(index, 0),
  scenes: listOf(v.object({ nodes: listOf(index), extras: v.optional(v.unknown()) })),
});

export type GltfJson = v.InferOutput<typeof schema>;

export const damaged = (cause: string): FileProblem => new FileProblem(`The file is damaged: ${cause}`);

export function wrongField(issue: v.BaseIssue<unknown>): FileProblem {
  const [path, kind] = [v.getDotPath(issue), KINDS[issue.type]];
  if (!path) return damaged('it cannot be read as glTF.');
  if (issue.input === undefined) return damaged(`"${brief(path, 80)}" is missing.`);
  return damaged(
    `"${brief(path, 80)}" ${kind ? `should be ${kind}` : `cannot be ${brief(JSON.stringify(issue.input))}`}.`,
  );
}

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
  if (!parsed.success) throw wrongField(parsed.issues[0]);
  const { version } = parsed.output.asset;
  if (!version.startsWith('2.')) throw new FileProblem(`It is glTF ${version}. Export it as glTF 2.0.`);
  return parsed.output;
}

/** The same file, with each side file's address replaced as `uris` says. */
export function withUris(bytes: Uint8Array, uris: ReadonlyMap<string, string>): Uint8Array {
  if ([...uris].every(([before, after]) => before === after)) return bytes;
  const json = JSON.parse(jsonTextOf(bytes));
  for (const part of [...(json.buffers ?? []), ...(json.images ?? [])]) part.uri = uris.get(part.uri) ?? part.uri;
  const text = new TextEncoder().encode(JSON.stringify(json));
  if (!isGlb(bytes)) return text;
  const rest = bytes.subarray(GLB_JSON_START + new DataView(bytes.buffer, bytes.byteOffset).getUint32(12, true));
  // A chunk is padded with spaces to a multiple of four bytes.
  const jsonLength = Math.ceil(text.length / 4) * 4;
  const glb = new Uint8Array(GLB_JSON_START + jsonLength + rest.length).fill(0x20);
  glb.set(bytes.subarray(0, GLB_JSON_START));
  glb.set(text, GLB_JSON_START);
  glb.set(rest, GLB_JSON_START + jsonLength);
  const header = new DataView(glb.buffer);
  header.setUint32(8, glb.length, true);
  header.setUint32(12, jsonLength, true);
  return glb;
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
    throw new FileProblem(`It requires ${unsupported.join(' and ')}, which this game does not support.`);
  const triangles = countTriangles(json);
  if (triangles > MOST_TRIANGLES)
    throw new FileProblem(`It has ${triangles.toLocaleString('en')} triangles, and the limit is 5 million.`);
  if (triangles === 0) throw new FileProblem('It has no meshes in its scene.');
}
