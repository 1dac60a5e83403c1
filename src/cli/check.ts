import { fileURLToPath, pathToFileURL } from 'node:url';
import { doubtsAbout } from '../levels/doubts.ts';
import { readLevel } from '../levels/read.ts';
import { isAddress, isRoomName, ROOM_NAMES } from '../rooms/names.ts';
import { isLevelText, oneLine, readScenario } from '../scenarios/read.ts';
import { isFile, readDesignerFile, TABLE_LOADERS } from './designer-file.ts';
import type { Terminal } from './terminal.ts';

interface Findings {
  readonly summary: string;
  readonly rooms: readonly string[];
  readonly doubts: readonly string[];
}

async function findingsIn(text: string): Promise<Findings> {
  if (!isLevelText(text)) {
    const { title, table, room } = await readScenario(text, TABLE_LOADERS);
    return { summary: `"${title}", a scenario at ${table.id}`, rooms: room ? [room] : [], doubts: [] };
  }
  const level = await readLevel(text, TABLE_LOADERS);
  const { title, steps, rooms } = level;
  const summary = `"${title}", a level of ${steps.length} ${steps.length > 1 ? 'steps' : 'step'}`;
  return { summary, rooms, doubts: doubtsAbout(level) };
}

async function doubtAboutRoom(room: string, path: string): Promise<string | undefined> {
  const named = `The room "${oneLine(room)}"`;
  if (!isRoomName(room)) return `${named} is not built in. ${ROOM_NAMES}`;
  // An address that does not count from the file can only be looked for on the site.
  if (!isAddress(room) || /^(\/|https?:)/i.test(room)) return undefined;
  const look = async (): Promise<boolean> => isFile(fileURLToPath(new URL(room, pathToFileURL(path))));
  return (await look().catch(() => false)) ? undefined : `${named} was not found from this file's folder.`;
}

/** Reads a scenario or a level as the page would, and looks for its rooms. Throws unless all is well. */
export async function checkFile(path: string, { stdout }: Terminal): Promise<void> {
  if (!(await isFile(path))) throw new Error(`There is no file "${path}".`);
  const { summary, rooms, doubts } = await readDesignerFile(path, 'file', findingsIn);
  const lost = await Promise.all(rooms.map((room) => doubtAboutRoom(room, path)));
  const problems = [...lost.filter((each) => each !== undefined), ...doubts];
  if (problems.length > 0) throw new Error([`"${path}" opens, but:`, ...problems].join('\n  '));
  stdout.write(`${path} is ${summary}. No mistake was found.\n`);
}
