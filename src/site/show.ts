// What a downloaded site adds to the game: a designer's files, and the options that open on them.
import { strToU8 } from 'fflate';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { Design } from '../rooms/design.ts';
import { fileNameOf, isRoomFile, stemOf } from '../rooms/files.ts';
import { isGlb, withUris } from '../rooms/gltf-json.ts';
import type { LoadedRoom } from '../rooms/loaded-room.ts';
import { settingsNameOf } from '../rooms/names.ts';
import { type RoomSettings, settingsText } from '../rooms/settings.ts';
import type { About } from './about.ts';
import { ROOM_TITLE, SETUP_OPTIONS } from './defaults.ts';
import { SERVER_OPTION } from './duel-server.ts';
import { createNamer, digest } from './file-names.ts';

const FOLDER = 'show/';
/** The defaults that tell one site from another, where it has no level. */
const IDENTITY = ['room', 'scenario', 'table'];
const OPENING_OPTIONS = { tour: { demo: '' }, walk: { walk: '' }, table: {} } as const;

export interface Additions {
  /** The designer's files, by their paths in the site. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** URL options that the site starts with, such as `{ room: 'show/loft.glb' }`. */
  readonly defaults: Readonly<Record<string, string>>;
  /** What the site keeps its visitors' data under. */
  readonly storageName: string;
  readonly about: About;
  /** Its path in the site. */
  readonly poster?: string;
  /** Where the site will be. */
  readonly siteAddress?: string;
}

export interface SiteRoom extends Pick<LoadedRoom, 'name' | 'title' | 'files' | 'credits'> {
  /** Absent where the model says it all. */
  readonly design?: Design;
}

export interface SiteLevel {
  /** A built-in level's own name, or else its file's. */
  readonly name: string;
  /** Absent for a built-in level. */
  readonly text?: string;
  readonly title: string;
  /** The designer's own, by what the level calls them. */
  readonly rooms: ReadonlyMap<string, SiteRoom>;
}

export interface SiteContent {
  readonly room: SiteRoom;
  readonly scenario?: { readonly name: string; readonly title: string; readonly text: string };
  readonly level?: SiteLevel;
  readonly table: Pick<Table<GameTypes>, 'id' | 'defaultSetup'>;
  readonly setup?: GameTypes['setup'];
  /** Unless the room's settings say. */
  readonly opensOn: NonNullable<RoomSettings['opensOn']>;
  /** A JPEG. */
  readonly poster?: Uint8Array;
}

/** The page that is being copied. */
export interface SourcePage {
  readonly defaults: URLSearchParams;
  readonly storageName?: string;
  designerId(): string;
}

type Files = Record<string, Uint8Array>;

type Namer = (name: string) => string;

interface PlacedRoom {
  /** What `room=` would take from inside the folder. */
  readonly address: string;
  /** The same, without its settings. */
  readonly model: string;
  readonly files: Files;
}

function placeDesign({ settings, environment }: Design, model: string, nameFor: Namer): PlacedRoom {
  const address = nameFor(settingsNameOf(model));
  const map = environment && nameFor(fileNameOf(settings.light?.environment ?? ''));
  const light = settings.light && { ...settings.light, environment: map };
  const files = { [address]: strToU8(settingsText({ ...settings, model, light })), ...(map && { [map]: environment }) };
  return { address, model, files };
}

function placeRoom({ name, files, design }: SiteRoom, nameFor: Namer): PlacedRoom {
  const [main, ...sideFiles] = files;
  if (!main) return { address: name, model: name, files: {} };
  const [, bytes] = main;
  const model = nameFor(isRoomFile({ name }) ? name : `${name}.${isGlb(bytes) ? 'glb' : 'gltf'}`);
  const placed = sideFiles.map(([uri, side]) => [uri, nameFor(fileNameOf(uri)), side] as const);
  const room = withUris(bytes, new Map(placed.map(([uri, path]) => [uri, path])));
  const own = Object.fromEntries([[model, room], ...placed.map(([, path, side]) => [path, side])]);
  const settings = design && placeDesign(design, model, nameFor);
  return { address: settings?.address ?? model, model, files: { ...own, ...settings?.files } };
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

/** A site's files, by their names in its folder, and its defaults. */
interface Show {
  readonly files: Files;
  readonly defaults: Record<string, string>;
  /** What `room=` would be without the room's settings. */
  readonly model?: string;
}

/** Made from names alone, so that visitors keep their games when the designer changes the files or the folder. */
function storageNameOf({ defaults, model }: Show, source: SourcePage): string {
  const identity: Record<string, string | undefined> = { ...defaults, room: model };
  const isSameContent = [...IDENTITY, 'level'].every((option) =>
    [defaults[option], identity[option]].includes(source.defaults.get(option) ?? undefined),
  );
  if (isSameContent && source.storageName) return source.storageName;
  const names = defaults.level ? [defaults.level] : IDENTITY.map((option) => identity[option] ?? '');
  return `site-${digest(16, source.designerId(), ...names)}`;
}

function levelShow({ name, text, rooms }: SiteLevel, nameFor: Namer): Show {
  if (text === undefined) return { files: {}, defaults: { level: name } };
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

function tableShow(content: SiteContent, nameFor: Namer): Show {
  const { room, scenario, table } = content;
  const { address, model, files } = placeRoom(room, nameFor);
  const isDesigners = room.files.size > 0;
  const defaults: Record<string, string> = { room: isDesigners ? FOLDER + address : address, table: table.id };
  if (isDesigners && room.title !== stemOf(address)) defaults[ROOM_TITLE] = room.title;
  if (scenario) {
    const name = nameFor(`${stemOf(scenario.name)}.json`);
    files[name] = strToU8(inRoom(scenario.text, address));
    defaults.scenario = FOLDER + name;
  } else Object.assign(defaults, setupOptions(content));
  return { files, defaults, model: isDesigners ? FOLDER + model : model };
}

export function additionsFor(content: SiteContent, source: SourcePage): Additions {
  const { room, scenario, level, poster } = content;
  const nameFor = createNamer();
  const show = level ? levelShow(level, nameFor) : tableShow(content, nameFor);
  const rooms = level ? [...level.rooms.values()] : [room];
  // A level has no settings of its own, so its rooms speak for it, the one on show first.
  const said = <Field extends keyof RoomSettings>(field: Field): RoomSettings[Field] | undefined =>
    [room, ...rooms].map(({ design }) => design?.settings[field]).find(Boolean);
  const server = source.defaults.get(SERVER_OPTION);
  const posterName = poster && nameFor('poster.jpg');
  const files = { ...show.files, ...(posterName && { [posterName]: poster }) };
  return {
    files: Object.fromEntries(Object.entries(files).map(([name, bytes]) => [FOLDER + name, bytes])),
    defaults: { ...show.defaults, ...OPENING_OPTIONS[said('opensOn') ?? content.opensOn], ...(server && { server }) },
    storageName: storageNameOf(show, source),
    poster: posterName && FOLDER + posterName,
    siteAddress: said('siteAddress'),
    about: {
      title: level?.title ?? (scenario && !room.files.size ? scenario.title : room.title),
      byline: said('byline'),
      link: said('link'),
      description: said('description'),
      credits: [...new Set(rooms.flatMap(({ credits }) => credits?.join('\n') ?? []))],
    },
  };
}
