import { ROOM_TITLE, siteDefaults } from '../site/defaults.ts';
import type { Stage } from '../stage/stage.ts';
import { createRoomChoice, type RoomChoice, type SiteRoom } from './room-choice.ts';
import { createRoomSwitcher, type RoomSwitcher } from './room-switcher.ts';

export interface StageRooms {
  readonly switcher: RoomSwitcher;
  readonly choice: RoomChoice;
  /** Is told why a chosen room could not be used. */
  onComplaint?(text: string): void;
}

const byStage = new WeakMap<Stage, StageRooms>();

function siteRoom(): SiteRoom | undefined {
  const [address, title] = ['room', ROOM_TITLE].map((option) => siteDefaults().get(option)?.trim() || undefined);
  return address ? { address, title } : undefined;
}

/** The showcase and a table that suggests rooms share these. Both load on demand, and either may come first. */
export function roomsOf(stage: Stage, redraw: () => void): StageRooms {
  const known = byStage.get(stage);
  if (known) return known;
  const switcher = createRoomSwitcher(stage, redraw);
  const choice = createRoomChoice(switcher, (text) => rooms.onComplaint?.(text), siteRoom());
  const rooms: StageRooms = { switcher, choice };
  byStage.set(stage, rooms);
  return rooms;
}
