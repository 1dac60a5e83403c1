// Download Site: zips the running game with a designer's room and scenario, or level, as a static site that opens on them.
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { FileProblem } from '../play/file-problem.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import { fileNameOf, isRoomFile, stemOf } from '../rooms/files.ts';
import { isGlb, withUris } from '../rooms/gltf-json.ts';
import type { LoadedRoom } from '../rooms/loaded-room.ts';
import { CONTENTS_FILE, type Contents } from './build.ts';
import { DEFAULTS_META, ROOM_TITLE, SETUP_OPTIONS, STORAGE_META } from './defaults.ts';
import { createNamer, digest } from './file-names.ts';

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

const FOLDER = 'show/';
/** The defaults that tell one site from another, where it has no level. */
const IDENTITY = ['room', 'scenario', 'table'];

export interface SiteLevel {
  /** A built-in level's own name, or else its file's. */
  readonly name: string;
  /** Absent for a built-in level. */
  readonly text?: string;
  /** The designer's own, by what the level calls them. */
  readonly rooms: ReadonlyMap<string, Pick<LoadedRoom, 'name' | 'files'>>;
}

export interface SiteContent {
  readonly room: Pick<LoadedRoom, 'name' | 'title' | 'files'>;
  readonly scenario?: { readonly name: string; readonly text: string };
  readonly level?: SiteLevel;
  readonly table: Pick<Table<GameTypes>, 'id' | 'defaultSetup'>;
  readonly setup?: GameTypes['setup'];
  readonly isDemo: boolean;
}

/** The page that is being copied. */
export interface SourcePage {
  readonly defaults: URLSearchParams;
  readonly storageName?: string;
  designerId(): string;
}

type Files = Record<string, Uint8Array>;

/** `address` is what `room=` would take from inside the folder. */
function placeRoom(
  { name, files }: Pick<LoadedRoom, 'name' | 'files'>,
  nameFor: (name: string) => string,
): { address: string; files: Files } {
  const [main, ...sideFiles] = files;
  if (!main) return { address: name, files: {} };
  const [, bytes] = main;
  const address = nameFor(isRoomFile({ name }) ? name : `${name}.${isGlb(bytes) ? 'glb' : 'gltf'}`);
  const placed = sideFiles.map(([uri, side]) => [uri, nameFor(fileNameOf(uri)), side] as const);
  const room = withUris(bytes, new Map(placed.map(([uri, path]) => [uri, path])));
  return { address, files: Object.fromEntries([[address, room], ...placed.map(([, path, side]) => [path, side])]) };
}

/** A scenario's own room comes before the site's, so it must be the one on show. */
function inRoom(scenario: string, room: string): string {
  const json = JSON.parse(scenario);
  return json.room === undefined || json.room === room ? scenario : JSON.stringify({ ...json, room }, null, 2);
}

/** Only what is unusual, because a game that names its setup is saved apart. */
function setupOptions({ table, setup }: SiteContent): Record<string, string> {
  return Object.fromEntries(
    SETUP_OPTIONS.flatMap((option) => {
      const value = setup?.[option];
      return value && value !== table.defaultSetup[option] ? [[option, value]] : [];
    }),
  );
}

/** Made from names alone, so that visitors keep their games when the designer changes the files or the folder. */
function storageNameOf(defaults: Additions['defaults'], source: SourcePage): string {
  const isSameContent = [...IDENTITY, 'level'].every(
    (option) => (source.defaults.get(option) ?? undefined) === defaults[option],
  );
  if (isSameContent && source.storageName) return source.storageName;
  const names = defaults.level ? [defaults.level] : IDENTITY.map((option) => defaults[option] ?? '');
  return `site-${digest(16, source.designerId(), ...names)}`;
}

/** A site's files, by their names in its folder, and its defaults. */
interface Show {
  readonly files: Files;
  readonly defaults: Record<string, string>;
}

function levelShow({ name, text, rooms }: SiteLevel): Show {
  if (text === undefined) return { files: {}, defaults: { level: name } };
  const nameFor = createNamer();
  const fileName = nameFor(`${stemOf(name)}.json`);
  const placed = new Map([...rooms].map(([called, room]) => [called, placeRoom(room, nameFor)]));
  const inFolder = (field: string, value: unknown): unknown =>
    (field === 'room' && placed.get(`${value}`.trim())?.address) || value;
  const files: Files = Object.assign({}, ...[...placed.values()].map((room) => room.files));
  const isUnchanged = [...placed].every(([called, { address }]) => called === address);
  // Without indents, which could take it past the limit of size.
  files[fileName] = strToU8(isUnchanged ? text : JSON.stringify(JSON.parse(text), inFolder));
  return { files, defaults: { level: FOLDER + fileName } };
}

function tableShow(content: SiteContent): Show {
  const { room, scenario, table } = content;
  const nameFor = createNamer();
  const { address, files } = placeRoom(room, nameFor);
  const isDesigners = room.files.size > 0;
  const defaults: Record<string, string> = { room: isDesigners ? FOLDER + address : address, table: table.id };
  if (isDesigners && room.title !== stemOf(address)) defaults[ROOM_TITLE] = room.title;
  if (scenario) {
    const name = nameFor(`${stemOf(scenario.name)}.json`);
    files[name] = strToU8(inRoom(scenario.text, address));
    defaults.scenario = FOLDER + name;
  } else Object.assign(defaults, setupOptions(content));
  return { files, defaults };
}

export function additionsFor(content: SiteContent, source: SourcePage): Additions {
  const { files, defaults } = content.level ? levelShow(content.level) : tableShow(content);
  if (content.isDemo) defaults.demo = '';
  return {
    files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [FOLDER + name, bytes])),
    defaults,
    storageName: storageNameOf(defaults, source),
  };
}
