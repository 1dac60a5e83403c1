import { type AnyEventObject, getNextTransitions, transition } from 'xstate';
import type { Situation, Subject } from '../../inspector/subject.ts';
import type { Trace } from '../../inspector/trace.ts';
import type { Deal } from '../deal.ts';
import { type AppEvent, wantedTable } from '../machine.ts';
import { messageOf } from '../notices.ts';
import type { Premises } from './door.ts';
import { createFollower } from './follower.ts';
import { asItFell, dealAt, type Line, loadView, movesAt, traceLine, trackOf } from './lines.ts';
import { enterSandbox, sandboxDealt } from './sandbox.ts';
import { createTimeTravel } from './time-travel.ts';
import { checkAppEvent, checkGameEvent } from './typed-events.ts';

/** The app as the inspector sees it. Whatever would change a game is done to a copy, in a sandbox. */
export function createSubject(premises: Premises, errors: readonly unknown[]): Subject {
  const { app, recorder, clock, session, standIns, listings } = premises;
  const listeners = new Set<(hasGameStepped?: boolean) => void>();
  const complain = (error: unknown): void => app.send({ type: 'notify', notice: { text: messageOf(error) } });
  const travel = createTimeTravel(premises, {
    send: (move) => void sendToGame(move).catch(complain),
    tell: (event) => (dealsAnew(event) ? void sendToApp(event).catch(complain) : app.send(event)),
    enterSandbox: () => copyGame().then(undefined, complain),
  });
  const follower = createFollower(premises, onGame, () => changed(true));
  const { line } = follower;
  let trace: Trace | undefined;
  let isSandbox = false;
  let isRevealed = false;
  /** Of the game that the sandbox covers. */
  let wasPaused = false;
  let tracks: Pick<Situation, 'game'> | undefined;

  function changed(hasGameStepped?: boolean): void {
    for (const listener of listeners) listener(hasGameStepped);
    travel.settle();
  }

  function visit(index: number | undefined, hasGameStepped?: boolean): void {
    if (trace && !trace.game) travel.showBlank('This trace was exported before any game had opened.');
    else travel.visit(line(), index);
    changed(hasGameStepped);
  }

  function onGame(): void {
    [trace, tracks] = [undefined, undefined];
    // A branch has taken no step of its own yet, so it meets no breakpoint.
    visit(undefined, !isSandbox || session.seating()?.isNew);
  }

  recorder.listeners.add((actor) => {
    if (actor !== app) return;
    const wasSandbox = isSandbox;
    isSandbox = standIns.isOn('sandbox');
    const hasEnded = wasSandbox && !isSandbox;
    const event = recorder.stepsOf(app).at(-1)?.message.event;
    if (isSandbox && !wasSandbox) wasPaused = travel.isPaused();
    if (hasEnded) {
      follower.uncover();
      [trace, tracks, isRevealed] = [undefined, undefined, false];
    }
    // Whatever comes on next, the demo above all, must not be left waiting on the inspector.
    if (hasEnded || (!isSandbox && event?.type === 'enter')) {
      travel.setPaused(wasPaused && event?.type === 'leave' && event.kind === 'sandbox');
      travel.visit(undefined, undefined);
    }
    changed();
  });

  /** Puts on a sandbox in which a line is shown and no game runs. */
  async function exhibit(shown: Line | undefined, from?: Trace): Promise<void> {
    const view = shown?.view ?? session.seating()?.view;
    if (!view) throw new Error('No table is open yet.');
    if (!(await enterSandbox(premises, view, {}))) return;
    follower.adopt(shown);
    [trace, tracks, isRevealed] = [from, undefined, false];
    visit(undefined);
  }

  async function branch(index = travel.visiting(), replaced?: Deal['replaced']): Promise<void> {
    const from = line();
    if (!from) throw new Error('No game is open yet.');
    const step = index ?? from.history.length() - 1;
    // Refused before anything has changed.
    const { view, ...deal } = dealAt(from, step);
    follower.expectBranch(from, step);
    await enterSandbox(premises, view, { ...deal, replaced });
  }

  /** Swaps the game for a copy of it as it stands. */
  async function copyGame(): Promise<void> {
    if (isSandbox) return void (await sandboxDealt(premises));
    const [from, visiting] = [line(), travel.visiting()];
    if (!from || !app.getSnapshot().matches({ table: 'seated' })) throw new Error('No game is open yet.');
    const fallen = asItFell(from);
    await (fallen ? exhibit(fallen) : branch(from.history.length() - 1, session.replaced()));
    if (isSandbox) visit(visiting);
  }

  async function sendToGame(event: AnyEventObject): Promise<void> {
    if (!isSandbox || travel.visiting() !== undefined || !line()?.open) await branch();
    if (await sandboxDealt(premises)) line()?.open?.send(event);
  }

  /** Asked of the statechart, so that it holds for any event added later. A stand-in may always leave. */
  function dealsAnew({ type }: AppEvent): boolean {
    const takers = getNextTransitions(app.getSnapshot()).filter(({ eventType }) => eventType === type);
    return type !== 'leave' && takers.some(({ source }) => source.path[0] === 'table');
  }

  async function sendToApp(event: AppEvent): Promise<void> {
    // An error in the app's own machine would end the page, so the event is tried on a copy first.
    transition(app.logic, app.getSnapshot(), event);
    await copyGame();
    if (!isSandbox) return;
    if (event.type !== 'changeTable') return app.send(event);
    // Sent as it is, it would end the sandbox, and the player's own game at that table would play on.
    const listing = listings.find(({ id }) => id === event.tableId);
    const view = listing && (await loadView(listing));
    if (!view || !isSandbox) return;
    app.send({ type: 'close' });
    await enterSandbox(premises, view);
  }

  function setPaused(paused: boolean): void {
    travel.setPaused(paused);
    changed();
  }

  return {
    recorder,
    errors,
    appEvents(): AppEvent[] {
      const { preferences, notices } = app.getSnapshot().context;
      const notice = { text: 'Sent from the inspector.' };
      return [
        ...listings.map(({ id: tableId }) => ({ type: 'changeTable' as const, tableId })),
        { type: 'notify', notice },
        { type: 'dismiss', notice: notices.at(-1) ?? notice },
        { type: 'prefer', changes: { sound: !preferences.sound } },
      ];
    },
    setPaused,
    visit: (index) => visit(index),
    branch: () => branch(),
    async send(to: 'app' | 'game', event: AnyEventObject): Promise<void> {
      const table = session.seating()?.view.table;
      if (!table) throw new Error('No game is open yet.');
      if (to === 'app') return sendToApp(checkAppEvent(event, table, listings));
      const from = line();
      return sendToGame(checkGameEvent(event, table, from && movesAt(from, travel.visiting())));
    },
    letGo(): void {
      wasPaused = false;
      travel.setPaused(false);
      visit(undefined);
    },
    leaveSandbox: () => standIns.leave('sandbox'),
    subscribe(listener: (hasGameStepped?: boolean) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    situation(): Situation {
      const shown = line();
      tracks ??= { game: shown && trackOf(shown, isRevealed) };
      return {
        ...tracks,
        tableId: trace?.tableId ?? wantedTable(app.getSnapshot().context),
        scenario: trace ? trace.scenario : shown?.view?.table.source,
        isSandbox,
        isRevealed,
        isPaused: travel.isPaused(),
        visiting: travel.visiting(),
        canBranch: !!shown && !shown.refusal && (!shown.open || travel.visiting() !== undefined),
        trace,
      };
    },
    async step(): Promise<void> {
      const visiting = travel.visiting();
      if (visiting !== undefined) {
        visit(visiting + 1 < (line()?.history.length() ?? 0) ? visiting + 1 : undefined);
        return;
      }
      setPaused(true);
      if (line()?.stuck) await branch();
      if (!clock.hurry()) throw new Error('No pause is running, so there is nothing to step over.');
    },
    async setRevealed(revealed: boolean): Promise<void> {
      if (revealed) await copyGame();
      [isRevealed, tracks] = [revealed && isSandbox, undefined];
      changed();
    },
    async openTrace(opened: Trace): Promise<void> {
      await exhibit(await traceLine(opened, listings), opened);
    },
  };
}
