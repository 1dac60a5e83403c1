import { BUILT_IN_LEVELS } from '../../levels/built-in.ts';
import type { LoadedLevel } from '../../modes/level/load.ts';
import { brief, causeOf, FileProblem } from '../../play/file-problem.ts';
import { creditLines, creditOf } from '../../rooms/credits.ts';
import type { RoomSource } from '../../rooms/files.ts';
import { stemOf } from '../../rooms/files.ts';
import type { RoomChoice } from '../../rooms/room-choice.ts';
import { filesOf, readRoom } from '../../rooms/room-files.ts';
import { isPlain } from '../../rooms/settings.ts';
import type { SiteLevel, SiteRoom } from '../../site/show.ts';

async function packRoom(source: RoomSource): Promise<SiteRoom> {
  const read = await readRoom(source);
  const { name, design, problem } = read;
  // A site's visitors would not be told.
  if (problem) throw new FileProblem(problem);
  const [title, credit] = [design.settings.title ?? stemOf(name), creditOf(read.json)];
  const credits = credit && creditLines(credit, title);
  return { name, title, credits, files: filesOf(read), design: isPlain(design.settings) ? undefined : design };
}

/** A level with every room of the designer's own that it names, whether or not play has reached them. */
export async function packLevel(loaded: LoadedLevel, choice: RoomChoice): Promise<SiteLevel> {
  const { id, level, fileName } = loaded;
  const { title } = level;
  const rooms = new Map<string, SiteRoom>();
  if (Object.hasOwn(BUILT_IN_LEVELS, id)) return { name: id, title, rooms };
  for (const room of level.rooms) {
    const source = choice.sourceFor({ ...loaded, room });
    try {
      if (source) rooms.set(room, await packRoom(source));
    } catch (error) {
      throw new FileProblem(`The room "${brief(room)}" could not be read. ${causeOf(error)}`);
    }
  }
  return { name: fileName, title, text: level.source, rooms };
}
