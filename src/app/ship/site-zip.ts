import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { CONTENTS_FILE, type Contents } from './build.ts';
import { DEFAULTS_META } from './defaults.ts';

/** itch.io takes no more. */
const MOST_FILES = 1000;
/** Compressing this much takes a few milliseconds. Workers cannot start in a sandbox, so the page does it in slices. */
const SLICE_BYTES = 128 * 1024;
const WORTH_COMPRESSING = /\.(html|js|json|gltf|md|wasm)$/;

export interface Additions {
  /** The designer's files, by their paths in the site. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** URL options that the site starts with, such as `{ room: 'show/loft.glb' }`. */
  readonly defaults: Readonly<Record<string, string>>;
}

type Read = (path: string) => Promise<Uint8Array>;

async function readContents(read: Read): Promise<Contents> {
  const text = new TextDecoder().decode(await read(CONTENTS_FILE));
  // The development server answers for a missing file with the page.
  if (!text.startsWith('{')) throw new Error('Only the built game can copy itself. Run "npm start".');
  return JSON.parse(text);
}

function checkPaths(own: readonly string[], added: readonly string[]): void {
  const count = own.length + added.length;
  if (count > MOST_FILES) throw new Error(`It would hold ${count} files, and itch.io takes at most ${MOST_FILES}.`);
  // Windows and macOS unzip names that differ only in case onto one file.
  const taken = new Set(own.map((path) => path.toLowerCase()));
  for (const path of added) {
    if (path.split(/[/\\]/).some((part) => ['', '.', '..'].includes(part)))
      throw new Error(`"${path}" is not a path inside the site.`);
    if (taken.has(path.toLowerCase())) throw new Error(`Two files would be named "${path}".`);
    taken.add(path.toLowerCase());
  }
}

async function zip(files: readonly (readonly [string, Uint8Array])[]): Promise<Blob> {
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

/** The whole game as a static site that opens on what is added. `read` gives a file of the site that is running. */
export async function siteZip({ files, defaults }: Additions, read: Read): Promise<Blob> {
  const contents = await readContents(read);
  checkPaths(['index.html', ...contents.files], Object.keys(files));
  // A query string holds no quote or angle bracket, so only its ampersands need escaping.
  const query = `${new URLSearchParams(defaults)}`.replaceAll('&', '&amp;');
  const page = contents.page.replace('<title>', `<meta name="${DEFAULTS_META}" content="${query}" />\n    <title>`);
  const own = await Promise.all(contents.files.map(async (path) => [path, await read(path)] as const));
  return zip([['index.html', strToU8(page)], ...own, ...Object.entries(files)]);
}
