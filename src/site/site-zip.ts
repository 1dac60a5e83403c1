import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { FileProblem } from '../play/file-problem.ts';
import { CONTENTS_FILE, type Contents } from './build.ts';
import { DEFAULTS_META, STORAGE_META } from './defaults.ts';

/** itch.io takes no more. */
const MOST_FILES = 1000;
/** Compressing this much takes a few milliseconds. Workers cannot start in a sandbox, so the page does it in slices. */
const SLICE_BYTES = 128 * 1024;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };
const WORTH_COMPRESSING = /\.(html|js|json|gltf|md|wasm)$/;

export interface Additions {
  /** The designer's files, by their paths in the site. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** URL options that the site starts with, such as `{ room: 'show/loft.glb' }`. */
  readonly defaults: Readonly<Record<string, string>>;
  /** What the site keeps its visitors' data under. */
  readonly storageName: string;
}

type Read = (path: string) => Promise<Uint8Array>;

async function readContents(read: Read): Promise<Contents> {
  const text = new TextDecoder().decode(await read(CONTENTS_FILE));
  // The development server answers for a missing file with the page.
  if (!text.startsWith('{')) throw new FileProblem('Only the built game can copy itself. Run "npm start".');
  return JSON.parse(text);
}

function checkCount(count: number): void {
  if (count > MOST_FILES)
    throw new FileProblem(`It would hold ${count} files, and itch.io takes at most ${MOST_FILES}.`);
}

function meta(name: string, content: string): string {
  return `<meta name="${name}" content="${content.replace(/[&"<>]/g, (sign) => ENTITIES[sign] as string)}" />\n    `;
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
export async function siteZip({ files, defaults, storageName }: Additions, read: Read): Promise<Blob> {
  const contents = await readContents(read);
  checkCount(['index.html', ...contents.files, ...Object.keys(files)].length);
  const lines = meta(DEFAULTS_META, `${new URLSearchParams(defaults)}`) + meta(STORAGE_META, storageName);
  const page = contents.page.replace('<title>', (title) => lines + title);
  const own = await Promise.all(contents.files.map(async (path) => [path, await read(path)] as const));
  return zip([['index.html', strToU8(page)], ...own, ...Object.entries(files)]);
}
