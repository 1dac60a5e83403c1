import type { Clock } from '../play/clock.ts';
import type { Frame } from '../play/frame.ts';
import { type GameStore, type OpenGame, openGame } from '../play/open-game.ts';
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
import type { Origin, Selection, TableView } from '../ui/table-view.ts';
import { type Choice, chooseGame } from './games.ts';
import type { Detour } from './inspect/door.ts';
import type { AppEvent, Opening } from './machine.ts';
import { NOTICES, unreadableNotice } from './notices.ts';
import { linkOptions } from './options.ts';
import type { Profile } from './profiles.ts';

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
  readonly onFinished: (tableId: string) => void;
}

/** One table, laid in the room, and the games played at it one after another. */
export interface Session {
  readonly view: TableView<GameTypes>;
  readonly profile?: Profile;
  origin(): Origin;
  selection(): Selection;
  select(selection: Selection): void;
  /** The last frame shown. Between games it offers no moves. */
  frame(): Frame<GameTypes> | undefined;
  /** Puts a frame on screen. `news` is the events that it adds to the one before. */
  present(frame: Frame<GameTypes>, news: readonly GameTypes['event'][]): void;
  /** The game last run, open or not. */
  lastGame(): OpenGame<GameTypes> | undefined;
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
  const { listing, query, stage, clock, sound, shelf, detour, tell, onFrame, onFinished } = options;
  const [view, model] = await Promise.all([
    listing.load(),
    download(listing.propsUrl).then((bytes) => loadBuiltIn(bytes, stage.scene, stage.surfaces)),
  ]);
  const { table } = view;
  const props = view.createProps(model, stage);
  const link = linkOptions(query, table, (text) => tell({ type: 'notify', notice: { text } }));
  const profile = view.profile && (await import('./profiles.ts')).openProfile(table, view.profile, options);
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
      if (isNewest) profile?.saved(game);
    },
  };
  let selection: Selection = {};
  let origin: Origin = { seed: '', match: 1, isLinked: link.seed !== undefined };
  let prepared: (Choice & { seats: Seats<GameTypes>; isDealt: boolean; guestStore?: GameStore<GameTypes> }) | undefined;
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

  return {
    view,
    profile,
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
    lay: () => stage.addProps(model, props.pose),

    async prepare(opening: Opening, signal: AbortSignal): Promise<void> {
      const guestStore = detour.guest?.store(table);
      const paysOut = !guestStore && profile && opening.type === 'newMatch';
      // The player agreed to leave the game on the screen, not one that another tab has played since.
      if (paysOut && store.isStale()) return takeUpNewer();
      if (paysOut) await profile.leaving(store.load());
      const choice = {
        ...chooseGame(table, guestStore ?? store, link, opening, prepared),
        ...(profile && { replaced: undefined }),
      };
      const { setup } = choice.game;
      const [player, opponent] = await Promise.all(
        [detour.guest?.player(table), setup.opponent].map((name) =>
          name ? loadStrategy(table, name, setup) : undefined,
        ),
      );
      if (!signal.aborted)
        prepared = {
          ...choice,
          guestStore,
          seats: { player: player ?? 'human', opponent },
          isDealt: opening.type === 'newMatch',
        };
    },

    run(): () => void {
      if (!prepared) throw new Error('No game has been prepared');
      const { game, seats, replaced, isDealt, guestStore } = prepared;
      selection = {};
      origin = { ...origin, seed: game.seed, match: game.match };
      // A resumed game's past is not news.
      let told = isDealt ? 0 : undefined;
      if (replaced) tell({ type: 'notify', notice: NOTICES.replaced });
      const opened = openGame({
        table,
        game,
        seats,
        store: guestStore ?? store,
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
        if (!guestStore && table.rules.result(opened.game().state)) onFinished(table.id);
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
      profile?.refresh();
      if (playing && !detour.guest && store.isStale()) takeUpNewer();
    },
  };
}
