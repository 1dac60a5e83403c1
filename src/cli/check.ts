import { fileURLToPath, pathToFileURL } from 'node:url';
import { doubtsAbout } from '../levels/doubts.ts';
import { readLevel } from '../levels/read.ts';
import { isAddress, isRoomName, ROOM_NAMES } from '../rooms/names.ts';
import { isSettingsText, readRoomSettings } from '../rooms/settings.ts';
import { isLevelText, oneLine, readScenario } from '../scenarios/read.ts';
import { isFile, readDesignerFile, TABLE_LOADERS } from './designer-file.ts';
import type { Terminal } from './terminal.ts';

interface Findings {
  readonly summary: string;
  readonly rooms: readonly string[];
  /** Other addresses that it holds. */
  readonly files?: readonly string[];
  readonly doubts: readonly string[];
}

async function findingsIn(text: string): Promise<Findings> {
  if (isSettingsText(text)) {
    const { settings, mistakes } = readRoomSettings(text);
    const { model, light } = settings;
    const files = [model, ...(light?.environment ? [light.environment] : [])];
    return { summary: `the room settings of "${oneLine(model)}"`, rooms: [], files, doubts: mistakes };
  }
  if (!isLevelText(text)) {
    const { title, table, room } = await readScenario(text, TABLE_LOADERS);
    return { summary: `"${title}", a scenario at ${table.id}`, rooms: room ? [room] : [], doubts: [] };
  }
  const level = await readLevel(text, TABLE_LOADERS);
  const { title, steps, rooms } = level;
  const summary = `"${title}", a level of ${steps.length} ${steps.length > 1 ? 'steps' : 'step'}`;
  return { summary, rooms, doubts: doubtsAbout(level) };
}

async function doubtAboutFile(kind: string, address: string, path: string): Promise<string | undefined> {
  // An address that does not count from the file can only be looked for on the site.
  if (/^(\/|https?:)/i.test(address)) return undefined;
  const look = async (): Promise<boolean> => isFile(fileURLToPath(new URL(address, pathToFileURL(path))));
  if (await look().catch(() => false)) return undefined;
  return `The ${kind} "${oneLine(address)}" was not found from this file's folder.`;
}

async function doubtAboutRoom(room: string, path: string): Promise<string | undefined> {
  if (!isRoomName(room)) return `The room "${oneLine(room)}" is not built in. ${ROOM_NAMES}`;
  return isAddress(room) ? doubtAboutFile('room', room, path) : undefined;
}

/** Reads a designer's file as the page would, and looks for those that it names. Throws unless all is well. */
export async function checkFile(path: string, { stdout }: Terminal): Promise<void> {
  if (!(await isFile(path))) throw new Error(`There is no file "${path}".`);
  const { summary, rooms, files = [], doubts } = await readDesignerFile(path, 'file', findingsIn);
  const lost = await Promise.all([
    ...rooms.map((room) => doubtAboutRoom(room, path)),
    ...files.map((file) => doubtAboutFile('file', file, path)),
  ]);
  const problems = [...lost.filter((each) => each !== undefined), ...doubts];
  if (problems.length > 0) throw new Error([`"${path}" opens, but:`, ...problems].join('\n  '));
  stdout.write(`${path} is ${summary}. No mistake was found.\n`);
}
