import { createActor, fromCallback, fromPromise } from 'xstate';
import type { LoadedTable } from '../modes/mode.ts';
import { type Clock, createClock } from '../play/clock.ts';
import { createRecorder, type Recorder } from '../play/recorder.ts';
import type { TableSource } from '../tables/browser.ts';
import { type LoadOptions, loadTable } from './load-table.ts';
import { type AppActor, appMachine } from './machine.ts';
import { createPresenter, type Presenter, type PresenterOptions } from './presenter.ts';
import { type PlayerDealer, playerDealer } from './progress/player-dealer.ts';
import { type AppEvent, type AppInput, wantedTable } from './state.ts';

export interface SystemOptions extends Omit<LoadOptions, 'tell'>, PresenterOptions, Omit<AppInput, 'deps'> {
  readonly clock: Clock;
  /** Of a designer's site, which shows the work and not the tools. */
  readonly isVisitor?: boolean;
  /** No table is chosen until this has settled. */
  beforeChoosing?(): Promise<unknown> | undefined;
  /** No table is put in the room until this has. */
  scenery(): Promise<unknown>;
  onTableChanged(): void;
  /** A move of the player's own game has been saved. */
  onProgress(): void;
}

export interface System extends Pick<SystemOptions, 'stage' | 'redraw' | 'clock' | 'isVisitor'> {
  /** Not yet started. */
  readonly app: AppActor;
  readonly presenter: Presenter;
  readonly recorder: Recorder;
  /** Real time, at any game speed and behind any menu. It stops while the page is paused. */
  readonly pageClock: Clock;
  /** The player's record, which every mode may read. */
  recordAt(table: LoadedTable): unknown;
}

/** The app without its page: the root actor, the effects that it is provided with, and what shows its games. */
export function createSystem(options: SystemOptions): System {
  const { stage, clock, playable, redraw, isVisitor, tableId, preferences } = options;
  const pageClock = createClock();
  const recorder = createRecorder(clock);
  const tell = (event: AppEvent): void => app.send(event);
  let removeProps: (() => void) | undefined;

  // These outlast a change of table, because where storage is refused they hold the only copy of a game.
  const dealers = new Map<unknown, PlayerDealer>();
  function dealerAt(table: LoadedTable): PlayerDealer {
    const dealer = dealers.get(table.view) ?? playerDealer(table, { ...options, tell });
    dealers.set(table.view, dealer);
    return dealer;
  }

  async function changeTable(signal: AbortSignal): Promise<LoadedTable> {
    await options.beforeChoosing?.();
    const { context } = app.getSnapshot();
    const { hall } = context.deps;
    const listingOf = (id: string): TableSource => (id === hall?.id ? hall : options.listingOf(id));
    const loading = loadTable(wantedTable(context), { ...options, tell, listingOf });
    const [table] = await Promise.all([loading, options.scenery()]);
    signal.throwIfAborted();
    // The old table stays in view until the new one can take its place.
    presenter.clear();
    removeProps?.();
    removeProps = table.addProps();
    options.onTableChanged();
    return table;
  }

  const machine = appMachine.provide({
    actors: {
      loadTable: fromPromise(({ signal }) => changeTable(signal)),
      holdPage: fromCallback(() => {
        const releases = [clock.hold(), pageClock.hold(), stage.suspend()];
        return () => {
          for (const release of releases) release();
        };
      }),
    },
  });
  const app: AppActor = createActor(machine, {
    id: 'app',
    systemId: 'app',
    input: { tableId, preferences, deps: { clock, playable, dealerAt, redraw } },
    clock: { setTimeout: (callback, ms) => pageClock.after(ms, callback), clearTimeout: (cancel) => cancel() },
    inspect: recorder.inspect,
  });
  const presenter = createPresenter(app, options);
  const recordAt = (table: LoadedTable): unknown => dealerAt(table).record();
  return { stage, redraw, clock, isVisitor, app, presenter, recorder, pageClock, recordAt };
}
