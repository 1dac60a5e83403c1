import type { Clock } from '../play/clock.ts';
import type { Frame } from '../play/frame.ts';
import type { Game } from '../play/game.ts';
import { type GameStore, memoryStore, type OpenGame, openGame } from '../play/open-game.ts';
import type { Notation } from '../play/replay.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Seats } from '../play/seats.ts';
import { loadStrategy } from '../play/table.ts';
import { download, loadBuiltIn } from '../stage/gltf.ts';
import type { Sound } from '../stage/sound.ts';
import type { Stage } from '../stage/stage.ts';
import { saveFormat, saveKey } from '../storage/saves.ts';
import type { Shelf } from '../storage/shelf.ts';
import { openSlot } from '../storage/slot.ts';
import type { TableListing } from '../tables/browser.ts';
import type { Host, Origin, Selection, TableView } from '../ui/table-view.ts';
import type { Screen } from '../ui/widget.ts';
import { type Choice, chooseGame } from './games.ts';
import type { Detour } from './inspect/door.ts';
import type { AppEvent, Opening } from './machine.ts';
import { NOTICES, unreadableNotice } from './notices.ts';
import { createOnDemand, type OnDemand } from './on-demand.ts';
import { linkOptions } from './options.ts';
import type { Profile } from './profiles.ts';
import type { Aside } from './replays/aside.ts';

export interface SessionOptions {
  readonly listing: TableListing;
  readonly query: URLSearchParams;
  readonly stage: Stage;
  readonly clock: Clock;
  readonly sound: Sound;
  readonly shelf: Shelf;
  readonly detour: Detour;
  readonly tell: (event: AppEvent) => void;
  readonly onFrame: () => void;
  /** Work that the first screen can do without waits for this. */
  readonly playable: Promise<void>;
  readonly onFinished: (tableId: string) => void;
}

interface Prepared extends Choice {
  readonly seats: Seats<GameTypes>;
  readonly isDealt: boolean;
  readonly aside?: Aside;
  /** Where a game that is not the player's own is kept. Such a game earns nothing. */
  readonly otherStore?: GameStore<GameTypes>;
}

/** One table, laid in the room, and the games played at it one after another. */
export interface Session {
  readonly view: TableView<GameTypes>;
  readonly profile?: Profile;
  record(): unknown;
  readonly need: OnDemand['need'];
  /** The player's own game, once it is over. */
  finished(): Game<GameTypes> | undefined;
  screen(frame: Frame<GameTypes>, host: Host<GameTypes>): Screen;
  origin(): Origin;
  selection(): Selection;
  select(selection: Selection): void;
  /** The last frame shown. Between games it offers no moves. */
  frame(): Frame<GameTypes> | undefined;
  /** Puts a frame on screen. `news` is the events that it adds to the one before. */
  present(frame: Frame<GameTypes>, news: readonly GameTypes['event'][]): void;
  /** The game last run, open or not. */
  lastGame(): OpenGame<GameTypes> | undefined;
  /** A replay or a retry is on, which does not count. */
  isAside(): boolean;
  prepare(opening: Opening, signal: AbortSignal): Promise<void>;
  /** Runs the game last prepared. Returns its close. */
  run(): () => void;
  send(move: GameTypes['move']): void;
  /** Takes up the stored game if another tab has moved it on. */
  catchUp(): void;
  /** Puts the table's props in the room. Returns their removal. */
  lay(): () => void;
}

