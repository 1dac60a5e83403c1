import { type Actor, assign, type EventObject, emit, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import type { Opening } from './deal.ts';
import { NOTICES, type Notice } from './notices.ts';
import { type Preferences, withChanges } from './preferences.ts';
import { hasGuest, KINDS, type Stack, type StackEvent, stackAfter } from './stack.ts';

/** How long a download may keep the player from a game that could go on without it. */
const DOWNLOAD_PATIENCE_MS = 30_000;

export type Page = 'howToPlay' | 'log' | 'recent' | 'settings' | 'backup' | 'credits' | 'showcase';

export type AppEvent =
  | Opening
  | { readonly type: 'crash' }
  | StackEvent
  | { readonly type: 'menu' | 'close' | 'inspect' | Page }
  | { readonly type: 'notify' | 'dismiss'; readonly notice: Notice }
  | { readonly type: 'prefer'; readonly changes: Partial<Preferences> };

export type Tell = (event: AppEvent) => void;

export interface AppInput {
  /** The player's own table. A stand-in may need another. */
  readonly tableId: string;
  readonly preferences: Preferences;
}

export interface AppContext extends AppInput {
  readonly standIns: Stack;
  readonly laidTable?: string;
  readonly opening: Opening;
  /** What to go back to if a table or an opponent cannot be downloaded. */
  readonly fallback?: { readonly tableId: string; readonly standIns: Stack };
  /** What `preferences` go back to when a guest leaves. */
  readonly ownPreferences: Preferences;
  readonly notices: readonly Notice[];
}

export function wantedTable({ standIns, tableId }: AppContext): string {
  return standIns.findLast((entry) => entry.tableId)?.tableId ?? tableId;
}

/** The app's effects. Each that lasts returns its clean-up, which the statechart runs on leaving the state. */
export interface AppServices {
  /** Lays the table that is wanted, and resolves to it. Another may be wanted by then. */
  loadTable(signal: AbortSignal): Promise<string>;
  prepareGame(opening: Opening, signal: AbortSignal): Promise<void>;
  runGame(): () => void;
  holdClock(): () => void;
  fail(error: unknown): void;
}

const FALL_BACK = { guard: 'canFallBack', target: '#preparing', reenter: true, actions: 'fallBack' } as const;

const without = (notices: readonly Notice[], ...gone: readonly Notice[]): Notice[] =>
  notices.filter((notice) => !gone.some(({ text }) => text === notice.text));

/** The return type is inferred, because XState derives the machine's type from its chart. */
export function createAppMachine(services: AppServices) {
  return setup({
    types: {} as {
      context: AppContext;
      events: AppEvent;
      input: AppInput;
      emitted: { type: 'preferred'; changes: Partial<Preferences> } | { type: 'inspect' | 'showcase' | 'backup' };
    },
    guards: {
      isStandIn: ({ event }) => 'kind' in event && KINDS.includes(event.kind),
      isOn: ({ context, event }) => context.standIns.some(({ kind }) => 'kind' in event && kind === event.kind),
      canFallBack: ({ context }) => !!context.fallback,
      needsOtherTable: ({ context }) => wantedTable(context) !== context.laidTable,
    },
    actions: {
      chooseGame: assign(({ context: { standIns, notices }, event }) => ({
        opening: event as Opening,
        // A replay has no next match, so the player is asking for one of their own.
        standIns: event.type === 'newMatch' && standIns.at(-1)?.kind === 'replay' ? standIns.slice(0, -1) : standIns,
        notices: without(notices, NOTICES.crashed, NOTICES.replaced),
      })),
      restack: assign(({ context, event }) => {
        const change = event as StackEvent;
        const standIns = stackAfter(context.standIns, change);
        const isSameGuest = hasGuest(standIns) && !('kind' in change && change.kind === 'demo');
        return {
          standIns,
          tableId: change.type === 'changeTable' ? change.tableId : context.tableId,
          opening: { type: 'resume' as const },
          preferences: isSameGuest ? context.preferences : context.ownPreferences,
          notices: without(context.notices, NOTICES.crashed, NOTICES.replaced),
        };
      }),
      noteFallback: assign({ fallback: ({ context: { tableId, standIns } }) => ({ tableId, standIns }) }),
      fallBack: assign(({ context: { fallback, notices } }) => ({
        ...fallback,
        opening: { type: 'resume' as const },
        // Should that fail too, there is still the player's own game.
        fallback: fallback?.standIns.length ? { ...fallback, standIns: [] } : undefined,
        notices: [...without(notices, NOTICES.notDownloaded), NOTICES.notDownloaded],
      })),
      noteTable: assign((_, laidTable: string) => ({ laidTable })),
      notify: assign(({ context }, notice: Notice) => ({ notices: [...without(context.notices, notice), notice] })),
      dismiss: assign(({ context }, notice: Notice) => ({ notices: without(context.notices, notice) })),
      prefer: enqueueActions(({ context, enqueue }, changes: Partial<Preferences>) => {
        const preferences = withChanges(context.preferences, changes);
        enqueue.assign({ preferences });
        // A site is often downloaded during its demo, and must get the same storage name the next time.
        if (hasGuest(context.standIns) && !changes.designerId) return;
        enqueue.assign({ ownPreferences: withChanges(context.ownPreferences, changes) });
        enqueue.emit({ type: 'preferred', changes });
      }),
      openInspector: emit({ type: 'inspect' }),
      loadShowcase: emit({ type: 'showcase' }),
      loadBackup: emit({ type: 'backup' }),
      fail: ({ event }) => services.fail('error' in event ? event.error : event.type),
    },
    actors: {
      loadTable: fromPromise<string>(({ signal }) => services.loadTable(signal)),
      prepareGame: fromPromise<void, Opening>(({ input, signal }) => services.prepareGame(input, signal)),
      runGame: fromCallback<EventObject>(() => services.runGame()),
      holdClock: fromCallback<EventObject>(() => services.holdClock()),
    },
  }).createMachine({
    id: 'app',
    type: 'parallel',
    context: ({ input }) => ({
      ...input,
      ownPreferences: input.preferences,
      standIns: [],
      opening: { type: 'resume' },
      notices: [],
    }),
    on: {
      notify: { actions: { type: 'notify', params: ({ event }) => event.notice } },
      dismiss: { actions: { type: 'dismiss', params: ({ event }) => event.notice } },
      prefer: { actions: { type: 'prefer', params: ({ event }) => event.changes } },
    },
    states: {
      table: {
        initial: 'loading',
        states: {
          loading: {
            on: {
              enter: { guard: 'isStandIn', actions: 'restack' },
              leave: { guard: 'isOn', actions: 'restack' },
              changeTable: { actions: 'restack' },
            },
            invoke: {
              src: 'loadTable',
              onDone: { target: 'seated', actions: { type: 'noteTable', params: ({ event }) => event.output } },
              onError: [FALL_BACK, '#unavailable'],
            },
            after: { [DOWNLOAD_PATIENCE_MS]: FALL_BACK },
          },
          seated: {
            initial: 'preparing',
            always: { guard: 'needsOtherTable', target: 'loading' },
            // Leaving `playing` closes its game, so nothing of an old game can reach the next.
            on: {
              newMatch: { target: '.preparing', actions: 'chooseGame' },
              undo: { target: '.preparing', actions: 'chooseGame' },
              resume: { target: '.preparing', actions: 'chooseGame' },
              enter: { guard: 'isStandIn', target: '.preparing', actions: 'restack' },
              leave: { guard: 'isOn', target: '.preparing', actions: 'restack' },
              changeTable: { target: '.preparing', actions: 'restack' },
            },
            states: {
              preparing: {
                id: 'preparing',
                // The last game is still on screen, and its buttons must not end one that the player has yet to see.
                on: { newMatch: {}, undo: {} },
                invoke: {
                  src: 'prepareGame',
                  input: ({ context }) => context.opening,
                  onDone: 'playing',
                  onError: [FALL_BACK, '#unavailable'],
                },
                after: { [DOWNLOAD_PATIENCE_MS]: FALL_BACK },
              },
              playing: {
                entry: 'noteFallback',
                invoke: { src: 'runGame', onError: 'crashed' },
                on: { crash: 'crashed' },
              },
              crashed: { entry: { type: 'notify', params: NOTICES.crashed } },
            },
          },
          unavailable: { id: 'unavailable', entry: 'fail' },
        },
      },
      menu: {
        initial: 'closed',
        states: {
          closed: { on: { menu: 'open' } },
          open: {
            initial: 'index',
            invoke: { src: 'holdClock' },
            on: {
              close: 'closed',
              newMatch: 'closed',
              changeTable: 'closed',
              leave: 'closed',
              menu: '.index',
              inspect: { target: 'closed', actions: 'openInspector' },
            },
            states: {
              index: {
                on: {
                  howToPlay: 'howToPlay',
                  log: 'log',
                  recent: 'recent',
                  settings: 'settings',
                  backup: 'backup',
                  credits: 'credits',
                  showcase: 'showcase',
                },
              },
              howToPlay: {},
              log: {},
              recent: {},
              settings: {},
              backup: { entry: 'loadBackup' },
              credits: {},
              showcase: { entry: 'loadShowcase' },
            },
          },
        },
      },
    },
  });
}

export type AppActor = Actor<ReturnType<typeof createAppMachine>>;
