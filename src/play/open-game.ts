import { type AnyActorRef, createActor } from 'xstate';
import type { Clock } from './clock.ts';
import type { Game } from './game.ts';
import { createRecorder, type Recorder, TABLE_ID } from './recorder.ts';
import type { Shown } from './reveal.ts';
import type { GameTypes, Side } from './rules.ts';
import type { Seats } from './seats.ts';
import type { Table } from './table.ts';
import type { TableSnapshot } from './table-chart.ts';
import { tableLogic } from './table-logic.ts';
import { sendMove, type ViewState, viewStateOf } from './view-state.ts';

export interface GameOptions<G extends GameTypes> {
  readonly table: Table<G>;
  /** New, resumed or made by hand: any valid position will do. */
  readonly game: Game<G>;
  /** Whose view is shown. Left out, the player's. */
  readonly side?: Side;
  /** The point to go on from, mid-pause if need be. */
  readonly shown?: Shown<G>;
  readonly seats: Seats<G>;
  /** Left out, the game is kept nowhere. */
  readonly store?: { save(game: Game<G>): void };
  readonly clock: Clock;
  /** `news` is the events that this frame adds to the one before. The first has none before it. */
  readonly onViewState?: (viewState: ViewState<G>, news?: readonly G['event'][]) => void;
  /** The statechart has stopped on an error. The store still holds the last good move. */
  readonly onCrash?: (error: unknown) => void;
}

export interface OpenGame<G extends GameTypes> extends Pick<GameOptions<G>, 'table' | 'clock'> {
  readonly actor: AnyActorRef;
  readonly recorder: Recorder;
  game(): Game<G>;
  viewState(): ViewState<G>;
  send(move: G['move']): void;
  close(): void;
}

/** `openGame`, from someone who has already settled where the game is kept. */
export type Opener<G extends GameTypes> = (options: Omit<GameOptions<G>, 'store' | 'onCrash'>) => OpenGame<G>;

/** The one way to run a game. The statechart only changes state; saving and showing are its subscribers. */
export function openGame<G extends GameTypes>(options: GameOptions<G>): OpenGame<G> {
  const { table, seats, store, clock, onViewState, onCrash } = options;
  const recorder = createRecorder(clock);
  const input = { game: options.game, side: options.side ?? 'player', shown: options.shown };
  const actor = createActor(tableLogic(table, { seats, clock }), { id: TABLE_ID, input, inspect: recorder.inspect });
  let saved: Game<G> | undefined;
  let told: number | undefined;

  function publish(snapshot: TableSnapshot<G>): void {
    const game: Game<G> = snapshot.context.game;
    if (game !== saved) {
      saved = game;
      store?.save(game);
    }
    const viewState = viewStateOf(table, snapshot);
    const news = told === undefined ? undefined : viewState.events.slice(told);
    told = viewState.events.length;
    onViewState?.(viewState, news);
  }

  actor.subscribe({ next: publish, error: onCrash });
  actor.start();
  return {
    table,
    clock,
    actor,
    recorder,
    game: () => actor.getSnapshot().context.game,
    viewState: () => viewStateOf(table, actor.getSnapshot()),
    send: (move) => sendMove(actor, move),
    close(): void {
      actor.stop();
    },
  };
}
