// Reads all of a designer's room: its settings, its model, and the files that those name.
import { brief, causeOf, FileProblem } from '../play/file-problem.ts';
import { readText } from '../ui/files.ts';
import type { Design } from './design.ts';
import { type RoomFiles, type RoomSource, readSideFiles, unlessPlaceholder } from './files.ts';
import { type GltfJson, readGltfJson } from './gltf-json.ts';
import { isSettingsName } from './names.ts';
import { MOST_SETTINGS_BYTES, plainSettings, type RoomSettings, readRoomSettings } from './settings.ts';

const MOST_MISTAKES_TOLD = 3;

export interface ReadRoom {
  /** The model's. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly json: GltfJson;
  readonly sideFiles: RoomFiles;
  readonly design: Design;
  /** Why some or all of its settings were left out. */
  readonly problem?: string;
}

interface ReadDesign extends Pick<ReadRoom, 'problem'> {
  /** Absent if the file could not be used at all. */
  readonly design?: Design;
  /** The address of its model, if it has one to be found. */
  readonly model?: string;
}

async function withEnvironment(settings: RoomSettings, file: RoomSource, mistakes: string[]): Promise<Design> {
  const { environment: address, ...light } = settings.light ?? {};
  if (!address) return { settings };
  try {
    return { settings, environment: unlessPlaceholder('It', await file.beside(address).read()) };
  } catch (error) {
    mistakes.push(`light.environment is "${brief(address)}". ${causeOf(error)}`);
    return { settings: { ...settings, light } };
  }
}

/** Rejects only if the file says nothing of its model, and none came with it. */
async function readDesign(file: RoomSource, hasModel: boolean): Promise<ReadDesign> {
  let text = '';
  try {
    text = await readText(new Blob([(await file.read(MOST_SETTINGS_BYTES)) as BlobPart]), MOST_SETTINGS_BYTES);
    const read = readRoomSettings(text);
    const mistakes = [...read.mistakes];
    const design = await withEnvironment(read.settings, file, mistakes);
    const more = mistakes.length - MOST_MISTAKES_TOLD;
    const told = [...mistakes.slice(0, MOST_MISTAKES_TOLD), ...(more > 0 ? [`It has ${more} more.`] : [])].join(' ');
    const problem = told && `The room opened without part of ${brief(file.name)}: ${told}`;
    return { design, model: read.settings.model, problem: problem || undefined };
  } catch (error) {
    // A slip elsewhere in the file need not keep its model from being shown.
    const model = /"model"\s*:\s*"([^"\\\n]+)"/.exec(text)?.[1]?.trim();
    if (!model && !hasModel) throw error;
    return { model, problem: `The room opened without ${brief(file.name)}. ${causeOf(error)}` };
  }
}

/** A source is a model, or a settings file that names one. `check` may refuse a model before its side files are read. */
export async function readRoom(source: RoomSource, check?: (json: GltfJson) => void): Promise<ReadRoom> {
  const isSettings = isSettingsName(source.name);
  const file = isSettings ? source : source.settingsFile;
  const { design = source.design, model: address = '', problem } = file ? await readDesign(file, !isSettings) : {};
  if (isSettings && isSettingsName(address))
    throw new FileProblem(`model is "${brief(address)}". It can be the address of a .glb or .gltf.`);
  const model = isSettings ? source.beside(address) : source;
  const bytes = unlessPlaceholder(isSettings ? model.name : 'It', await model.read());
  const json = readGltfJson(bytes);
  check?.(json);
  const settings = { ...(design?.settings ?? plainSettings(model.name)), model: model.name };
  const sideFiles = await readSideFiles(json, model);
  return { name: model.name, bytes, json, sideFiles, design: { ...design, settings }, problem };
}

export const filesOf = ({ name, bytes, sideFiles }: ReadRoom): RoomFiles => new Map([[name, bytes], ...sideFiles]);
