import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** Compressing this much takes a few milliseconds. Workers cannot start in a sandbox, so the page does it in slices. */
const SLICE_BYTES = 128 * 1024;
const WORTH_COMPRESSING = /\.(html|js|json|gltf|md|txt|wasm|hdr)$/;

export async function zip(files: readonly (readonly [string, Uint8Array])[]): Promise<Blob> {
  const parts: BlobPart[] = [];
  const archive = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  let sinceRest = 0;
  for (const [path, bytes] of files) {
    const entry = WORTH_COMPRESSING.test(path) ? new ZipDeflate(path) : new ZipPassThrough(path);
    archive.add(entry);
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      const slice = bytes.subarray(start, start + SLICE_BYTES);
      entry.push(slice);
      sinceRest += entry instanceof ZipDeflate ? slice.length : slice.length / 16;
      if (sinceRest < SLICE_BYTES) continue;
      sinceRest = 0;
      await new Promise((wake) => setTimeout(wake));
    }
    entry.push(new Uint8Array(), true);
  }
  archive.end();
  return new Blob(parts, { type: 'application/zip' });
}
