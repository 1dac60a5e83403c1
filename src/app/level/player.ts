import { type LevelGames, levelGames, scratchPlaces } from '../../modes/level/games.ts';
import { type LoadedLevel, loadLevel } from '../../modes/level/load.ts';
import { type LevelInput, levelMachine, STRANDED } from '../../modes/level/machine.ts';
import { startingAt } from '../../modes/level/trial.ts';
import { HALL_ID, type ModeName } from '../../modes/mode.ts';
import { brief, causeOf, notLoaded } from '../../play/file-problem.ts';
import type { RoomChoice, ScenarioRoom } from '../../rooms/room-choice.ts';
import type { SiteLevel } from '../../site/show.ts';
import { hallView } from '../../tables/hall/view/view.ts';
import { anyView } from '../../ui/table-view.ts';
import type { LevelLink } from '../preferences.ts';
import { BLANK_RECORD, levelSaveKey } from '../progress/level-saves.ts';
import { type LevelStore, type LevelStoreOptions, openLevelStore } from '../progress/level-store.ts';
import { type AppEvent, leave } from '../state.ts';
import type { System } from '../system.ts';
import { createCurtain } from './curtain.ts';
import { askForRooms, hasRoomAmong, isMatchEdited, latestFiles, withMissingRooms } from './dropped.ts';
import { packLevel } from './pack.ts';
import { createScenery, HALL_MODELS, type RoomTables } from './scenery.ts';

type OpenLevel = Extract<AppEvent, { type: 'openLevel' }>;

/** A level that has been read, and the seed that its link names. */
interface Chosen extends LoadedLevel {
  readonly seed?: string;
}

/** Opens levels. One that cannot be used is complained of. */
export interface LevelPlayer {
  /** For the level that the page opens on. Gives its room, and `begin` then opens it, unless a demo is to. */
  prepare(link: LevelLink, isForDemo: boolean): Promise<{ readonly room: ScenarioRoom; begin?(): void } | undefined>;
  /** `files` came with it, and may hold its rooms. */
  open(wanted: string | File, files?: readonly File[]): Promise<void>;
  /** Plays a level that has a `trial`. */
  tryOut(loaded: LoadedLevel): Promise<void>;
  /** Hands dropped files to the level that is on. False unless it names one of them as a room. */
  takeRooms(files: readonly File[]): boolean;
  /** Gives a demo's visitor the level that was on show, if there was one. */
  welcome(): void;
  /** The level that is on, or that a demo's visitors are given. */
  onShow(): LoadedLevel | undefined;
  /** That level with its rooms, for Download Site. Rejects if a room cannot be read. */
  forSite(): Promise<SiteLevel> | undefined;
}

export interface LevelPlayerParts {
  readonly rooms: RoomChoice;
  readonly tables?: RoomTables;
  say(text: string): void;
  complain(text: string): void;
}

