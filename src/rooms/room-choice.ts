import { brief, causeOf, notLoaded } from '../play/file-problem.ts';
import type { Choice } from '../ui/kit.ts';
import { BUILT_IN_ROOMS } from './built-in.ts';
import { addressSource, heldSource, isSameName, pickedSource, type RoomSource, stemOf } from './files.ts';
import type { LoadedRoom } from './loaded-room.ts';
import { isAddress, settingsNameOf } from './names.ts';
import type { RoomSwitcher } from './room-switcher.ts';
import { isPlain } from './settings.ts';

const LONGEST_LABEL = 20;
const MOST_KEPT = 5;
const DROPPED = 'dropped:';
/** In the picker, this takes back a choice. */
const AUTOMATIC: Choice<string> = { value: 'automatic', label: 'Automatic' };
const [PARLOUR] = BUILT_IN_ROOMS;

/** The room that a scenario or a level asks for, and where its file came from. */
export interface ScenarioRoom {
  readonly room?: string;
  readonly fileName: string;
  readonly address?: string;
  /** Where a draft with no address of its own was opened from. */
  readonly from?: string;
  /** What was dropped with it. */
  readonly files?: readonly File[];
}

/** A downloaded site's default room. */
export interface SiteRoom {
  readonly address: string;
  readonly title?: string;
}

/** Decides which room is on show. A room's id is a built-in room's own, a full address, or made up for a file. */
export interface RoomChoice {
  /** The built-in rooms, the site's, any other of a designer's that has been on show, and Automatic after a choice. */
  options(): Choice<string>[];
  shownId(): string;
  /** The designer's rooms that have been on show, by the name that a scenario or a level would give each. */
  ownRooms(): { readonly name: string; readonly label: string }[];
  /** Shows the first of these that can be used, or else the site's room, or else the suggested one. */
  start(inAddress: string | undefined, scenario: ScenarioRoom | undefined, stored: string | undefined): Promise<void>;
  /** The room stays, even after the scenario that is on. False if it was not shown. */
  pick(id: string): Promise<boolean>;
  /** The same, for a designer's files. */
  pickFiles(source: RoomSource): Promise<boolean>;
  /** What a pick leaves in the preferences. Nothing for a room that the next visit could not find. */
  preferenceFor(id: string): { room: string | undefined } | undefined;
  /** Shows a scenario's room. Given none, it goes back to the player's. */
  follow(scenario: ScenarioRoom | undefined, beforeSwap?: () => Promise<void>): Promise<unknown>;
  /** Where that room's files are read from. Nothing for a built-in room. */
  sourceFor(scenario: ScenarioRoom): RoomSource | undefined;
  /**
   * Names the built-in room for when nobody has chosen one, or with none, the parlour. `beforeSwap` is called only if the
   * room on show is about to change. A failure is not reported, and the next suggestion tries again.
   */
  suggest(id: string | undefined, beforeSwap?: () => Promise<void>): Promise<unknown>;
  /** Whether a suggestion would be followed now. */
  isAutomatic(): boolean;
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

/** Why and how a room is shown. */
interface Occasion {
  readonly scenario?: ScenarioRoom;
  readonly isQuiet?: boolean;
  readonly beforeSwap?: () => Promise<void>;
}

/** Its bytes, because a dropped file may have changed since, and a server may be out of reach. */
function sourceOf({ name, title, files, arrangement }: LoadedRoom): RoomSource {
  return { ...heldSource(name, files), title, design: arrangement?.design };
}

const hasSettings = ({ design }: RoomSource): boolean => !!design && !isPlain(design.settings);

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
  const siteRoom = site && roomNamed(site.address, '', site.title);
  if (siteRoom && typeof siteRoom.source !== 'string') known.set(siteRoom.id, siteRoom);
  /** The room that is on show when no scenario's is, if anybody has chosen one. */
  let own = siteRoom;
  let suggested = parlour;
  /** Whether a scenario's room is on show, or on its way. */
  let isScenarios = false;
  let shown = parlour;
  let latest: { readonly id: string; readonly isShown: Promise<boolean> } | undefined;
  let drops = 0;

  /** A designer drops one export after another, and each may be 100 MB. Only other models' settings are worth that. */
  function forgetDropped(model: string): void {
    const dropped = [...known.values()].filter(({ id }) => id.startsWith(DROPPED));
    const kept = dropped
      .filter(({ source }) => typeof source !== 'string' && hasSettings(source) && !isSameName(source.name, model))
      .slice(-MOST_KEPT);
    for (const room of dropped) if (!kept.includes(room)) known.delete(room.id);
  }

  function remember(room: Room, loaded: LoadedRoom): void {
    if (loaded.files.size === 0) return;
    if (room.id.startsWith(DROPPED)) forgetDropped(loaded.name);
    known.set(room.id, { ...room, label: loaded.title, source: sourceOf(loaded) });
  }

