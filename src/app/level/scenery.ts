import usherUrl from '../../../assets/cast/usher.glb?url';
import hallProps from '../../../assets/props/hall.glb?url';
import { modelUrlOf } from '../../cast/seat.ts';
import { boutOf, stopOf } from '../../levels/level.ts';
import type { LevelView } from '../../levels/types.ts';
import type { LoadedLevel } from '../../modes/level/load.ts';
import type { Scenery } from '../../modes/level/machine.ts';
import { HALL_ID } from '../../modes/mode.ts';
import { loadStrategy } from '../../play/table.ts';
import { BUILT_IN_ROOMS } from '../../rooms/built-in.ts';
import type { RoomChoice } from '../../rooms/room-choice.ts';
import { download } from '../../stage/gltf.ts';
import { listingOf, type TableListing } from '../../tables/browser.ts';
import { STAGINGS } from '../../tables/stagings.ts';
import type { Curtain } from './curtain.ts';

export const HALL_MODELS: Pick<TableListing, 'propsUrl' | 'host'> = {
  propsUrl: hallProps,
  host: { id: 'usher', url: usherUrl },
};

const ignore = (): void => {};

/** Joins a level to the tables of the room on show. */
export interface RoomTables {
  /** Whether that table is another than the one in use. */
  isElsewhere(index: number): boolean;
  /** Resolves once play has moved there. `onFoot` leaves the player to walk to it. */
  moveTo(index: number, onFoot: boolean): Promise<void>;
}

export function createScenery(loaded: LoadedLevel, rooms: RoomChoice, curtain: Curtain, tables?: RoomTables): Scenery {
  let latest: unknown;
  /** The room that the player was last seated in. A level that has just opened puts them straight at their table. */
  let seatedIn: string | undefined;
  const fetched = new Map<string, Promise<unknown>>();

  /** This only warms the browser's cache. One that fails is tried again when it is next wanted. */
  function fetchOnce(url: string): Promise<unknown> {
    const fetching = fetched.get(url) ?? download(url).then(ignore);
    fetched.set(url, fetching);
    fetching.catch(() => fetched.delete(url));
    return fetching;
  }

  function fetchOpponent({ door, isDouble }: LevelView): Promise<unknown> | undefined {
    const table = door && boutOf(loaded.level, { stop: door.stop, isDouble })?.scenarioWith([]).table;
    const setup = table?.defaultSetup;
    return table && setup?.opponent ? loadStrategy(table, setup.opponent, setup) : undefined;
  }

  function fetchTable(tableId: string, level: LevelView): Promise<unknown> {
    const isHall = tableId === HALL_ID;
    const { propsUrl, host } = isHall ? HALL_MODELS : listingOf(tableId);
    return Promise.all([fetchOnce(propsUrl), fetchOnce(host.url), isHall || fetchOpponent(level)]);
  }

  return {
    fetchTable,
    lookAhead(level): void {
      const { doors, door, phase } = level;
      for (const { stop, host } of doors) {
        const room = BUILT_IN_ROOMS.find(({ id }) => id === stopOf(loaded.level, stop)?.room);
        if (room) void fetchOnce(room.url);
        void fetchOnce(modelUrlOf(host.id));
      }
      if (!door || phase !== 'threshold') return;
      fetchTable(door.tableId, level).catch(ignore);
      for (const load of STAGINGS[door.tableId] ?? []) load().catch(ignore);
    },
    async showRoom(where): Promise<void> {
      const { room, tableIndex } = where;
      latest = where;
      if (room && !loaded.missingRooms?.includes(room))
        await rooms.follow({ ...loaded, room }, () => curtain.close('room'));
      if (latest === where && tables?.isElsewhere(tableIndex)) await curtain.close('room');
      if (latest === where) await tables?.moveTo(tableIndex, seatedIn === rooms.shownId());
      if (latest !== where) return;
      seatedIn = rooms.shownId();
      curtain.open('room');
    },
    fadeOut: () => curtain.close('table'),
    fadeIn: () => curtain.open('table'),
  };
}