export function createLevelPlayer(
  system: System,
  storage: Omit<LevelStoreOptions, 'tell'>,
  { rooms, tables, say, complain }: LevelPlayerParts,
): LevelPlayer {
  const { app, presenter } = system;
  const curtain = createCurtain(system);
  const modes = app.select(({ context }) => context.modes);
  const isOn = (mode: ModeName, among = modes.get()): boolean => among.some(({ name }) => name === mode);
  // These outlast their level, because where storage is refused they hold the only copy of a place.
  const stores = new Map<string, { readonly source: string; readonly store: LevelStore }>();
  let onShow: Chosen | undefined;
  /** The last level asked for wins, whichever arrives first. */
  let latest: unknown;

  function storeFor(chosen: Chosen): LevelStore {
    const [key, { source }] = [levelSaveKey(chosen.id, chosen.seed), chosen.level];
    const known = stores.get(key);
    const store =
      known?.source === source ? known.store : openLevelStore(chosen, chosen.seed, { ...storage, tell: app.send });
    stores.set(key, { source, store });
    return store;
  }

  function startFor(chosen: Chosen): { readonly event: OpenLevel; readonly input: LevelInput } {
    const { level, address, seed, trial } = chosen;
    const isOwn = !isOn('demo') && !trial;
    const store = isOwn ? storeFor(chosen) : { ...scratchPlaces(), record: () => BLANK_RECORD };
    const whole = hallView(level, {
      leave: () => leave(app, 'level'),
      playAgain: () => presenter.tell({ type: 'newMatch' }),
      record: store.record,
    });
    const rules = startingAt(level, whole.table.rules, (!isOn('demo') && trial) || {});
    const view = { ...whole, table: { ...whole.table, rules } };
    const games = levelGames(level, view.table, store, seed);
    games.open(false);
    const hall = anyView(view);
    const input: LevelInput = {
      ...{ games, hall, scenery: createScenery(chosen, rooms, curtain, tables) },
      // Whoever has the seed can try any move elsewhere, and a designer needs a way to.
      isSealed: isOwn && seed === undefined,
      hasFinished: () => store.record().plays > 0,
      isLookingBack: () => !!presenter.frozen(),
    };
    const listing = { ...HALL_MODELS, id: HALL_ID, load: async () => hall };
    const link = isOwn && address ? { level: address, ...(seed !== undefined && { seed }) } : undefined;
    const deps = { machine: levelMachine, input, hall: listing };
    return { input, event: { type: 'openLevel', tableId: games.tableId(), link, deps } };
  }

  function refuse(wanted: string | File, error: unknown): undefined {
    const name = typeof wanted === 'string' ? wanted : wanted.name;
    complain(`The level "${brief(name)}" could not be used. ${causeOf(error)}`);
  }

  function begin(event: OpenLevel): void {
    app.send(event);
    app.send({ type: 'prefer', changes: { lastLevel: event.link } });
  }

  /** A designer is looking for their edit, which a saved place may hide. */
  function resumeDropped(games: LevelGames, chosen: Chosen, earlier: Chosen): void {
    games.open(false);
    const { game, match } = games.place();
    if (match && isMatchEdited(earlier.level, chosen.level, game.state)) {
      games.forgetMatch();
      say('This match has been edited, so it is dealt again.');
    } else if (game.moves.length > 0 && game.state.phase !== 'ending')
      say(`${brief(chosen.fileName)} goes on from your place. Between matches, the menu has Start Over.`);
  }

  async function enter(wanted: string | File, loading: Promise<Chosen> | Chosen): Promise<void> {
    latest = loading;
    try {
      const chosen = await loading;
      if (latest !== loading) return;
      // Nobody is there to play it.
      if (app.system.get('tour')) {
        onShow = chosen;
        return;
      }
      const { event, input } = startFor(chosen);
      await input.scenery.fetchTable(event.tableId, input.games.view()).catch(() => Promise.reject(notLoaded()));
      if (latest === loading) await curtain.close('table');
      if (latest !== loading) return curtain.open('table');
      if (typeof wanted !== 'string' && onShow?.id === chosen.id && !onShow.trial)
        resumeDropped(input.games, chosen, onShow);
      // A visitor's choice is not what the next one finds, but a designer's file is.
      if (!isOn('demo') || typeof wanted !== 'string') onShow = chosen;
      if (chosen.trial) app.send(event);
      else begin(event);
      const request = askForRooms(chosen);
      if (request && !isOn('demo')) complain(request);
    } catch (error) {
      if (latest === loading) refuse(wanted, error);
    }
  }

  /** An edited level keeps the rooms that were dropped for it before. */
  async function load(wanted: string | File, files: readonly File[] = []): Promise<Chosen> {
    const loaded = await loadLevel(wanted);
    const earlier = onShow?.id === loaded.id ? onShow.files : [];
    return withMissingRooms({ ...loaded, files: latestFiles(files, earlier) }, rooms);
  }

  const featured = (): Chosen | undefined => (isOn('scenario') ? undefined : onShow);

  function enterAgain(): void {
    const chosen = featured();
    if (chosen) void enter(chosen.fileName, chosen);
  }

  let before = modes.get();
  modes.subscribe((now) => {
    const earlier = before;
    const hasEnded = (mode: ModeName): boolean => isOn(mode, earlier) && !isOn(mode, now);
    before = now;
    // What has been opened since comes before a level that is still loading.
    if (now.some(({ name }) => name !== 'level' && !isOn(name, earlier))) latest = undefined;
    if (hasEnded('level')) {
      app.send({ type: 'dismiss', notice: STRANDED });
      curtain.open('table');
    }
    // A demo keeps the level and the room that it began with, and gives them back when it is stopped.
    if (hasEnded('demo')) enterAgain();
    else if (hasEnded('level') && !isOn('demo', now)) {
      onShow = undefined;
      void rooms.follow(undefined);
    }
  });

  return {
    welcome: enterAgain,
    onShow: featured,
    forSite() {
      const chosen = featured();
      return chosen && packLevel(chosen, rooms);
    },
    open: (wanted, files) => enter(wanted, load(wanted, files)),
    tryOut: (loaded) => enter(loaded.fileName, withMissingRooms(loaded, rooms)),
    takeRooms(files) {
      const chosen = isOn('level') && !isOn('demo') ? onShow : undefined;
      if (!chosen || !hasRoomAmong(chosen.level, files)) return false;
      void enter(chosen.fileName, withMissingRooms({ ...chosen, files: latestFiles(files, chosen.files) }, rooms));
      return true;
    },
    async prepare({ level, seed }, isForDemo) {
      try {
        const chosen = { ...(await loadLevel(level)), seed };
        onShow = chosen;
        if (isForDemo) return { room: { ...chosen, room: chosen.level.opening.room } };
        const { event, input } = startFor(chosen);
        return { room: { ...chosen, room: input.games.view().room }, begin: () => begin(event) };
      } catch (error) {
        return refuse(level, error);
      }
    },
  };
}
