import { type AnyEventObject, transition } from 'xstate';
import { faultOf, lastStep } from '../../inspector/history.ts';
import { veilFault } from '../../inspector/secrets.ts';
import type { Role, Situation, Subject } from '../../inspector/subject.ts';
import type { Trace } from '../../inspector/trace.ts';
import { type AppEvent, wantedTable } from '../machine.ts';
import { messageOf } from '../notices.ts';
import { appTrack } from './app-track.ts';
import type { Premises } from './door.ts';
import { createFollower } from './follower.ts';
import { dealAt, type Line, traceLine, trackOf } from './lines.ts';
import { enterSandbox } from './sandbox.ts';
import { createTimeTravel } from './time-travel.ts';

/** The app as the inspector sees it. Whatever would change a game is done to a copy, in a sandbox. */
export function createSubject(premises: Premises, errors: readonly unknown[]): Subject {
  const { app, recorder, clock, session, standIns, listings } = premises;
  const listeners = new Set<(stepped?: Role) => void>();
  const complain = (error: unknown): void => app.send({ type: 'notify', notice: { text: messageOf(error) } });
  const travel = createTimeTravel(premises, (move) => void sendToGame(move).catch(complain));
  const follower = createFollower(premises, onGame, () => changed('game'));
  const { line } = follower;
  let trace: Trace | undefined;
  let isSandbox = false;
  let isRevealed = false;
  let tracks: Pick<Situation, 'app' | 'game'> | undefined;

  function changed(stepped?: Role): void {
    for (const listener of listeners) listener(stepped);
    travel.settle();
  }

  function visit(index: number | undefined, stepped?: Role): void {
    try {
      travel.visit(line(), index);
    } finally {
      changed(stepped);
    }
  }

  function onGame(): void {
    [trace, tracks] = [undefined, undefined];
    // A branch has taken no step of its own yet, so it meets no breakpoint.
    visit(undefined, isSandbox && !session.seating()?.isNew ? undefined : 'game');
  }

  recorder.listeners.add(() => {
    const wasSandbox = isSandbox;
    isSandbox = standIns.isOn('sandbox');
    const hasEnded = wasSandbox && !isSandbox;
    if (hasEnded) {
      follower.uncover();
      [trace, tracks, isRevealed] = [undefined, undefined, false];
    }
    // Whatever comes on next, the demo above all, must not be left waiting on the inspector.
    if (hasEnded || (!isSandbox && recorder.steps.at(-1)?.event.type === 'enter')) {
      travel.setPaused(false);
      travel.visit(undefined, undefined);
    }
    changed('app');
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

  async function branch(index = travel.visiting()): Promise<void> {
    const from = line();
    if (!from) throw new Error('No game is open yet.');
    const step = index ?? from.history.length() - 1;
    // Refused before anything has changed.
    const { view, ...deal } = dealAt(from, step);
    follower.expectBranch(from, step);
    await enterSandbox(premises, view, deal);
  }

  /** Swaps the game for a copy of it as it stands. One that crashed stays as it fell, to be looked at. */
  async function copyGame(): Promise<void> {
    if (isSandbox) return;
    const [from, visiting] = [line(), travel.visiting()];
    if (!from || !app.getSnapshot().matches({ table: 'seated' })) throw new Error('No game is open yet.');
    if (lastStep(from.history).fault) await exhibit({ ...from, open: undefined });
    else await branch(from.history.length() - 1);
    if (isSandbox) visit(visiting);
  }

  async function sendToGame(event: AnyEventObject): Promise<void> {
    await (travel.visiting() !== undefined || !line()?.open ? branch() : copyGame());
    if (isSandbox) line()?.open?.send(event);
  }

  async function sendToApp(event: AppEvent): Promise<void> {
    if (event.type === 'enter' || event.type === 'leave')
      throw new Error('Stand-ins come and go by their own buttons.');
    // An error in the app's own machine would end the page, so the event is tried on a copy first.
    transition(app.logic, app.getSnapshot(), event);
    await copyGame();
    if (!isSandbox) return;
    if (event.type !== 'changeTable') return app.send(event);
    // Sent as it is, it would end the sandbox, and the player's own game at that table would play on.
    const listing = listings.find(({ id }) => id === event.tableId);
    if (!listing) throw new Error(`There is no table called ${event.tableId}.`);
    await enterSandbox(premises, await listing.load());
  }

  function setPaused(paused: boolean): void {
    travel.setPaused(paused);
    changed();
  }

  return {
    setPaused,
    visit: (index) => visit(index),
    branch: () => branch(),
    send: (role, event) => (role === 'game' ? sendToGame(event) : sendToApp(event as AppEvent)),
    leaveSandbox: () => standIns.leave('sandbox'),
    subscribe(listener: (stepped?: Role) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    situation(): Situation {
      const shown = line();
      // Until a game has been dealt there is no secret for an error to quote.
      const isOpenBook = isRevealed || (!shown && !trace);
      tracks ??= { app: appTrack(premises, isOpenBook, trace?.app), game: shown && trackOf(shown, isRevealed) };
      return {
        ...tracks,
        tableId: trace?.tableId ?? wantedTable(app.getSnapshot().context),
        scenario: trace ? trace.scenario : shown?.view?.table.source,
        isSandbox,
        isRevealed,
        isPaused: travel.isPaused(),
        visiting: travel.visiting(),
        faults: (trace?.faults ?? errors.map(faultOf)).map((fault) => (isOpenBook ? fault : veilFault(fault))),
        trace,
      };
    },
    step(): void {
      const visiting = travel.visiting();
      if (visiting !== undefined) {
        visit(visiting + 1 < (line()?.history.length() ?? 0) ? visiting + 1 : undefined);
        return;
      }
      setPaused(true);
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
