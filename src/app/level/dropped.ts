// A dropped level has no folder, so its rooms are whatever has been dropped under their file names.
import { boutOf, type Level } from '../../levels/level.ts';
import type { LevelState } from '../../levels/types.ts';
import type { LoadedLevel } from '../../modes/level/load.ts';
import { brief, FileProblem } from '../../play/file-problem.ts';
import { fileNameOf } from '../../rooms/files.ts';
import { isAddress } from '../../rooms/names.ts';
import type { RoomChoice } from '../../rooms/room-choice.ts';

const plain = (fileName: string): string => fileName.normalize().toLowerCase();
const ownRooms = ({ rooms }: Level): string[] => rooms.filter(isAddress);

export function hasRoomAmong(level: Level, files: readonly File[]): boolean {
  return ownRooms(level).some((room) => files.some(({ name }) => plain(name) === plain(fileNameOf(room))));
}

/** Each of `later` takes the place of any earlier file of its name. */
export function latestFiles(later: readonly File[], earlier: readonly File[] = []): File[] {
  return [...later, ...earlier.filter((old) => !later.some(({ name }) => plain(name) === plain(old.name)))];
}

/** One file would silently stand for both. */
function refuseNamesakes({ level, files }: LoadedLevel): void {
  const paths = [...new Set(ownRooms(level).map((room) => room.replace(/^\.\//, '')))];
  const twice = files.find(({ name }) => paths.filter((path) => plain(fileNameOf(path)) === plain(name)).length > 1);
  if (twice)
    throw new FileProblem(`It has two rooms called ${brief(twice.name)}, and a drop has no folders. Rename one.`);
}

/** Notes the rooms that have not been dropped, and are not on this site either. Throws a message for the designer. */
export async function withMissingRooms(loaded: LoadedLevel, choice: RoomChoice): Promise<LoadedLevel> {
  refuseNamesakes(loaded);
  if (loaded.address) return loaded;
  const missingRooms: string[] = [];
  for (const room of ownRooms(loaded.level)) {
    const source = choice.sourceFor({ ...loaded, room });
    if (source && 'address' in source) await source.read().catch(() => missingRooms.push(room));
  }
  return { ...loaded, missingRooms };
}

export function askForRooms({ fileName, missingRooms = [] }: LoadedLevel): string | undefined {
  const names = missingRooms.map((room) => brief(fileNameOf(room)));
  if (names.length === 0) return undefined;
  const list = `${names.slice(0, 3).join(', ')}${names.length > 3 ? ` and ${names.length - 3} more` : ''}`;
  return `${brief(fileName)} came without ${list}. Drop ${names.length > 1 ? 'them' : 'it'} here too.`;
}

/** Whether the match behind the open door differs between two versions of a level. */
export function isMatchEdited(before: Level, after: Level, state: LevelState): boolean {
  const [was, is] = [before, after].map((level) => boutOf(level, state)?.scenarioWith(state.edges).table.source);
  return was !== is;
}
