import { type AnyActorRef, type AnyMachineSnapshot, createActor, type Snapshot } from 'xstate';
import type { Clock } from './clock.ts';
import { chanceFor, type Game } from './game.ts';
import { createRecorder, type Recorder, TABLE_ID } from './recorder.ts';
import type { GameTypes } from './rules.ts';
import { chooseMove, type Seats } from './seats.ts';
import type { Table } from './table.ts';
import { type ViewState, viewStateOf } from './view-state.ts';

/** How long a strategy in the player's seat seems to think, so that an onlooker can follow. */
const AUTOPLAY_PAUSE_MS = 900;

export interface GameOptions<G extends GameTypes> {
  readonly table: Table<G>;
  /** New, resumed or made by hand: any valid position will do. */
  readonly game: Game<G>;
  /** Takes the statechart up in this very state, mid-pause if need be, instead of finding the phase from `game`. */
  readonly snapshot?: Snapshot<unknown>;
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
  const machine = table.createMachine({ rules: table.rules, seats, clock });
  const actor = createActor(machine, {
    id: TABLE_ID,
    input: options.game,
    snapshot: options.snapshot,
    inspect: recorder.inspect,
  });
  let saved: Game<G> | undefined;
  let told: number | undefined;
  let cancelAutoplay: (() => void) | undefined;

  function publish(snapshot: AnyMachineSnapshot): void {
    const game: Game<G> = snapshot.context.game;
    if (game !== saved) {
      saved = game;
      store?.save(game);
    }
    const viewState = viewStateOf(table, snapshot);
    cancelAutoplay?.();
    if (seats.player !== 'human' && viewState.moves.length > 0) {
      const move = chooseMove(table.rules, seats, game.state, chanceFor(game, 'seats'));
      cancelAutoplay = clock.after(AUTOPLAY_PAUSE_MS, () => actor.send(move));
    }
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
    send: (move) => actor.send(move),
    close(): void {
      cancelAutoplay?.();
      actor.stop();
    },
  };
}
