import type { Clock } from '../play/clock.ts';
import type { Game } from '../play/game.ts';
import { type Opener, type OpenGame, openGame } from '../play/open-game.ts';
import type { KeptProfile } from '../play/profile.ts';
import type { Shown } from '../play/reveal.ts';
import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { Sound } from '../stage/sound.ts';
import type { Shape } from '../ui/shape.ts';
import type { Origin, Selection } from '../ui/table-view.ts';
import type { Screen } from '../ui/widget.ts';
import type { LoadOptions } from './load-table.ts';
import type { AppEvent, Tell } from './machine.ts';
import { NOTICES } from './notices.ts';
import type { Seating } from './usher.ts';

export interface SessionOptions extends LoadOptions {
  readonly clock: Clock;
  readonly sound: Sound;
}

/** A picture held in front of the game, which waits behind it. It takes whatever is done on the screen. */
export interface Still {
  readonly viewState: ViewState<GameTypes>;
  readonly origin?: Omit<Origin, 'isLinked'>;
  /** Takes the place of the whole screen. */
  screen?(shape: Shape): Screen;
  send(move: GameTypes['move']): void;
  readonly tell: Tell;
  /** Resolves once a sandbox has been dealt behind it, or could not be. */
  enterSandbox(): Promise<void>;
}

/** The state in which to take a game up, if not at rest. */
type ResumePoint = (game: Game<GameTypes>) => Shown<GameTypes> | undefined;

/** What the inspector and a host page may know of a session. It leads to nothing that stores. */
export interface Onlooker {
  seating(): Pick<Seating, 'view' | 'standIn' | 'isNew'> | undefined;
  /** The game last opened, running or not. Absent while the table stands idle. */
  game(): OpenGame<GameTypes> | undefined;
  /** Each is called when a game has been opened. */
  readonly listeners: Set<() => void>;
  profile(): unknown;
  /** The game that Undo would bring back. */
  replaced(): Seating['replaced'];
  /** For the next deal alone. */
  resumeAt(point: ResumePoint): void;
  /** Until it is taken away, or the next game opens. */
  hold(still: Still | undefined): void;
}

/**
 * Runs one game after another, whoever's it is, and shows it on the HUD, the props and the speakers. A screen changes
 * things only through `send`, `tell` and `keptProfile`, so that a still can stand between it and the player's game.
 */
export interface Session extends Onlooker {
  seating(): Seating | undefined;
  /** Between games it offers no moves. */
  viewState(): ViewState<GameTypes> | undefined;
  /** A past step or a trace is held in front of the game. */
  isShowingPast(): boolean;
  still(): Pick<Still, 'origin' | 'screen'> | undefined;
  /** The game on screen, once it is over. */
  finished(): Game<GameTypes> | undefined;
  selection(): Selection;
  select(selection: Selection): void;
  send(move: GameTypes['move']): void;
  readonly tell: Tell;
  keptProfile(): KeptProfile<unknown> | undefined;
  /** Returns its close. */
  run(seating: Seating): () => void;
  /** Forgets the table, whose props are leaving the room. */
  clear(): void;
  catchUp(): void;
}

export function createSession({ stage, clock, sound, tell, onChange, playable }: SessionOptions): Session {
  const listeners = new Set<() => void>();
  let seating: Seating | undefined;
  let game: OpenGame<GameTypes> | undefined;
  let isRunning = false;
  let replaced: Seating['replaced'];
  let live: ViewState<GameTypes> | undefined;
  let still: Still | undefined;
  let selection: Selection = {};
  let resumePoint: ResumePoint | undefined;

  const viewState = (): ViewState<GameTypes> | undefined => still?.viewState ?? live;

  function present(news: readonly GameTypes['event'][] = []): void {
    const shown = viewState();
    if (!seating || !shown) return;
    const { view, table } = seating;
    // The HUD comes first: whatever the scene or the sound may throw, the next move is still on offer.
    onChange();
    table.props.show(shown, news);
    sound.play(news.flatMap((event) => view.cueFor(event) ?? []));
  }

  function openerFor({ progress, isNew }: Seating): Opener<GameTypes> {
    return (options) => {
      game?.close();
      game = still = undefined;
      let played = options.game;
      game = openGame({
        ...options,
        store: {
          save(next): void {
            played = next;
            progress.save({ ...next, replaced });
          },
        },
        onViewState(next, news): void {
          options.onViewState?.(next, news);
          live = next;
          // Not before the end has been shown, or the record would give it away.
          if (next.tags.includes('over')) progress.ended?.(played);
          // A resumed game's past is not news.
          if (!still) present(news ?? (isNew ? next.events : []));
          if (!news && !isNew) stage.tweens.finish();
        },
        onCrash(error): void {
          reportError(error);
          tell({ type: 'crash' });
        },
      });
      for (const listener of listeners) listener();
      return game;
    };
  }

  return {
    listeners,
    viewState,
    seating: () => seating,
    game: () => game,
    isShowingPast: () => !!still,
    still: () => still,
    replaced: () => replaced,
    tell: (event: AppEvent) => (still?.tell ?? tell)(event),
    profile: () => seating?.progress.profile()?.current(),
    selection: () => selection,
    catchUp: () => isRunning && seating?.progress.catchUp?.(),

    finished(): Game<GameTypes> | undefined {
      const played = isRunning && !still ? game?.game() : undefined;
      return played && seating?.view.table.rules.result(played.state) ? played : undefined;
    },

    select(next: Selection): void {
      const changed = JSON.stringify(next) !== JSON.stringify(selection);
      selection = next;
      if (changed) onChange();
    },

    keptProfile(): KeptProfile<unknown> | undefined {
      const kept = seating?.progress.profile();
      return (
        kept && {
          current: kept.current,
          async change(change): Promise<void> {
            if (!still) return kept.change(change);
            await still.enterSandbox();
            if (seating?.standIn?.kind === 'sandbox') await seating.progress.profile()?.change(change);
          },
        }
      );
    },

    resumeAt(point: ResumePoint): void {
      resumePoint = point;
    },

    hold(next: Still | undefined): void {
      still = next;
      present();
    },

    send(move: GameTypes['move']): void {
      if (still) {
        still.send(move);
        return;
      }
      // From the player's first move on, Undo would be what loses progress.
      if (replaced) tell({ type: 'dismiss', notice: NOTICES.replaced });
      replaced = undefined;
      game?.send(move);
    },

    clear(): void {
      seating = game = live = still = undefined;
    },

    run(next: Seating): () => void {
      const { view, seats, progress } = next;
      const shown = next.shown ?? (next.game && resumePoint?.(next.game));
      // A page that is open over the past stays open over the copy that plays on from it.
      if (!still || next.isNew) selection = {};
      [seating, replaced, game, resumePoint, isRunning] = [next, next.replaced, undefined, undefined, true];
      const { opponent } = seats;
      if (opponent !== 'human' && opponent?.sees === 'view') void playable.then(opponent.warmUp);
      if (replaced && !view.profile) tell({ type: 'notify', notice: NOTICES.replaced });
      const open = openerFor(next);
      if (next.game) open({ table: view.table, game: next.game, shown, seats, clock });
      const close = next.run?.({ open, clock, redraw: onChange });
      return () => {
        close?.();
        game?.close();
        isRunning = false;
        live &&= { ...live, moves: [] };
        if (game) progress.closed?.(game.game());
      };
    },
  };
}