  // What the editor changes is part of the room, when it is next picked or published.
  switcher.onChange((loaded) => remember(shown, loaded));

  const isAutomatic = (): boolean => !own && !isScenarios;

  async function load(room: Room, { scenario, isQuiet, beforeSwap }: Occasion): Promise<boolean> {
    const onShown = (loaded: LoadedRoom): void => {
      shown = room;
      if (loaded.problem) complain(loaded.problem);
    };
    try {
      return await switcher.showRoom((known.get(room.id) ?? room).source, onShown, beforeSwap);
    } catch (error) {
      latest = undefined;
      if (scenario) isScenarios = false;
      const where = scenario ? ` in ${brief(scenario.fileName)}` : '';
      if (!isQuiet)
        complain(`The room "${brief(scenario?.room ?? room.name)}"${where} could not be used. ${causeOf(error)}`);
      return false;
    }
  }

  function show(room: Room, occasion: Occasion = {}): Promise<boolean> {
    isScenarios = !!occasion.scenario;
    if (latest?.id !== room.id) latest = { id: room.id, isShown: load(room, occasion) };
    return latest.isShown;
  }

  /** Given none, it leaves the room to suggestions. */
  async function keep(room: Room | undefined): Promise<boolean> {
    const before = { own, isScenarios };
    // At once, because the scenario may end while the room loads.
    own = room;
    const isShown = await show(room ?? suggested);
    if (!isShown && own === room) own = before.own;
    // Nothing else has been asked for since it failed.
    if (!isShown && !latest) isScenarios = before.isScenarios;
    return isShown;
  }

  function roomOf({ room, address, from, files = [] }: ScenarioRoom): Room | undefined {
    if (!room) return undefined;
    // A dropped scenario has no folder, so its room is found by file name.
    const file = files.find(({ name }) => isSameName(name, room));
    if (file) {
      const { name } = file;
      // Its settings may have been dropped again without it, or it without them.
      const versions = files.filter((each) => stemOf(each.name) === stemOf(name));
      const id = DROPPED + [name, ...versions.flatMap(({ size, lastModified }) => [size, lastModified])];
      return { id, label: name, name, source: pickedSource(file, files) };
    }
    const isNamesake = ({ source }: Room): boolean =>
      typeof source !== 'string' && [source.name, settingsNameOf(source.name)].some((name) => isSameName(name, room));
    const earlier = address ? undefined : [...known.values()].findLast(isNamesake);
    return earlier ?? roomNamed(room, address ?? from);
  }

  return {
    isAutomatic,
    options: () => [
      ...[...known.values()].map(({ id, label }) => ({ value: id, label: brief(label, LONGEST_LABEL) })),
      ...(own && !siteRoom ? [AUTOMATIC] : []),
    ],
    shownId: () => shown.id,
    ownRooms: () =>
      [...known.values()].flatMap(({ source, label }) =>
        typeof source === 'string'
          ? []
          : { label, name: hasSettings(source) ? settingsNameOf(source.name) : source.name },
      ),
    async start(inAddress, scenario, stored): Promise<void> {
      if (stored) own = roomNamed(stored);
      if (inAddress && (await keep(roomNamed(inAddress)))) return;
      const itsRoom = scenario && roomOf(scenario);
      if (itsRoom && (await show(itsRoom, { scenario }))) return;
      for (const room of new Set([own, siteRoom, undefined])) if (await keep(room)) return;
      throw notLoaded();
    },
    pick: (id) => keep(known.get(id)),
    pickFiles: (source) => keep({ id: DROPPED + ++drops, label: source.name, name: source.name, source }),
    preferenceFor(id) {
      // With no room to remember, the parlour's next visit starts without the showcase's code.
      if (id === (siteRoom?.id ?? AUTOMATIC.value)) return { room: undefined };
      return BUILT_IN_ROOMS.some((room) => room.id === id) ? { room: id } : undefined;
    },
    sourceFor(scenario) {
      const room = roomOf(scenario);
      const { source } = (room && known.get(room.id)) ?? room ?? {};
      return typeof source === 'string' ? undefined : source;
    },
    follow(scenario, beforeSwap): Promise<unknown> {
      const itsRoom = scenario && roomOf(scenario);
      return itsRoom ? show(itsRoom, { scenario, beforeSwap }) : show(own ?? suggested);
    },
    async suggest(id, beforeSwap): Promise<unknown> {
      suggested = id ? roomNamed(id) : parlour;
      // Before anything has been asked for, the stage has the parlour.
      const isShown = (latest?.id ?? shown.id) === suggested.id;
      return isAutomatic() && !isShown && show(suggested, { isQuiet: true, beforeSwap });
    },
    mark(): () => void {
      const marked = { own, shown, isScenarios };
      return () => {
        own = marked.own;
        void show(own || marked.isScenarios ? marked.shown : suggested);
        ({ isScenarios } = marked);
      };
    },
  };
}
