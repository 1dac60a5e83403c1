import type { RoomChoice } from '../../rooms/room-choice.ts';
import type { RoomSwitcher } from '../../rooms/room-switcher.ts';
import type { LevelPlayer } from '../level/player.ts';
import type { AppActor } from '../machine.ts';
import { sortDropped } from './dropped.ts';
import type { News } from './news.ts';
import type { ScenarioPlayer } from './scenario-player.ts';

export interface FileTakers {
  readonly app: AppActor;
  readonly switcher: RoomSwitcher;
  readonly rooms: RoomChoice;
  readonly scenarios: ScenarioPlayer;
  readonly news: News;
  /** Absent until a level has been opened. */
  readonly levels?: LevelPlayer;
  playLevel(level: File, files: readonly File[]): Promise<void>;
  isReportInView(): boolean;
}

const NOT_OURS =
  'cannot be opened here. Drop a .glb, or a .gltf with its side files, or the .json of room settings, a scenario or a level.';

/** Opens a designer's files. A room comes before a scenario, which may be set in it. A level opens its own rooms as it needs them. */
export async function takeFiles(files: readonly File[], takers: FileTakers): Promise<void> {
  const { app, switcher, rooms, scenarios, news, levels } = takers;
  const { level, scenario, room, note } = await sortDropped(files, switcher.room());
  if (level) return takers.playLevel(level, files);
  if (!scenario && levels?.takeRooms(files)) return news.clear();
  const adopt = (): void => app.getSnapshot().children.demo?.send({ type: 'adopt' });
  if (files[0] && !room && !scenario) news.complain(`${files[0].name} ${NOT_OURS}`);
  if (room) news.say(`Loading ${room.name}…`);
  if (room && (await rooms.pickFiles(room))) {
    adopt();
    const { title, problem } = switcher.room();
    const more = note ?? (takers.isReportInView() ? '' : 'The Showcase, under Tools, has its report.');
    if (!problem) news.say(`Now in ${title}. ${more}`.trim());
  }
  if (scenario && (await scenarios.open(scenario, !!room))) adopt();
}