export async function loadSession(options: SessionOptions): Promise<Session> {
  const { listing, query, stage, clock, sound, shelf, detour, tell, onFrame, onFinished, playable } = options;
  const [view, model] = await Promise.all([
    listing.load(),
    download(listing.propsUrl).then((bytes) => loadBuiltIn(bytes, stage.scene, stage.surfaces)),
  ]);
  const { table } = view;
  const props = view.createProps(model, stage);
  const link = linkOptions(query, table, (text) => tell({ type: 'notify', notice: { text } }));
  const profile = view.profile && (await import('./profiles.ts')).openProfile(table, view.profile, options);
  const { load, need } = createOnDemand(playable, onFrame, () => tell({ type: 'notify', notice: NOTICES.notLoaded }));
  let record: Profile | undefined;
  async function loadRecord(): Promise<Profile | undefined> {
    const rules = await view.loadRecord?.();
    record = rules && (await import('./profiles.ts')).openProfile(table, rules, options);
    return record;
  }
  const loadReplays = (): Promise<[typeof import('./replays/aside.ts'), Notation<GameTypes> | undefined]> =>
    Promise.all([import('./replays/aside.ts'), listing.replays?.load()]);
  const slot = openSlot(shelf, saveKey(table.id, link), saveFormat(table), {
    onUnreadable: (problem) => tell({ type: 'notify', notice: unreadableNotice('saved game', problem) }),
    onStale: takeUpNewer,
  });
  // The one path to a profile's credit, so that a game on any other store never earns anything.
  const store: typeof slot = {
    ...slot,
    save(game): void {
      const isNewest = !slot.isStale();
      slot.save(game);
      if (!isNewest) return;
      profile?.saved(game);
      if (table.rules.result(game.state)) void load(loadRecord).then((loaded) => loaded?.saved(game));
    },
  };
  let selection: Selection = {};
  let origin: Origin = { seed: '', match: 1, isLinked: link.seed !== undefined };
  let prepared: Prepared | undefined;
  let aside: Aside | undefined;
  let playing: OpenGame<GameTypes> | undefined;
  let lastGame: typeof playing;
  let shown: Frame<GameTypes> | undefined;

  function takeUpNewer(): void {
    // Said first, so that a notice that the newer game cannot be opened is the one on top.
    tell({ type: 'notify', notice: NOTICES.otherTab });
    tell({ type: 'resume' });
  }

  function present(frame: Frame<GameTypes>, news: readonly GameTypes['event'][]): void {
    shown = frame;
    // The HUD comes first: whatever the scene or the sound may throw, the next move is still on offer.
    onFrame();
    props.show(frame, news);
    sound.play(news.flatMap((event) => view.cueFor(event) ?? []));
  }

  async function chooseAside(opening: Opening): Promise<Aside | undefined> {
    if (opening.type !== 'replay') return undefined;
    const [replays, notation] = (await load(loadReplays)) ?? [];
    return notation && replays?.openAside(opening, notation, { ...options, view, present });
  }

  function finished(): Game<GameTypes> | undefined {
    const game = playing?.game();
    return game && table.rules.result(game.state) ? game : undefined;
  }

  return {
    view,
    profile,
    need,
    finished,
    record: () => need(loadRecord)?.current(),
    screen(frame: Frame<GameTypes>, host: Host<GameTypes>): Screen {
      const screen = (aside ?? view).screen(frame, host);
      const match = aside?.link ?? host.match;
      const [replays, notation] = (selection.page === 'share' && need(loadReplays)) || [];
      return { ...screen, ...(match && notation && replays?.shareScreen(table.rules, notation, match, host)) };
    },
    origin: () => origin,
    selection: () => selection,
    select(next: Selection): void {
      const changed = JSON.stringify(next) !== JSON.stringify(selection);
      selection = next;
      if (changed) onFrame();
    },
    frame: () => shown,
    present,
    lastGame: () => lastGame,
    isAside: () => !!aside,
    lay: () => stage.addProps(model, props.pose),

    async prepare(opening: Opening, signal: AbortSignal): Promise<void> {
      const guestStore = detour.guest?.store(table);
      const paysOut = !guestStore && profile && opening.type === 'newMatch';
      // The player agreed to leave the game on the screen, not one that another tab has played since.
      if (paysOut && store.isStale()) return takeUpNewer();
      if (paysOut) await profile.leaving(store.load());
      const aside = await chooseAside(opening);
      const choice = aside
        ? { game: aside.game, aside }
        : {
            ...chooseGame(table, guestStore ?? store, link, opening, prepared),
            ...(profile && { replaced: undefined }),
          };
      const { setup } = choice.game;
      const names = aside?.run ? [] : [detour.guest?.player(table), setup.opponent];
      const [player, opponent] = await Promise.all(
        names.map((name) => (name ? loadStrategy(table, name, setup) : undefined)),
      );
      if (!signal.aborted)
        prepared = {
          ...choice,
          otherStore: aside ? memoryStore() : guestStore,
          seats: { player: player ?? 'human', opponent },
          isDealt: opening.type === 'newMatch',
        };
    },

    run(): () => void {
      if (!prepared) throw new Error('No game has been prepared');
      const { game, seats, replaced, isDealt, otherStore } = prepared;
      aside = prepared.aside;
      selection = {};
      origin = { ...origin, seed: game.seed, match: game.match };
      if (aside?.run) {
        lastGame = undefined;
        const close = aside.run();
        return () => {
          close();
          aside = undefined;
        };
      }
      const warmUp = seats.opponent?.sees === 'view' && seats.opponent.warmUp;
      // The player can move meanwhile. An opponent only moves when a pause ends, so holding the clock holds it.
      if (warmUp) void playable.then(warmUp).finally(clock.hold());
      // A resumed game's past is not news.
      let told = isDealt ? 0 : undefined;
      if (replaced) tell({ type: 'notify', notice: NOTICES.replaced });
      const opened = openGame({
        table,
        game,
        seats,
        store: otherStore ?? store,
        clock,
        onFrame(frame): void {
          const resuming = told === undefined;
          const news = frame.events.slice(told ?? frame.events.length);
          told = frame.events.length;
          present(frame, news);
          if (resuming) stage.tweens.finish();
        },
        onCrash(error): void {
          reportError(error);
          tell({ type: 'crash' });
        },
      });
      playing = opened;
      lastGame = opened;
      return () => {
        opened.close();
        playing = undefined;
        shown &&= { ...shown, moves: [] };
        if (!otherStore && table.rules.result(opened.game().state)) onFinished(table.id);
        aside = undefined;
      };
    },

    send(move: GameTypes['move']): void {
      if (prepared?.replaced) {
        prepared = { ...prepared, replaced: undefined };
        tell({ type: 'dismiss', notice: NOTICES.replaced });
      }
      playing?.send(move);
    },

    catchUp(): void {
      (profile ?? record)?.refresh();
      if (playing && !prepared?.otherStore && store.isStale()) takeUpNewer();
    },
  };
}
