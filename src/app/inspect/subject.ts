import { type AnyEventObject, getNextTransitions, waitFor } from 'xstate';
import type { Situation, Subject } from '../../inspector/subject.ts';
import type { Trace } from '../../inspector/trace.ts';
import type { Deal } from '../../modes/deal.ts';
import type { OpenedGame } from '../../modes/mode.ts';
import { messageOf } from '../../modes/notices.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { TableListing } from '../../tables/browser.ts';
import type { TableView } from '../../ui/table-view.ts';
import { type AppEvent, leave, wantedTable } from '../state.ts';
import type { System } from '../system.ts';
import { createTimeTravel, type TimeTravelDeps } from './time-travel.ts';
import {
  asBranch,
  dealAt,
  loadView,
  movesAt,
  stoppedAtFault,
  type Timeline,
  timelineOf,
  traceTimeline,
  trackOf,
  withItsPast,
} from './timeline.ts';
import { appEventExamples, checkAppEvent, checkGameEvent, isForActors } from './typed-events.ts';

export interface InspectorDeps extends TimeTravelDeps, Pick<System, 'app' | 'recorder'> {
  readonly listings: readonly TableListing[];
  /** Builds the screen again. */
  redraw(): void;
}

const BETWEEN_FRIENDS = 'A match between friends is closed to the inspector, so that it gives neither an edge.';

