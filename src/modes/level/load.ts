import { BUILT_IN_LEVELS } from '../../levels/built-in.ts';
import type { Level } from '../../levels/level.ts';
import { readLevel } from '../../levels/read.ts';
import { type DesignerFile, fetchDesignerFile, TABLE_LOADERS } from '../designer-file.ts';
import type { LevelSpot } from './trial.ts';

export interface LoadedLevel extends Omit<DesignerFile, 'text'> {
  readonly level: Level;
  /** What its save and its record are kept under. */
  readonly id: string;
  /** What was dropped with it, which may hold its rooms. */
  readonly files: readonly File[];
  /** Rooms that a dropped level came without. It plays in the room on show instead. */
  readonly missingRooms?: readonly string[];
  /** Where the editor's Play from Here starts it. Such a play is kept nowhere. */
  readonly trial?: LevelSpot;
  /** The address that a trial's draft was opened from. */
  readonly from?: string;
}

/** An address counts from the page's folder, however it was spelled, so that a site can move and keep its saves. */
function idOf({ address, fileName }: Omit<DesignerFile, 'text'>): string {
  if (!address) return `file:${fileName.normalize()}`;
  const [{ pathname, search }, folder] = [new URL(address, location.href), new URL('.', location.href).pathname];
  return (pathname.startsWith(folder) ? pathname.slice(folder.length) : pathname) + search;
}

/** Takes what `level=` takes, or a file. Throws a message for the designer. */
export async function loadLevel(wanted: string | File): Promise<LoadedLevel> {
  const { text, ...file } = await fetchDesignerFile(wanted, BUILT_IN_LEVELS);
  return { ...file, files: [], id: idOf(file), level: await readLevel(text, TABLE_LOADERS) };
}
