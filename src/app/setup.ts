// The guards, actions and actors that the app's statechart names.
import {
  assertEvent,
  assign,
  type EventObject,
  emit,
  enqueueActions,
  fromCallback,
  fromPromise,
  raise,
  setup,
  stopChild,
} from 'xstate';
import { demoMachine } from '../modes/demo/machine.ts';
import { freeCameraMachine } from '../modes/free-camera.ts';
import { sandboxMachine, scenarioMachine, soloMachine } from '../modes/match-modes.ts';
import {
  errorIn,
  HALL_ID,
  type LoadedScenario,
  type LoadedTable,
  type ModeName,
  type Opened,
  type OpenedGame,
  required,
} from '../modes/mode.ts';
import { NOTICES, type Notice } from '../modes/notices.ts';
import { replayMachine } from '../modes/replay/machine.ts';
import type { Clock } from '../play/clock.ts';
import { type Preferences, withChanges } from './preferences.ts';
import {
  type AppContext,
  type AppEvent,
  type AppInput,
  entryFor,
  hasGuest,
  type PlayLevel,
  type PlayScenario,
  RESUME,
  SOLO,
  wantedTable,
} from './state.ts';

type Emitted =
  | Opened
  | PlayLevel
  | PlayScenario
  | { readonly type: 'preferred'; readonly changes: Partial<Preferences> }
  | { readonly type: 'failed'; readonly error: unknown }
  | { readonly type: 'inspect' | 'edit' | 'showcase' | 'backup' | 'lobby' | 'friends' };

const without = (notices: readonly Notice[], ...gone: readonly Notice[]): Notice[] =>
  notices.filter((notice) => !gone.some(({ text }) => text === notice.text));
const including = (notices: readonly Notice[], notice: Notice): Notice[] => [...without(notices, notice), notice];

type Carrying = Extract<AppEvent, { deps: unknown }>;

/** A child's input, from the event that starts it. */
export function inputOf<Type extends Carrying['type']>(type: Type) {
  return ({ event }: { event: AppEvent }) => {
    assertEvent(event, type);
    return (event as Carrying).deps as Extract<Carrying, { type: Type }>['deps'];
  };
}

