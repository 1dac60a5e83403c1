import { createActor } from 'xstate';
import { createRecorder, type Recorder } from '../play/recorder.ts';
import type { LocalStore } from '../storage/local-store.ts';
import type { TableListing } from '../tables/browser.ts';
import { type LoadedTable, loadTable } from './load-table.ts';
import { type AppActor, type AppInput, createAppMachine, wantedTable } from './machine.ts';
import { createSession, type Session, type SessionOptions } from './session.ts';
import { createStandIns, type StandIns } from './stand-ins.ts';
import { createUsher, type Seating } from './usher.ts';

export interface CoreOptions extends SessionOptions {
  readonly localStore: LocalStore;
  readonly input: AppInput;
  /** It speaks only of the table in `input`. */
  readonly query: URLSearchParams;
  /** The options for any other table. */
  queryFor(tableId: string): URLSearchParams;
  listingOf(tableId: string): TableListing;
  /** No table is chosen until this has settled. */
  choosing?(): Promise<unknown> | undefined;
  /** No table is laid until this has. */
  scenery(): Promise<unknown>;
  onLaid(): void;
  /** A move of the player's own game has been saved. */
  onProgress(): void;
  fail(error: unknown): void;
}

export interface Core {
  /** Not yet started. */
  readonly app: AppActor;
  readonly recorder: Recorder;
  readonly session: Session;
  readonly standIns: StandIns;
}

/** The app without its page: the statechart, and what carries out each of its effects. */
export function createCore(options: CoreOptions): Core {
  const { input, clock, fail } = options;
  const session = createSession(options);
  const usher = createUsher(options);
  let clearTable: (() => void) | undefined;
  let laid: LoadedTable;
  let prepared: Seating;

  const machine = createAppMachine({
    async loadTable(signal): Promise<string> {
      await options.choosing?.();
      const tableId = wantedTable(app.getSnapshot().context);
      const query = tableId === input.tableId ? options.query : options.queryFor(tableId);
      const [table] = await Promise.all([loadTable(options.listingOf(tableId), query, options), options.scenery()]);
      signal.throwIfAborted();
      // The old table stays in view until the new one can take its place.
      session.clear();
      clearTable?.();
      clearTable = table.lay();
      laid = table;
      options.onLaid();
      return tableId;
    },
    async prepareGame(opening, signal): Promise<void> {
      const seating = await usher(laid, standIns.stack(), opening);
      if (!signal.aborted) prepared = seating;
    },
    runGame: () => session.run(prepared),
    holdClock: clock.hold,
    fail,
  });
  const recorder = createRecorder(clock);
  const app: AppActor = createActor(machine, { inspect: recorder.inspect, input });
  const standIns = createStandIns(app);
  return { app, recorder, session, standIns };
}
