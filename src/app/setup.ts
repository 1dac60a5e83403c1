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
} from 'xstate';
import type { GameRequest } from '../modes/deal.ts';
import { demoMachine } from '../modes/demo/machine.ts';
import { freeCameraMachine } from '../modes/free-camera.ts';
import { sandboxMachine, scenarioMachine, soloMachine } from '../modes/match-modes.ts';
import {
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
  type ModeStart,
  SOLO,
  wantedTable,
} from './state.ts';

type Emitted =
  | Opened
  | { readonly type: 'preferred'; readonly changes: Partial<Preferences> }
  | { readonly type: 'failed'; readonly error: unknown }
  | { readonly type: 'inspect' | 'showcase' | 'backup' };

const RESUME: GameRequest = { type: 'resume' };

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
    children: { [Id in ModeName | 'freeCamera']: Id };
  },
  actors: {
    solo: soloMachine,
    demo: demoMachine,
    scenario: scenarioMachine,
    replay: replayMachine,
    sandbox: sandboxMachine,
    freeCamera: freeCameraMachine,
    holdClock: fromCallback<EventObject, Clock>(({ input }) => input.hold()),
    // These two need the page, which provides them.
    loadTable: fromPromise<LoadedTable>(() => Promise.reject(new Error('No tables were provided'))),
    holdPage: fromCallback<EventObject>(() => undefined),
  },
  guards: {
    needsOtherTable: ({ context }) => wantedTable(context) !== context.deps.loaded?.view.table.id,
    modesChanged: ({ context }) => context.modes !== context.seatedModes,
    hasGame: ({ context }) => !!context.deps.game,
    hasScenario: ({ context }) => !!context.deps.scenario,
    isReplayOnTable: ({ context }) => context.deps.game?.mode === 'replay',
    canFallBack: ({ context }) => !!context.fallback,
    /** The mode came on after the last game that could be opened. */
    isUntried: ({ context: { modes, fallback } }, name: ModeName) =>
      modes.some((mode) => mode.name === name && !fallback?.modes.includes(mode)),
    isPaused: ({ context }) => context.pausedBy.length > 0,
  },
  actions: {
    addMode: assign(({ context, event }) => ({
      modes: [...context.modes, entryFor(event as ModeStart)],
      request: RESUME,
    })),
    removeMode: assign(({ context }, name: ModeName) => ({
      modes: context.modes.filter((mode) => mode.name !== name),
    })),
    bringDemoForward: assign({
      modes: ({ context }) => context.modes.toSorted((a, b) => Number(a.name === 'demo') - Number(b.name === 'demo')),
    }),
    chooseTable: assign((_, tableId: string) => ({ tableId, request: RESUME })),
    keepRequest: assign({ request: ({ event }) => event as GameRequest }),
    noteTable: assign(({ context }, loaded: LoadedTable) => ({ deps: { ...context.deps, loaded } })),
    noteScenario: assign(({ context }, scenario: LoadedScenario | undefined) => ({
      deps: { ...context.deps, scenario },
    })),

    lendTable: enqueueActions(({ context: { modes, request, notices, deps }, enqueue }) => {
      const { loaded, scenario, clock, playable, redraw } = deps;
      const offer = { loaded, request, scenario, clock, playable, redraw };
      enqueue.sendTo(required(modes.at(-1)).name, { type: 'takeTable', deps: offer });
      enqueue.assign({
        seatedModes: modes,
        request: RESUME,
        notices: without(notices, NOTICES.crashed, NOTICES.replaced),
      });
    }),
    takeTableBack: enqueueActions(({ context: { modes, seatedModes, deps }, enqueue }) => {
      const seated = required(seatedModes?.at(-1));
      if (modes.includes(seated)) enqueue.sendTo(seated.name, { type: 'releaseTable' });
      enqueue.assign({ deps: { ...deps, game: undefined } });
    }),
    noteGame: enqueueActions(({ context: { tableId, modes, deps }, enqueue }, game: OpenedGame) => {
      enqueue.assign({ fallback: { tableId, modes }, deps: { ...deps, game } });
      enqueue.emit({ type: 'opened', deps: game });
    }),

    raiseFallBack: raise(({ event }) => ({
      type: 'fallBack' as const,
      deps: event.type === 'failed' ? event.deps : { error: (event as { error?: unknown }).error },
    })),
    fallBack: assign(({ context: { fallback, notices, deps } }) => {
      const { tableId, modes } = required(fallback);
      // Should that fail too, there is still the player's own game at the table that is already here.
      const last = { tableId: required(deps.loaded).view.table.id, modes: [SOLO] };
      const isLast = tableId === last.tableId && modes.length === 1;
      return {
        tableId,
        request: RESUME,
        fallback: isLast ? undefined : last,
        notices: including(notices, NOTICES.notDownloaded),
      };
    }),
    fail: emit(({ event }) => ({ type: 'failed' as const, error: inputOf('fallBack')({ event }).error })),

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

    notePause: assign(({ context }, { type, reason }: { type: string; reason: string }) => ({
      pausedBy: [...context.pausedBy.filter((each) => each !== reason), ...(type === 'pause' ? [reason] : [])],
    })),
    wakeModes: enqueueActions(({ context, enqueue }) => {
      for (const { name } of context.modes) enqueue.sendTo(name, { type: 'pageShown' });
    }),

    closeMenu: raise({ type: 'close' }),
    openInspector: emit({ type: 'inspect' }),
    loadShowcase: emit({ type: 'showcase' }),
    loadBackup: emit({ type: 'backup' }),
  },
});
