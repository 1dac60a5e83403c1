import { type AnyEventObject, transition, waitFor } from 'xstate';
import { faultOf, lastStep } from '../../inspector/history.ts';
import { veilFault } from '../../inspector/secrets.ts';
import type { Role, Situation, Subject } from '../../inspector/subject.ts';
import type { Trace } from '../../inspector/trace.ts';
import type { Frame } from '../../play/frame.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { AppEvent } from '../machine.ts';
import { messageOf } from '../notices.ts';
import type { Profile } from '../profiles.ts';
import { appTrack } from './app-track.ts';
import type { Premises } from './door.ts';
import { frameAt, type Line, ownLine, playableAt, traceLine, trackOf } from './lines.ts';
import { profileCopy } from './profile-copy.ts';
import { createSandbox } from './sandbox.ts';

/** Pausing, time travel and the sandbox: what the inspector does to the app, kept away from all that is stored. */
export function createSubject(premises: Premises, errors: readonly unknown[]): Subject {
  const { app, clock, detour, session, skipMotion } = premises;
  const listeners = new Set<(stepped?: Role) => void>();
  const sandbox = createSandbox(premises, {
    onLine: follow,
    onFrame: (frame, news) => visiting === undefined && session()?.present(frame, news),
  });
  const copies = new Map<Profile, Profile>();
  let own: Line | undefined;
  let line: Line | undefined;
  let trace: Trace | undefined;
  /** While in the sandbox: the table of the player's own game, and the one that the sandbox is at. */
  let away: { home: string; tableId: string } | undefined;
  /** The sandbox itself is changing table. */
  let isMoving = false;
  let isRevealed = false;
  let isPaused = false;
  let visiting: number | undefined;
  let release: (() => void) | undefined;
  let tracks: Pick<Situation, 'app' | 'game'> | undefined;

  const tableId = (): string => app.getSnapshot().context.tableId;
  const seated = (): Promise<unknown> => waitFor(app, (snapshot) => !snapshot.matches({ table: 'loading' }));
  const complain = (error: unknown): void => app.send({ type: 'notify', notice: { text: messageOf(error) } });

  function redraw(): void {
    const frame = session()?.frame();
    if (frame) session()?.present(frame, []);
  }

  /** Brings the clock, the app's detour and the panel into line with the variables above. */
  function changed(stepped?: Role): void {
    const holding = isPaused || visiting !== undefined;
    if (!holding) release?.();
    release = holding ? (release ?? clock.hold()) : undefined;
    detour.isSandbox = !!away;
    if (!away) copies.clear();
    const send = (move: GameTypes['move']): void => void sendToGame(move).catch(complain);
    detour.session = away
      ? {
          send,
          get profile() {
            const real = session()?.profile;
            if (real && !copies.has(real)) copies.set(real, profileCopy(real, redraw));
            return real && copies.get(real);
          },
          finished: () => undefined,
          // The app goes through its motions with no game, and New Match deals one here.
          run: () => () => undefined,
          async prepare(opening): Promise<void> {
            if (opening.type !== 'newMatch' || !line?.table) return;
            [visiting, trace] = [undefined, undefined];
            await sandbox.deal(line.table, opening, line.open?.game()).catch(complain);
          },
        }
      : visiting === undefined
        ? undefined
        : { send, finished: () => undefined };
    for (const listener of listeners) listener(stepped);
    // Motion runs on the held clock, and would stop halfway.
    if (holding) skipMotion();
  }

  function show(index: number | undefined): void {
    const before = session()?.frame();
    const present = (frame: Frame<GameTypes> | undefined): unknown => frame && session()?.present(frame, []);
    try {
      if (line) present(frameAt(line, index ?? line.history.length() - 1));
    } catch {
      present(before);
      throw new Error('The table cannot draw that step. Its state may be from other rules.');
    } finally {
      skipMotion();
    }
  }

  function visit(index: number | undefined): void {
    if (index === undefined && visiting === undefined) return;
    visiting = index;
    changed();
    show(index);
  }

  function follow(next: Line | undefined): void {
    line = next;
    tracks = undefined;
    next?.open?.recorder.listeners.add(() => changed('game'));
    if (away && next?.open) show(visiting);
    changed();
  }

  function followApp(): void {
    // The player chose another table, or left a scenario, from the menu.
    if (away && !isMoving && app.getSnapshot().matches({ table: 'loading' })) endSandbox();
    const table = session()?.view.table;
    const open = session()?.lastGame();
    if (!away && table && open && open !== own?.open) {
      own = ownLine(table, open, own);
      visiting = undefined;
      follow(own);
      changed('game');
    } else if (!away && !open && own) {
      // A replay runs itself, and the game before it is no longer on the table.
      [own, visiting] = [undefined, undefined];
      follow(undefined);
    }
    changed('app');
  }

  /** Closes the player's own game, whose save then stays as it is. */
  function enterSandbox(): void {
    if (away) return;
    away = { home: tableId(), tableId: tableId() };
    changed();
    app.send({ type: 'resume' });
  }

  function endSandbox(): void {
    sandbox.stop();
    [away, trace, visiting, isRevealed, isPaused] = [undefined, undefined, undefined, false, false];
    follow(own);
  }

  /** Swaps the player's game for a copy of it as it stands. One that crashed stays as it fell, to be looked at. */
  async function copyGame(): Promise<void> {
    if (away) return;
    if (!line || !app.getSnapshot().matches({ table: 'seated' })) throw new Error('No game is open yet.');
    enterSandbox();
    if (lastStep(line.history).fault) follow({ ...line, open: undefined });
    else await sandbox.branch(line, line.history.length() - 1);
  }

  async function branch(): Promise<void> {
    if (!line) return;
    const index = visiting ?? line.history.length() - 1;
    // Refused before anything has changed.
    playableAt(line, index);
    enterSandbox();
    [visiting, trace] = [undefined, undefined];
    await sandbox.branch(line, index);
  }

  async function sendToGame(event: AnyEventObject): Promise<void> {
    if (visiting !== undefined || !line?.open) await branch();
    else await copyGame();
    line?.open?.send(event);
  }

  /** Closes the sandbox's game and lays another table for it, if this release has that table. */
  async function moveSandbox(to: string): Promise<Line['table']> {
    sandbox.stop();
    visiting = undefined;
    if (!away || !premises.tableIds.includes(to)) return undefined;
    if (to !== away.tableId) {
      away.tableId = to;
      isMoving = true;
      app.send({ type: 'changeTable', tableId: to });
      await seated();
      isMoving = false;
    }
    return away && session()?.view.table;
  }

  detour.release = endSandbox;
  premises.recorder.listeners.add(followApp);
  followApp();

  return {
    branch,
    visit,
    subscribe(listener: (stepped?: Role) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    situation(): Situation {
      // Until a game has been dealt there is no secret for an error to quote.
      const isOpenBook = isRevealed || (!own && !trace);
      tracks ??= { app: appTrack(premises, isOpenBook, trace?.app), game: line && trackOf(line, isRevealed, clock) };
      const faults = (trace?.faults ?? errors.map(faultOf)).map((fault) => (isOpenBook ? fault : veilFault(fault)));
      return {
        ...tracks,
        tableId: trace?.tableId ?? tableId(),
        isSandbox: !!away,
        isRevealed,
        isPaused,
        visiting,
        faults,
        trace,
      };
    },
    setPaused(paused: boolean): void {
      isPaused = paused;
      changed();
    },
    step(): void {
      if (line && visiting !== undefined) {
        visit(visiting + 1 < line.history.length() ? visiting + 1 : undefined);
        return;
      }
      isPaused = true;
      changed();
      if (!clock.hurry()) throw new Error('No pause is running, so there is nothing to step over.');
    },
    async send(role: Role, event: AnyEventObject): Promise<void> {
      if (role === 'game') return sendToGame(event);
      // An error in the app's own machine would end the page, so the event is tried on a copy first.
      transition(app.logic, app.getSnapshot(), event as AppEvent);
      await copyGame();
      await waitFor(app, (snapshot) => !snapshot.matches({ table: { seated: 'preparing' } }));
      if (event.type !== 'changeTable') return app.send(event as AppEvent);
      if (!premises.tableIds.includes(event.tableId)) throw new Error(`There is no table called ${event.tableId}.`);
      // Stays in the sandbox: at the other table, the player's own game would play on and be saved.
      const table = await moveSandbox(event.tableId);
      if (table) await sandbox.deal(table, { type: 'newMatch' });
    },
    async setRevealed(revealed: boolean): Promise<void> {
      if (revealed) await copyGame();
      isRevealed = revealed && !!away;
      tracks = undefined;
      changed();
    },
    async openTrace(opened: Trace): Promise<void> {
      await seated();
      enterSandbox();
      const table = await moveSandbox(opened.tableId);
      if (!away) return;
      [trace, isRevealed] = [opened, false];
      follow(opened.game && traceLine(opened.game, opened, table));
      show(undefined);
    },
    leaveSandbox(): void {
      const home = away?.home;
      if (!home) return;
      endSandbox();
      void seated().then(() =>
        app.send(home === tableId() ? { type: 'resume' } : { type: 'changeTable', tableId: home }),
      );
    },
  };
}
