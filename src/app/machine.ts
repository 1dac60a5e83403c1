import { type Actor, assign, type EventObject, emit, fromCallback, fromPromise, setup } from 'xstate';
import type { Setup } from '../play/rules.ts';
import { NOTICES, type Notice } from './notices.ts';
import { type Preferences, withChanges } from './preferences.ts';

export type Page = 'howToPlay' | 'log' | 'settings' | 'credits' | 'showcase';

/** A shared match to watch, or to play on from after `retryFrom` of its moves. */
export interface ReplayOpening {
  readonly type: 'replay';
  readonly link: string;
  readonly retryFrom?: number;
}

/** Which game to open at the table. */
export type Opening =
  | ReplayOpening
  | { readonly type: 'resume' | 'undo' }
  | { readonly type: 'newMatch'; readonly changes?: Partial<Setup>; readonly seed?: string | null };

export type AppEvent =
  | Opening
  | { readonly type: 'crash' }
  | { readonly type: 'changeTable'; readonly tableId: string }
  | { readonly type: 'menu' | 'close' | 'inspect' | Page }
  | { readonly type: 'notify' | 'dismiss'; readonly notice: Notice }
  | { readonly type: 'prefer'; readonly changes: Partial<Preferences> };

export interface AppContext {
  readonly tableId: string;
  readonly opening: Opening;
  readonly preferences: Preferences;
  readonly notices: readonly Notice[];
}

/** The app's effects. Each that lasts returns its clean-up, which the statechart runs on leaving the state. */
export interface AppServices {
  /** Resolves to the table that was laid, which a scenario may have chosen. */
  loadTable(tableId: string): Promise<string>;
  prepareGame(opening: Opening, signal: AbortSignal): Promise<void>;
  runGame(): () => void;
  holdClock(): () => void;
  fail(error: unknown): void;
}

const without = (notices: readonly Notice[], ...gone: readonly Notice[]): Notice[] =>
  notices.filter((notice) => !gone.some(({ text }) => text === notice.text));

/** The return type is inferred, because XState derives the machine's type from its chart. */
export function createAppMachine(services: AppServices) {
  return setup({
    types: {} as {
      context: AppContext;
      events: AppEvent;
      input: Pick<AppContext, 'tableId' | 'preferences'> & { opening?: Opening };
      emitted: { type: 'preferred'; changes: Partial<Preferences> } | { type: 'inspect' | 'showcase' };
    },
    actions: {
      chooseGame: assign(({ context, event }) => ({
        opening: event as Opening,
        notices: without(context.notices, NOTICES.crashed, NOTICES.replaced),
      })),
      changeTable: assign(({ context }, tableId: string) => ({
        tableId,
        opening: { type: 'resume' as const },
        notices: without(context.notices, NOTICES.crashed, NOTICES.replaced),
      })),
      // A scenario may have loaded another table than the one asked for.
      noteTable: assign((_, tableId: string) => ({ tableId })),
      notify: assign(({ context }, notice: Notice) => ({ notices: [...without(context.notices, notice), notice] })),
      dismiss: assign(({ context }, notice: Notice) => ({ notices: without(context.notices, notice) })),
      prefer: assign(({ context }, changes: Partial<Preferences>) => ({
        preferences: withChanges(context.preferences, changes),
      })),
      announcePreference: emit((_, changes: Partial<Preferences>) => ({ type: 'preferred', changes })),
      openInspector: emit({ type: 'inspect' }),
      loadShowcase: emit({ type: 'showcase' }),
      fail: ({ event }) => services.fail('error' in event ? event.error : event.type),
    },
    actors: {
      loadTable: fromPromise<string, string>(({ input }) => services.loadTable(input)),
      prepareGame: fromPromise<void, Opening>(({ input, signal }) => services.prepareGame(input, signal)),
      runGame: fromCallback<EventObject>(() => services.runGame()),
      holdClock: fromCallback<EventObject>(() => services.holdClock()),
    },
  }).createMachine({
    id: 'app',
    type: 'parallel',
    context: ({ input }) => ({ ...input, opening: input.opening ?? { type: 'resume' }, notices: [] }),
    on: {
      notify: { actions: { type: 'notify', params: ({ event }) => event.notice } },
      dismiss: { actions: { type: 'dismiss', params: ({ event }) => event.notice } },
      prefer: {
        actions: [
          { type: 'prefer', params: ({ event }) => event.changes },
          { type: 'announcePreference', params: ({ event }) => event.changes },
        ],
      },
    },
    states: {
      table: {
        initial: 'loading',
        states: {
          loading: {
            invoke: {
              src: 'loadTable',
              input: ({ context }) => context.tableId,
              onDone: { target: 'seated', actions: { type: 'noteTable', params: ({ event }) => event.output } },
              onError: 'unavailable',
            },
          },
          seated: {
            initial: 'preparing',
            // Leaving `playing` closes its game, so nothing of an old game can reach the next.
            on: {
              newMatch: { target: '.preparing', actions: 'chooseGame' },
              undo: { target: '.preparing', actions: 'chooseGame' },
              resume: { target: '.preparing', actions: 'chooseGame' },
              replay: { target: '.preparing', actions: 'chooseGame' },
              changeTable: {
                target: 'loading',
                actions: { type: 'changeTable', params: ({ event }) => event.tableId },
              },
            },
            states: {
              preparing: {
                invoke: {
                  src: 'prepareGame',
                  input: ({ context }) => context.opening,
                  onDone: 'playing',
                  onError: '#unavailable',
                },
              },
              playing: { invoke: { src: 'runGame', onError: 'crashed' }, on: { crash: 'crashed' } },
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
              menu: '.index',
              inspect: { target: 'closed', actions: 'openInspector' },
            },
            states: {
              index: {
                on: {
                  howToPlay: 'howToPlay',
                  log: 'log',
                  settings: 'settings',
                  credits: 'credits',
                  showcase: 'showcase',
                },
              },
              howToPlay: {},
              log: {},
              settings: {},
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
