// The rooms that a designer has worked on, as this browser keeps them.
import * as v from 'valibot';
import type { Design } from '../../rooms/design.ts';
import { isSameName, type RoomFiles } from '../../rooms/files.ts';
import { readRoomSettings, settingsText } from '../../rooms/settings.ts';
import type { Drafts } from '../../storage/drafts.ts';
import type { Format } from '../../storage/format.ts';

const MOST_ROOMS = 20;

const keptRoom = v.object({
  /** Of the model. */
  name: v.string(),
  /** Of a room that was not dropped. */
  address: v.optional(v.string()),
  /** The text of the settings that were at that address. */
  base: v.optional(v.string()),
  /** As the text of a settings file, which has its own version. */
  settings: v.string(),
  marks: v.array(v.number()),
});

export type KeptRoom = v.InferOutput<typeof keptRoom>;

/** The latest comes first. */
export const ROOM_DRAFTS: Format<KeptRoom[]> = { name: 'room-drafts', version: 1, schema: v.array(keptRoom) };

/** Settings are kept for many rooms, but only the last model and the last environment map, since those are large. */
export interface KeptRooms {
  list(): Promise<KeptRoom[]>;
  /** It goes without its environment map if that is neither kept nor in `atHand`. */
  designOf(room: KeptRoom, atHand?: Design): Promise<Design>;
  keep(room: Omit<KeptRoom, 'settings'>, design: Design): void;
  /** The files of the last model that was dropped. */
  model(): Promise<RoomFiles | undefined>;
  keepModel(files: RoomFiles): void;
}

export function openKeptRooms(drafts: Drafts): KeptRooms {
  const [rooms, model, maps] = [drafts.of(ROOM_DRAFTS), drafts.files('room-model'), drafts.files('room-map')];
  let keptMap: Uint8Array | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  const list = (): Promise<KeptRoom[]> => turn.then(rooms.load).then((found) => found ?? []);

  return {
    list,
    model: model.load,
    keepModel: (files) => void model.save(files),
    async designOf(room, atHand): Promise<Design> {
      const read = readRoomSettings(room.settings).settings;
      const { environment: name, ...light } = read.light ?? {};
      if (!name) return { settings: read };
      const isAtHand = atHand?.settings.light?.environment === name;
      const environment = isAtHand ? atHand?.environment : (await maps.load())?.get(name);
      return { settings: environment ? read : { ...read, light }, environment };
    },
    keep(room, { settings, environment }): void {
      const isOther = ({ address, name }: KeptRoom): boolean =>
        address !== room.address || (!address && !isSameName(name, room.name));
      const kept = { ...room, settings: settingsText({ ...settings, model: room.name }) };
      // Read afresh each time, since another tab may have a room of its own.
      turn = list().then((before) => rooms.save([kept, ...before.filter(isOther)].slice(0, MOST_ROOMS)));
      if (!environment || environment === keptMap) return;
      keptMap = environment;
      void maps.save(new Map([[settings.light?.environment ?? '', environment]]));
    },
  };
}