/** The app as the inspector sees it. Whatever would change a game is done to a copy, in a sandbox. */
export function createSubject(deps: InspectorDeps, errors: readonly unknown[]): Subject {
  const { app, recorder, clock, presenter, listings } = deps;
  const listeners = new Set<(hasGameStepped?: boolean) => void>();
  const complain = (error: unknown): void => app.send({ type: 'notify', notice: { text: messageOf(error) } });
  const isSandbox = (): boolean => app.getSnapshot().matches({ sandbox: 'on' });
  const travel = createTimeTravel(deps, {
    send: (move) => void sendToGame(move).catch(complain),
    tell: (event) => (dealsAnew(event) ? void sendToApp(event).catch(complain) : app.send(event)),
    enterSandbox: () => copyGame().then(undefined, complain),
  });
  /** What is on show. Replaced as a whole, so that nothing outlasts the timeline that it belongs to. */
  let shown: { readonly timeline?: Timeline; readonly trace?: Trace } = {};
  /** The game that was on the table when the sandbox opened. */
  let covered: { readonly timeline?: Timeline; isPaused: boolean } | undefined;
  /** The step that the next game to open plays on from. */
  let fork: readonly [Timeline, number] | undefined;
  let isRevealed = false;
  let track: { readonly of: typeof shown; readonly isRevealed: boolean; readonly game: Situation['game'] } | undefined;

  function changed(hasGameStepped?: boolean): void {
    for (const listener of listeners) listener(hasGameStepped);
    travel.settle();
  }

  function visit(index: number | undefined, hasGameStepped?: boolean): void {
    if (shown.trace && !shown.trace.game) travel.showBlank('This trace was exported before any game had opened.');
    else travel.visit(shown.timeline, index);
    changed(hasGameStepped);
  }

  function follow(game: OpenedGame | undefined): void {
    if (game?.referee) {
      // Its past holds both friends' secrets, so it is given no timeline.
      shown = {};
      visit(undefined);
      return;
    }
    const timeline = game && timelineOf(game, deps);
    if (!game || !timeline) return;
    const isCopy = game.mode === 'sandbox' && !game.isNew;
    shown = { timeline: fork && isCopy ? asBranch(timeline, ...fork) : withItsPast(timeline, game, shown.timeline) };
    fork = undefined;
    // A copy has taken no step of its own yet, so it meets no breakpoint.
    visit(undefined, !isCopy);
  }

  function followApp(): void {
    const type = recorder.stepsOf(app).at(-1)?.message.event.type;
    const ended = isSandbox() ? undefined : covered;
    covered = isSandbox() ? (covered ?? { timeline: shown.timeline, isPaused: travel.isPaused() }) : undefined;
    if (ended) [shown, fork, isRevealed] = [{ timeline: ended.timeline }, undefined, false];
    // Whatever comes on next, the demo above all, must not be left waiting on the inspector.
    if (ended || /^(startDemo|restartDemo|openScenario|openLevel|openFriend|openReplay)$/.test(type ?? '')) {
      travel.setPaused(!!ended?.isPaused && type === 'xstate.done.actor.sandbox');
      travel.visit(undefined, undefined);
    }
    changed();
  }

  follow(presenter.game());
  app.on('opened', ({ deps: game }) => follow(game));
  recorder.listeners.add((actor) => {
    if (actor === app) followApp();
    else if (actor === shown.timeline?.running?.actor) changed(true);
  });

  const noGame = (): Error => new Error(presenter.game()?.referee ? BETWEEN_FRIENDS : 'No game is open yet.');

  /** Waits for any deal that is under way, and says whether a sandbox then has the table. */
  async function sandboxDealt(): Promise<boolean> {
    await waitFor(app, (snapshot) => !!snapshot.context.deps.game || snapshot.matches({ table: 'unavailable' }));
    return app.getSnapshot().context.deps.game?.mode === 'sandbox';
  }

  /** In place of any other. It opens with `first`, or else with a fresh game. */
  function openSandbox(view: TableView<GameTypes>, first?: Deal): Promise<boolean> {
    const game = presenter.game();
    const profile = game?.view.table.id === view.table.id ? game.profile?.current() : undefined;
    app.send({ type: 'openSandbox', deps: { view, first, profile, onProfileChanged: deps.redraw } });
    return sandboxDealt();
  }

  /** Opens a sandbox in which a timeline is shown and no game runs. */
  async function showOnly(timeline: Timeline | undefined, trace?: Trace): Promise<void> {
    const view = timeline?.view ?? presenter.game()?.view;
    if (!view) throw new Error('No table is open yet.');
    if (!(await openSandbox(view, {}))) return;
    [shown, fork, isRevealed] = [{ timeline, trace }, undefined, false];
    visit(undefined);
  }

  async function branch(index = travel.visiting(), replaced?: Deal['replaced']): Promise<void> {
    const from = shown.timeline;
    if (!from) throw noGame();
    const step = index ?? from.history.length() - 1;
    // Refused before anything has changed.
    const { view, ...deal } = dealAt(from, step);
    fork = [from, step];
    await openSandbox(view, { ...deal, replaced });
  }

  /** Swaps the game for a copy of it as it stands. */
  async function copyGame(): Promise<void> {
    if (isSandbox()) return void (await sandboxDealt());
    const [from, visiting] = [shown.timeline, travel.visiting()];
    if (!from || !app.getSnapshot().matches({ table: 'lent' })) throw noGame();
    const stopped = stoppedAtFault(from);
    await (stopped ? showOnly(stopped) : branch(from.history.length() - 1, presenter.game()?.replaced()));
    if (isSandbox()) visit(visiting);
  }

  async function sendToGame(event: AnyEventObject): Promise<void> {
    if (!isSandbox() || travel.visiting() !== undefined || !shown.timeline?.running) await branch();
    if (await sandboxDealt()) shown.timeline?.running?.actor.send(event);
  }

  /** Asked of the statechart, so that it holds for any event added later. */
  function dealsAnew({ type }: AppEvent): boolean {
    return getNextTransitions(app.getSnapshot()).some(
      ({ eventType, source }) => eventType === type && source.path[0] === 'table',
    );
  }

  async function sendToApp(event: AppEvent): Promise<void> {
    await copyGame();
    if (!isSandbox()) return;
    if (event.type !== 'changeTable') return app.send(event);
    // Sent as it is, it would end the sandbox, and the player's own game at that table would play on.
    const listing = listings.find(({ id }) => id === event.tableId);
    const view = listing && (await loadView(listing));
    if (!view || !isSandbox()) return;
    app.send({ type: 'close' });
    await openSandbox(view);
  }

  function setPaused(paused: boolean): void {
    travel.setPaused(paused);
    changed();
  }

  return {
    recorder,
    errors,
    isForActors,
    setPaused,
    appEvents: () => appEventExamples(app.getSnapshot().context, listings),
    visit: (index) => visit(index),
    branch: () => branch(),
    leaveSandbox: () => leave(app, 'sandbox'),
    openTrace: async (trace) => showOnly(await traceTimeline(trace, listings), trace),
    async send(to: 'app' | 'game', event: AnyEventObject): Promise<void> {
      const table = presenter.game()?.view.table;
      if (!table) throw new Error('No game is open yet.');
      if (to === 'app') return sendToApp(checkAppEvent(event, table, listings));
      return sendToGame(checkGameEvent(event, table, shown.timeline && movesAt(shown.timeline, travel.visiting())));
    },
    letGo(): void {
      if (covered) covered.isPaused = false;
      travel.setPaused(false);
      visit(undefined);
    },
    subscribe(listener: (hasGameStepped?: boolean) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    situation(): Situation {
      const { timeline, trace } = shown;
      // The panel keeps what it has worked out for as long as the track is the same object.
      if (track?.of !== shown || track.isRevealed !== isRevealed)
        track = { of: shown, isRevealed, game: timeline && trackOf(timeline, isRevealed) };
      return {
        game: track.game,
        tableId: trace?.tableId ?? wantedTable(app.getSnapshot().context),
        scenario: trace ? trace.scenario : timeline?.view?.table.source,
        isSandbox: isSandbox(),
        isRevealed,
        isPaused: travel.isPaused(),
        visiting: travel.visiting(),
        canBranch: !!timeline && !timeline.refusal && (!timeline.running || travel.visiting() !== undefined),
        trace,
      };
    },
    async step(): Promise<void> {
      const visiting = travel.visiting();
      if (visiting !== undefined) {
        visit(visiting + 1 < (shown.timeline?.history.length() ?? 0) ? visiting + 1 : undefined);
        return;
      }
      setPaused(true);
      if (shown.timeline?.stuck) await branch();
      if (!clock.hurry()) throw new Error('No pause is running, so there is nothing to step over.');
    },
    async setRevealed(revealed: boolean): Promise<void> {
      if (revealed) await copyGame();
      isRevealed = revealed && isSandbox();
      changed();
    },
  };
}