export const appSetup = setup({
  types: {} as {
    context: AppContext;
    events: AppEvent;
    input: AppInput;
    emitted: Emitted;
    children: { [Id in Exclude<ModeName, 'level' | 'friend'> | 'freeCamera']: Id };
  },
  actors: {
    solo: soloMachine,
    demo: demoMachine,
    scenario: scenarioMachine,
    replay: replayMachine,
    sandbox: sandboxMachine,
    freeCamera: freeCameraMachine,
    arrange: fromCallback<EventObject, () => () => void>(({ input }) => input()),
    holdClock: fromCallback<EventObject, Clock>(({ input }) => input.hold()),
    // These two need the page, which provides them.
    loadTable: fromPromise<LoadedTable>(() => Promise.reject(new Error('No tables were provided'))),
    holdPage: fromCallback<EventObject>(() => undefined),
  },
  guards: {
    needsOtherTable: ({ context }) => wantedTable(context) !== context.deps.loaded?.view.table.id,
    modesChanged: ({ context }) => context.modes !== context.modesWhenLent,
    hasScenario: ({ context }) => !!context.deps.scenario,
    skipsBriefing: ({ event }) => event.type === 'openScenario' && !!event.deps.skipsBriefing,
    isReplayOnTable: ({ context }) => context.deps.game?.mode === 'replay',
    canFallBack: ({ context }) => !!context.fallback,
    /** Falling back has taken it off the list. */
    isDropped: ({ context }, name: ModeName) => !context.modes.some((mode) => mode.name === name),
    isPaused: ({ context }) => context.pausedBy.length > 0,
  },
  actions: {
    // A request is for the mode that it was made in, so any change of modes withdraws it.
    addMode: assign(({ context, event }) => ({ modes: [...context.modes, entryFor(event)], request: RESUME })),
    removeMode: assign(({ context }, name: ModeName) => ({
      modes: context.modes.filter((mode) => mode.name !== name),
      request: RESUME,
    })),
    /** The list is a new one even if the demo was last already, so the table is always lent anew. */
    bringDemoForward: assign(({ context }) => ({
      modes: context.modes.toSorted((a, b) => Number(a.name === 'demo') - Number(b.name === 'demo')),
      request: RESUME,
    })),
    chooseTable: assign((_, tableId: string) => ({ tableId, request: RESUME })),
    keepRequest: assign(({ event }) => {
      assertEvent(event, ['newMatch', 'undo']);
      return { request: event };
    }),
    noteTable: assign(({ context }, loaded: LoadedTable) => ({ deps: { ...context.deps, loaded } })),
    noteScenario: assign(({ context }, scenario: LoadedScenario | undefined) => ({
      deps: { ...context.deps, scenario },
    })),
    startLevel: enqueueActions(({ context, event, enqueue }) => {
      const { machine, input, hall } = inputOf('openLevel')({ event });
      enqueue.assign({ deps: { ...context.deps, hall } });
      enqueue.spawnChild(machine, { id: 'level', input } as never);
    }),
    stopLevel: stopChild('level'),
    startWalk: enqueueActions(({ event, enqueue }) => {
      const { machine, input } = inputOf('walk')({ event });
      enqueue.spawnChild(machine, { id: 'walk', input } as never);
    }),
    stopWalk: stopChild('walk'),
    startFriend: enqueueActions(({ event, enqueue }) => {
      const { machine, input } = inputOf('openFriend')({ event });
      enqueue.spawnChild(machine, { id: 'friend', input } as never);
    }),
    stopFriend: stopChild('friend'),
    moveLevel: assign(({ context }, tableId: string) => ({
      modes: context.modes.map((mode) => (mode.name === 'level' ? { ...mode, tableId } : mode)),
    })),

    lendTable: enqueueActions(({ context: { modes, request, deps }, enqueue }) => {
      const { loaded, scenario, clock, playable, redraw } = deps;
      const offer = { loaded, request, scenario, clock, playable, redraw };
      enqueue.sendTo(required(modes.at(-1)).name, { type: 'takeTable', deps: offer });
      enqueue.assign({ modesWhenLent: modes, request: RESUME });
    }),
    takeTableBack: enqueueActions(({ context: { modes, modesWhenLent, notices, deps }, enqueue }) => {
      const holder = required(modesWhenLent?.at(-1));
      if (modes.includes(holder)) enqueue.sendTo(holder.name, { type: 'releaseTable' });
      enqueue.assign({
        notices: without(notices, NOTICES.crashed, NOTICES.replaced),
        deps: { ...deps, game: undefined },
      });
    }),
    noteGame: enqueueActions(({ context: { tableId, modes, deps }, enqueue }, game: OpenedGame) => {
      enqueue.assign({ fallback: { tableId, modes }, deps: { ...deps, game } });
      enqueue.emit({ type: 'opened', deps: game });
    }),

    fallBack: assign(({ context: { modes, fallback, notices, deps } }) => {
      const { tableId, modes: tried, isLast } = required(fallback);
      const here = required(deps.loaded).view.table.id;
      return {
        tableId,
        modes: modes.filter((mode) => tried.includes(mode)),
        request: RESUME,
        // Should that fail too, there is still the player's own game at the table that is already here.
        fallback: isLast || here === HALL_ID ? undefined : { tableId: here, modes: [SOLO], isLast: true },
        notices: including(notices, NOTICES.notDownloaded),
      };
    }),
    fail: emit(({ event }) => ({ type: 'failed' as const, error: errorIn(event) })),

    notify: assign(({ context }, notice: Notice) => ({ notices: including(context.notices, notice) })),
    dismiss: assign(({ context }, notice: Notice) => ({ notices: without(context.notices, notice) })),
    explainRefusal: assign(({ context }, text?: string) =>
      text ? { notices: including(context.notices, { text }) } : {},
    ),

    prefer: enqueueActions(({ context, enqueue }, changes: Partial<Preferences>) => {
      enqueue.assign({ preferences: withChanges(context.preferences, changes) });
      // A site is often downloaded during its demo, and must get the same storage name the next time.
      if (hasGuest(context) && !changes.designerId) return;
      enqueue.assign({ ownPreferences: withChanges(context.ownPreferences, changes) });
      enqueue.emit({ type: 'preferred', changes });
    }),
    resetPreferences: assign({ preferences: ({ context }) => context.ownPreferences }),
    forgetGuest: assign(({ context }) => (hasGuest(context) ? {} : { preferences: context.ownPreferences })),

    addPause: assign(({ context }, reason: string) => ({ pausedBy: [...new Set([...context.pausedBy, reason])] })),
    removePause: assign(({ context }, reason: string) => ({
      pausedBy: context.pausedBy.filter((each) => each !== reason),
    })),
    wakeModes: enqueueActions(({ context, enqueue }) => {
      for (const { name } of context.modes) enqueue.sendTo(name, { type: 'pageShown' });
    }),

    /** For a fault in what moves the camera, without which the game can go on. */
    logError: ({ event }) => reportError((event as { error?: unknown }).error),
    closeMenu: raise({ type: 'close' }),
    openInspector: emit({ type: 'inspect' }),
    loadEditor: emit({ type: 'edit' }),
    loadShowcase: emit({ type: 'showcase' }),
    loadLevel: emit((_, request: PlayLevel) => request),
    loadScenario: emit((_, request: PlayScenario) => request),
    readProgress: emit({ type: 'lobby' }),
    loadFriends: emit({ type: 'friends' }),
    loadBackup: emit({ type: 'backup' }),
  },
});
