// Turns what is on show into a site's files, defaults and storage name.
import { strToU8 } from 'fflate';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { Exhibit } from '../rooms/exhibit.ts';
import { fileNameOf, isRoomFile, stemOf } from '../rooms/files.ts';
import { isGlb, withUris } from '../rooms/gltf-json.ts';
import { ROOM_TITLE, SETUP_OPTIONS } from './defaults.ts';
import { createNamer, digest } from './file-names.ts';
import type { Additions } from './site-zip.ts';

export { siteZip } from './site-zip.ts';

const FOLDER = 'show/';
/** The defaults that tell one show from another. */
const IDENTITY = ['room', 'scenario', 'table'];

export interface Show {
  readonly room: Pick<Exhibit, 'name' | 'title' | 'files'>;
  readonly scenario?: { readonly name: string; readonly text: string };
  readonly table: Pick<Table<GameTypes>, 'id' | 'defaultSetup'>;
  readonly setup?: GameTypes['setup'];
  readonly isDemo: boolean;
}

/** The page that is being copied. */
export interface Origin {
  readonly defaults: URLSearchParams;
  readonly storageName?: string;
  designerId(): string;
}

type Files = Record<string, Uint8Array>;

/** `address` is what `room=` would take from inside the folder. */
function placeRoom(
  { name, files }: Show['room'],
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
function setupOptions({ table, setup }: Show): Record<string, string> {
  return Object.fromEntries(
    SETUP_OPTIONS.flatMap((option) => {
      const value = setup?.[option];
      return value && value !== table.defaultSetup[option] ? [[option, value]] : [];
    }),
  );
}

/** Made from names alone, so that visitors keep their games when the designer changes the files or the folder. */
function storageNameOf(defaults: Additions['defaults'], origin: Origin): string {
  const isSameShow = IDENTITY.every((option) => (origin.defaults.get(option) ?? undefined) === defaults[option]);
  if (isSameShow && origin.storageName) return origin.storageName;
  return `site-${digest(16, origin.designerId(), ...IDENTITY.map((option) => defaults[option] ?? ''))}`;
}

export function additionsFor(show: Show, origin: Origin): Additions {
  const { room, scenario, table, isDemo } = show;
  const nameFor = createNamer();
  const { address, files } = placeRoom(room, nameFor);
  const isDesigners = room.files.size > 0;
  const defaults: Record<string, string> = { room: isDesigners ? FOLDER + address : address, table: table.id };
  if (isDesigners && room.title !== stemOf(address)) defaults[ROOM_TITLE] = room.title;
  if (scenario) {
    const name = nameFor(`${stemOf(scenario.name)}.json`);
    files[name] = strToU8(inRoom(scenario.text, address));
    defaults.scenario = FOLDER + name;
  } else Object.assign(defaults, setupOptions(show));
  if (isDemo) defaults.demo = '';
  return {
    files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [FOLDER + name, bytes])),
    defaults,
    storageName: storageNameOf(defaults, origin),
  };
}
