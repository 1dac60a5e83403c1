// Another processor may round the last bit of a sine differently, or pick another palette for an icon. So where two
// builds' bytes differ, their contents are compared, allowing for no more than that.
import { extname } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import sharp from 'sharp';

const FLOAT_TOLERANCE = 1e-5;
/** Out of 255, once a picture is small enough for its dithering to have averaged out. */
const COLOR_TOLERANCE = 4;
const THUMBNAIL_SIZE = 32;

function isClose(a: unknown, b: unknown, tolerance: number): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= tolerance;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  // A position or a colour that is stored in whole steps may be rounded to the next one.
  const inner = a instanceof Int16Array || a instanceof Uint8Array ? Math.max(1, tolerance) : tolerance;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isClose(value, Reflect.get(b, key), inner))
  );
}

/** All that a model says, without the lengths and bounds that follow from how it was packed. */
async function unpackModel(bytes: Uint8Array): Promise<unknown> {
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  await MeshoptDecoder.ready;
  const { json } = await io.binaryToJSON(bytes);
  const root = (await io.readBinary(bytes)).getRoot();
  return {
    ...json,
    buffers: undefined,
    bufferViews: undefined,
    accessors: root.listAccessors().map((accessor) => accessor.getArray()),
    images: root.listTextures().map((texture) => texture.getImage()),
  };
}

const thumbnail = (bytes: Uint8Array): Promise<Uint8Array> =>
  sharp(bytes).resize(THUMBNAIL_SIZE).ensureAlpha().raw().toBuffer();

export async function isSameAsset(path: string, a: Uint8Array, b: Uint8Array): Promise<boolean> {
  if (Buffer.compare(a, b) === 0) return true;
  if (extname(path) === '.glb') return isClose(await unpackModel(a), await unpackModel(b), FLOAT_TOLERANCE);
  return extname(path) === '.png' && isClose(await thumbnail(a), await thumbnail(b), COLOR_TOLERANCE);
}
