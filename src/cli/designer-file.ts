import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkSize, FileProblem } from '../play/file-problem.ts';
import { MOST_SCENARIO_BYTES, type TableLoaders } from '../scenarios/read.ts';
import { TABLES } from '../tables/headless.ts';

export const TABLE_LOADERS: TableLoaders = Object.fromEntries(TABLES.map((table) => [table.id, async () => table]));

export const isFile = async (path: string): Promise<boolean> => !!(await stat(path).catch(() => undefined))?.isFile();

/** Gives a scenario's or a level's text to `read`, and names the file in any problem with it. */
export async function readDesignerFile<T>(path: string, kind: string, read: (text: string) => Promise<T>): Promise<T> {
  try {
    checkSize((await stat(path)).size, MOST_SCENARIO_BYTES);
    // It follows a byte order mark, as the page does.
    return await read(legacyHookDecode(await readFile(path)));
  } catch (error) {
    throw error instanceof FileProblem ? new Error(`The ${kind} "${path}" could not be used. ${error.message}`) : error;
  }
}
