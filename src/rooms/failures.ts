// Finds out why the engine could not load a room. None of this runs for a room that loads, so none of it refuses one.
import * as v from 'valibot';
import { brief, FileProblem, notLoaded } from '../play/file-problem.ts';
import { fileNameOf, type RoomFiles } from './files.ts';
import { damaged, index, jsonTextOf, listOf, wrongField } from './gltf-json.ts';

/** How browsers say that a part of the engine did not download. */
const MISSING_CODE = /dynamically imported module|Importing a module script/;

const name = v.optional(v.string());
const number = v.optional(v.number());
const numbers = listOf(v.number());
const source = v.object({ source: v.optional(index) });
const map = v.optional(v.object({ index }));
const light = v.object({
  type: v.picklist(['point', 'spot', 'directional']),
  name,
  color: numbers,
  intensity: number,
  range: number,
});

const schema = v.object({
  buffers: listOf(v.object({ uri: name, byteLength: index })),
  bufferViews: listOf(v.object({ buffer: index, byteOffset: v.optional(index, 0), byteLength: index })),
  accessors: listOf(
    v.object({
      bufferView: v.optional(index),
      byteOffset: v.optional(index),
      componentType: v.picklist([5120, 5121, 5122, 5123, 5125, 5126]),
      type: v.picklist(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
      min: numbers,
      max: numbers,
    }),
  ),
  images: listOf(v.object({ name, uri: name })),
  textures: listOf(
    v.object({
      ...source.entries,
      extensions: v.optional(
        v.object({
          EXT_texture_webp: v.optional(source),
          EXT_texture_avif: v.optional(source),
          KHR_texture_basisu: v.optional(source),
        }),
      ),
    }),
  ),
  materials: listOf(
    v.object({
      name,
      emissiveFactor: numbers,
      emissiveTexture: map,
      normalTexture: map,
      occlusionTexture: map,
      pbrMetallicRoughness: v.optional(
        v.object({ baseColorFactor: numbers, baseColorTexture: map, metallicRoughnessTexture: map }),
      ),
    }),
  ),
  meshes: listOf(v.object({ name })),
  nodes: listOf(v.object({ name })),
  cameras: listOf(v.object({ name, type: v.picklist(['perspective', 'orthographic']) })),
  samplers: listOf(v.object({})),
  skins: listOf(v.object({ joints: v.array(index) })),
  animations: listOf(
    v.object({
      channels: v.array(v.object({ sampler: index, target: v.object({ path: v.string() }) })),
      samplers: v.array(v.object({ input: index, output: index })),
    }),
  ),
  extensions: v.optional(v.object({ KHR_lights_punctual: v.optional(v.object({ lights: v.array(light) })) })),
});

type Details = v.InferOutput<typeof schema>;

function shortData({ buffers, bufferViews }: Details, sideFiles: RoomFiles): FileProblem | undefined {
  for (const { uri = '', byteLength } of buffers) {
    const length = sideFiles.get(uri)?.length ?? byteLength;
    if (length < byteLength)
      return new FileProblem(`${fileNameOf(uri)} is cut short, at ${length} of its ${byteLength} bytes.`);
  }
  const beyond = bufferViews.findIndex(
    ({ buffer, byteOffset, byteLength }) => byteOffset + byteLength > (buffers[buffer]?.byteLength ?? Infinity),
  );
  return beyond < 0 ? undefined : damaged(`"bufferViews.${beyond}" reaches past the end of its data.`);
}

function badTexture({ textures, images }: Details, texture: number): FileProblem {
  const { source: plain, extensions } = textures[texture] ?? {};
  const image = Object.values(extensions ?? {})[0]?.source ?? plain;
  const { uri, name } = images[image ?? -1] ?? {};
  const called = uri && !uri.startsWith('data:') ? fileNameOf(uri) : `"${brief(name || `images.${image}`)}"`;
  return new FileProblem(`Its texture ${called} is damaged, or is not a PNG, JPEG, WebP, AVIF or KTX2 picture.`);
}

export function explainFailure(error: unknown, bytes: Uint8Array, sideFiles: RoomFiles): FileProblem {
  // Babylon's outer message starts by quoting its source, which for a .gltf is the whole file.
  const message = String(Object(Object(error).innerError ?? error).message);
  if (MISSING_CODE.test(message)) return notLoaded();
  const parsed = v.safeParse(schema, JSON.parse(jsonTextOf(bytes)), { abortEarly: true });
  if (!parsed.success) return wrongField(parsed.issues[0]);
  if (error instanceof FileProblem) return error;
  const short = shortData(parsed.output, sideFiles);
  if (short) return short;
  // Babylon starts with the path of the field that it was reading, where it knows it.
  const path = /^\/([\w/]+): /.exec(message)?.[1]?.replaceAll('/', '.');
  if (!path) return damaged('its 3D data cannot be read. Export it again.');
  const texture = /^textures\.(\d+)$/.exec(path)?.[1];
  return texture ? badTexture(parsed.output, Number(texture)) : damaged(`"${path}" is missing or wrong.`);
}
