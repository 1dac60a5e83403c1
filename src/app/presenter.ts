import { followTable } from '../modes/match.ts';
import type { OpenedGame } from '../modes/mode.ts';
import type { Game } from '../play/game.ts';
import type { KeptProfile } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import { sendMove, type ViewState, viewStateOf } from '../play/view-state.ts';
import type { Speakers } from '../sound/wishes.ts';
import type { Shape } from '../ui/shape.ts';
import type { Origin, Selection, TableUi } from '../ui/table-view.ts';
import type { Screen } from '../ui/widget.ts';
import type { LoadOptions } from './load-table.ts';
import type { AppActor } from './machine.ts';
import type { Tell } from './state.ts';

/** The machines, besides the app's and the table's, whose state is on the screen. */
const DRAWN = ['playback', 'tour', 'freeCamera', 'walk'];

/** A past step or a trace, shown in front of the game, which waits behind it. It takes whatever is done on the screen. */
export interface FrozenView {
  readonly viewState: ViewState<GameTypes>;
  readonly origin?: Omit<Origin, 'isLinked'>;
  /** Takes the place of the whole screen. */
  screen?(shape: Shape): Screen;
  send(move: GameTypes['move']): void;
  readonly tell: Tell;
  /** Resolves once a sandbox has been dealt behind it, or could not be. */
  enterSandbox(): Promise<void>;
}

/** What loads later to show the game as well. It must not throw. */
export interface Follower {
  show(game: OpenedGame, viewState: ViewState<GameTypes>, news: readonly GameTypes['event'][]): void;
  dress(screen: Screen, viewState: ViewState<GameTypes>, ui: TableUi<GameTypes>): Screen;
  /** The table's props are leaving the room. */
  clear(): void;
}

/**
 * Shows whichever game is on the table on the HUD, the props and the speakers. A screen changes things only through
 * `send`, `tell` and `profile`, so that a frozen view can stand between it and the player's game.
 */
export interface Presenter {
  /** The last one opened, running or not. */
  game(): OpenedGame | undefined;
  /** Between games it offers no moves. */
  viewState(): ViewState<GameTypes> | undefined;
  /** The game on screen, once it is over. */
  finished(): Game<GameTypes> | undefined;
  frozen(): Pick<FrozenView, 'origin' | 'screen'> | undefined;
  /** Until it is taken away, or the next game opens. */
  freeze(view: FrozenView | undefined): void;
  selection(): Selection;
  select(selection: Selection): void;
  send(move: GameTypes['move']): void;
  readonly tell: Tell;
  profile(): KeptProfile<unknown> | undefined;
  follower(): Follower | undefined;
  setFollower(follower: Follower): void;
  /** Forgets the table, whose props are leaving the room. */
  clear(): void;
}

export interface PresenterOptions extends Pick<LoadOptions, 'stage' | 'redraw'> {
  readonly speakers: Speakers;
}

export function createPresenter(app: AppActor, { stage, speakers, redraw }: PresenterOptions): Presenter {
  let game: OpenedGame | undefined;
  let live: ViewState<GameTypes> | undefined;
  let frozen: FrozenView | undefined;
  let follower: Follower | undefined;
  let selection: Selection = {};

  const running = (): OpenedGame['actor'] => (game?.actor?.getSnapshot().status === 'active' ? game.actor : undefined);
  const viewState = (): ViewState<GameTypes> | undefined =>
    frozen?.viewState ?? (running() ? live : live && { ...live, moves: [] });

  function present(news: readonly GameTypes['event'][] = []): void {
    const [shown, current] = [viewState(), game];
    if (!current || !shown) return;
    try {
      current.loaded.props.show(shown, news);
      follower?.show(current, shown, news);
    } finally {
      // Whatever the props may throw, the next move is still on offer.
      redraw();
    }
    speakers.set({ table: current.view, viewState: shown }, news);
  }

  app.on('opened', ({ deps: opened }) => {
    const { actor, table, isNew, rival } = opened;
    // A page that is open over the past stays open over the copy that plays on from it.
    if (!frozen || isNew) selection = {};
    game = opened;
    if (!actor) return;
    frozen = undefined;
    // How many events have been acted out. A resumed game's past is skipped.
    let told = isNew ? 0 : undefined;
    followTable(actor, (snapshot) => {
      live = viewStateOf(table, snapshot, rival);
      const news = told === undefined ? undefined : live.events.slice(told);
      told = live.events.length;
      if (!frozen) present(news);
      if (!news) stage.tweens.finish();
    });
  });
  app.subscribe({ next: redraw, error() {} });
  app.system.inspect(({ type, actorRef }) => {
    if (type === '@xstate.snapshot' && 'id' in actorRef && DRAWN.includes(`${actorRef.id}`)) redraw();
  });

  return {
    viewState,
    game: () => game,
    frozen: () => frozen,
    follower: () => follower,
    selection: () => selection,
    tell: (event) => (frozen?.tell ?? app.send)(event),

    send(move: GameTypes['move']): void {
      const actor = running();
      if (frozen) frozen.send(move);
      else if (actor && game?.referee) game.referee.send(move);
      else if (actor) sendMove(actor, move);
    },

    finished(): Game<GameTypes> | undefined {
      const played = frozen ? undefined : running()?.getSnapshot().context.game;
      return played && game?.table.rules.result(played.state) ? played : undefined;
    },

    freeze(view: FrozenView | undefined): void {
      frozen = view;
      present();
    },

    select(next: Selection): void {
      const changed = JSON.stringify(next) !== JSON.stringify(selection);
      selection = next;
      if (changed) redraw();
    },

    profile(): KeptProfile<unknown> | undefined {
      const kept = game?.profile;
      return (
        kept && {
          current: kept.current,
          async change(change): Promise<void> {
            if (!frozen) return kept.change(change);
            await frozen.enterSandbox();
            if (game?.mode === 'sandbox') await game.profile?.change(change);
          },
        }
      );
    },

    setFollower(next: Follower): void {
      follower = next;
      present();
    },

    clear(): void {
      follower?.clear();
      game = live = frozen = undefined;
    },
  };
}
