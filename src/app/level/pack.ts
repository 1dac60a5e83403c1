import { BUILT_IN_LEVELS } from '../../levels/built-in.ts';
import type { LoadedLevel } from '../../modes/level/load.ts';
import { brief, causeOf, FileProblem } from '../../play/file-problem.ts';
import { type RoomFiles, type RoomSource, readSideFiles, unlessPlaceholder } from '../../rooms/files.ts';
import { readGltfJson } from '../../rooms/gltf-json.ts';
import type { RoomChoice } from '../../rooms/room-choice.ts';
import type { SiteLevel } from '../../site/download-site.ts';

async function filesOf(source: RoomSource): Promise<RoomFiles> {
  const bytes = unlessPlaceholder('It', await source.read());
  return new Map([[source.name, bytes], ...(await readSideFiles(readGltfJson(bytes), source))]);
}

/** A level with every room of the designer's own that it names, whether or not play has reached them. */
export async function packLevel(loaded: LoadedLevel, choice: RoomChoice): Promise<SiteLevel> {
  const { id, level, fileName } = loaded;
  const rooms = new Map<string, { name: string; files: RoomFiles }>();
  if (Object.hasOwn(BUILT_IN_LEVELS, id)) return { name: id, rooms };
  for (const room of level.rooms) {
    const source = choice.sourceFor({ ...loaded, room });
    try {
      if (source) rooms.set(room, { name: source.name, files: await filesOf(source) });
    } catch (error) {
      throw new FileProblem(`The room "${brief(room)}" could not be read. ${causeOf(error)}`);
    }
  }
  return { name: fileName, text: level.source, rooms };
}
