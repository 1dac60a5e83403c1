import { brief, causeOf, notLoaded } from '../play/file-problem.ts';
import type { Choice } from '../ui/kit.ts';
import { BUILT_IN_ROOMS } from './built-in.ts';
import { addressSource, fileNameOf, isAddress, type RoomSource, stemOf } from './files.ts';
import type { LoadedRoom } from './loaded-room.ts';
import type { RoomSwitcher } from './room-switcher.ts';

const LONGEST_LABEL = 20;
const DROPPED = 'dropped:';
const [PARLOUR] = BUILT_IN_ROOMS;

/** The room that a scenario asks for, and where that scenario came from. */
interface ScenarioRoom {
  readonly room?: string;
  readonly fileName: string;
  readonly address?: string;
}

/** A downloaded site's default room. */
export interface SiteRoom {
  readonly address: string;
  readonly title?: string;
}

/** Decides which room is on show. A room's id is a built-in room's own, a full address, or made up for a file. */
export interface RoomChoice {
  /** The built-in rooms, the site's, and any other of a designer's that has been on show. */
  options(): Choice<string>[];
  shownId(): string;
  /** Shows the first of these that can be used, or else the site's room, or else the parlour. */
  start(inAddress: string | undefined, scenario: ScenarioRoom | undefined, stored: string | undefined): Promise<void>;
  /** The room stays, even after the scenario that is on. False if it was not shown. */
  pick(id: string): Promise<boolean>;
  /** The same, for a designer's files. */
  pickFiles(source: RoomSource): Promise<boolean>;
  /** What a pick leaves in the preferences. Nothing for a room that the next visit could not find. */
  preferenceFor(id: string): { room: string | undefined } | undefined;
  /** Shows a scenario's room. Given none, it goes back to the player's. */
  follow(scenario: ScenarioRoom | undefined): Promise<unknown>;
  /** Returns what brings back the room now on show, and the one that is to follow it. */
  mark(): () => void;
}

interface Room {
  readonly id: string;
  readonly label: string;
  /** How a complaint names it. */
  readonly name: string;
  readonly source: string | RoomSource;
}

/** Its bytes, because a dropped file may have changed since, and a server may be out of reach. */
function sourceOf({ name, title, files }: LoadedRoom): RoomSource {
  const read = async (path: string): Promise<Uint8Array> => files.get(path) ?? new Uint8Array();
  return { name, title, read: () => read(name), readSideFile: read };
}

/** Takes what `room=` takes. An address counts from `from`, which counts from the page. */
function roomNamed(name: string, from = '', title?: string): Room {
  if (!isAddress(name)) return { id: name.toLowerCase(), label: name, name, source: name };
  const source = { ...addressSource(name, location.href, { from }), title };
  return { id: source.address, label: title ?? stemOf(source.name), name, source };
}

export function createRoomChoice(
  switcher: RoomSwitcher,
  complain: (text: string) => void,
  site?: SiteRoom,
): RoomChoice {
  const known = new Map<string, Room>(BUILT_IN_ROOMS.map(({ id, label }) => [id, { ...roomNamed(id), label }]));
  const parlour = roomNamed(PARLOUR.id);
  const siteRoom = site ? roomNamed(site.address, '', site.title) : parlour;
  if (typeof siteRoom.source !== 'string') known.set(siteRoom.id, siteRoom);
  /** The room that is on show when no scenario's is. */
  let own = siteRoom;
  let shown = parlour;
  let latest: { readonly id: string; readonly isShown: Promise<boolean> } | undefined;
  let drops = 0;

  function remember(room: Room, loaded: LoadedRoom): void {
    if (loaded.files.size === 0) return;
    // A designer drops one export after another, and each may be 100 MB.
    for (const id of known.keys()) if (id.startsWith(DROPPED) && room.id.startsWith(DROPPED)) known.delete(id);
    known.set(room.id, { ...room, label: loaded.title, source: sourceOf(loaded) });
  }

  async function load(room: Room, scenario: ScenarioRoom | undefined): Promise<boolean> {
    try {
      return await switcher.showRoom((known.get(room.id) ?? room).source, (loaded) => {
        remember(room, loaded);
        shown = room;
      });
    } catch (error) {
      latest = undefined;
      const where = scenario ? ` in ${brief(scenario.fileName)}` : '';
      complain(`The room "${brief(scenario?.room ?? room.name)}"${where} could not be used. ${causeOf(error)}`);
      return false;
    }
  }

  function show(room: Room, scenario?: ScenarioRoom): Promise<boolean> {
    if (latest?.id !== room.id) latest = { id: room.id, isShown: load(room, scenario) };
    return latest.isShown;
  }

  async function keep(room: Room): Promise<boolean> {
    const before = own;
    // At once, because the scenario may end while the room loads.
    own = room;
    const isShown = await show(room);
    if (!isShown && own === room) own = before;
    return isShown;
  }

  function roomOf({ room, address }: ScenarioRoom): Room | undefined {
    if (!room) return undefined;
    // A dropped scenario has no folder, so its room is found by file name.
    const isNamesake = ({ source }: Room): boolean =>
      typeof source !== 'string' &&
      source.name.normalize().toLowerCase() === fileNameOf(room).normalize().toLowerCase();
    return (address ? undefined : [...known.values()].findLast(isNamesake)) ?? roomNamed(room, address);
  }

  return {
    options: () => [...known.values()].map(({ id, label }) => ({ value: id, label: brief(label, LONGEST_LABEL) })),
    shownId: () => shown.id,
    async start(inAddress, scenario, stored): Promise<void> {
      if (stored) own = roomNamed(stored);
      if (inAddress && (await keep(roomNamed(inAddress)))) return;
      const itsRoom = scenario && roomOf(scenario);
      if (itsRoom && (await show(itsRoom, scenario))) return;
      for (const room of new Set([own, siteRoom, parlour])) if (await keep(room)) return;
      throw notLoaded();
    },
    pick: (id) => keep(known.get(id) ?? parlour),
    pickFiles: (source) => keep({ id: DROPPED + ++drops, label: source.name, name: source.name, source }),
    preferenceFor(id) {
      // With no room to remember, the parlour's next visit starts without the showcase's code.
      if (id === siteRoom.id) return { room: undefined };
      return BUILT_IN_ROOMS.some((room) => room.id === id) ? { room: id } : undefined;
    },
    follow(scenario): Promise<unknown> {
      const itsRoom = scenario && roomOf(scenario);
      return itsRoom ? show(itsRoom, scenario) : show(own);
    },
    mark(): () => void {
      const marked = { own, shown };
      return () => {
        own = marked.own;
        void show(marked.shown);
      };
    },
  };
}
