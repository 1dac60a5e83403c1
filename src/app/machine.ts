import { type Actor, assertEvent, not } from 'xstate';
import { NOTICES } from '../modes/notices.ts';
import { appSetup, inputOf } from './setup.ts';
import { MENU_PAGES, RESUME, SOLO } from './state.ts';

/** How long a download may keep the player from a game that could go on without it. */
const DOWNLOAD_PATIENCE_MS = 30_000;

const FALL_BACK = { guard: 'canFallBack', target: '#choosing', actions: 'fallBack' } as const;
const GIVE_UP = { target: 'unavailable', actions: 'fail' } as const;
const REQUEST = { target: '#choosing', actions: 'keepRequest' } as const;
const LEFT = { target: 'off', actions: 'closeMenu' } as const;
/** A level or a friend's duel gives way to whatever would take its table. */
const OFF_WHEN_REPLACED = {
  changeTable: 'off',
  startDemo: 'off',
  restartDemo: 'off',
  openScenario: 'off',
  'xstate.done.actor.demo': 'off',
} as const;
/** A replay or a sandbox lasts only while what it covers stays the same. */
const OFF_WHEN_DISPLACED = {
  ...OFF_WHEN_REPLACED,
  openLevel: 'off',
  openFriend: 'off',
  'xstate.done.actor.friend': 'off',
  'xstate.done.actor.scenario': 'off',
  'xstate.done.actor.level': 'off',
} as const;
/** The menu is within reach on foot, and these are chosen there to be played or watched at once. */
const SEATED_WHEN_PLAY_BEGINS = {
  changeTable: 'seated',
  newMatch: 'seated',
  openFriend: 'seated',
  openReplay: 'seated',
  startDemo: 'seated',
  restartDemo: 'seated',
} as const;

/**
 * The root of the actor system. Each mode has a region, and lives as long as that is `on`. Several may be on at once, as
 * when a sandbox covers a scenario. The `table` region lends the table to the one that came last.
 */
export const appMachine = appSetup.createMachine({
  id: 'app',
  type: 'parallel',
  context: ({ input }) => ({
    ...input,
    ownPreferences: input.preferences,
    modes: [SOLO],
    request: RESUME,
    notices: [],
    pausedBy: [],
  }),
  invoke: { id: 'solo', src: 'solo', input: ({ context }) => ({ dealerAt: context.deps.dealerAt }) },
  on: {
    notify: { actions: { type: 'notify', params: ({ event }) => event.notice } },
    dismiss: { actions: { type: 'dismiss', params: ({ event }) => event.notice } },
    playScenario: { actions: { type: 'loadScenario', params: ({ event }) => event } },
    playLevel: { actions: { type: 'loadLevel', params: ({ event }) => event } },
    prefer: { actions: { type: 'prefer', params: ({ event }) => event.changes } },
  },
  states: {
    table: {
      on: { changeTable: { actions: { type: 'chooseTable', params: ({ event }) => event.tableId } } },
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            src: 'loadTable',
            onDone: { target: 'choosing', actions: { type: 'noteTable', params: ({ event }) => event.output } },
            onError: [FALL_BACK, GIVE_UP],
          },
          after: { [DOWNLOAD_PATIENCE_MS]: FALL_BACK },
        },
        choosing: {
          id: 'choosing',
          entry: 'forgetGuest',
          always: [{ guard: 'needsOtherTable', target: 'loading' }, 'lent'],
        },
        // Taking the table back closes its game, so nothing of an old game can reach the next.
        lent: {
          entry: 'lendTable',
          exit: 'takeTableBack',
          always: [
            { guard: 'modesChanged', target: 'choosing' },
            { guard: 'needsOtherTable', target: 'choosing' },
          ],
          on: {
            opened: { target: '.open', actions: { type: 'noteGame', params: ({ event }) => event.deps } },
            resume: 'choosing',
            failed: [FALL_BACK, GIVE_UP],
          },
          initial: 'dealing',
          states: {
            // The last game is still on screen, and its buttons must not end one that nobody has seen.
            dealing: { after: { [DOWNLOAD_PATIENCE_MS]: FALL_BACK } },
            open: { on: { newMatch: REQUEST, undo: REQUEST } },
          },
        },
        unavailable: {},
      },
    },
    demo: {
      initial: 'off',
      states: {
        off: { on: { startDemo: 'on' } },
        on: {
          entry: ['addMode', 'resetPreferences'],
          // The demo cannot withdraw its notices if it is stopped from here.
          exit: [
            { type: 'removeMode', params: 'demo' },
            'resetPreferences',
            { type: 'dismiss', params: NOTICES.demo },
            { type: 'dismiss', params: NOTICES.demoGame },
          ],
          invoke: {
            id: 'demo',
            src: 'demo',
            input: inputOf('startDemo'),
            onDone: LEFT,
            onError: { target: 'off', actions: 'logError' },
          },
          on: { restartDemo: { actions: ['bringDemoForward', 'resetPreferences'] } },
          always: { guard: { type: 'isDropped', params: 'demo' }, target: 'off' },
        },
      },
    },
    scenario: {
      on: { openScenario: '.on' },
      initial: 'off',
      states: {
        off: {},
        on: {
          entry: ['addMode', { type: 'noteScenario', params: inputOf('openScenario') }],
          exit: [
            { type: 'removeMode', params: 'scenario' },
            { type: 'noteScenario', params: undefined },
          ],
          invoke: { id: 'scenario', src: 'scenario', input: inputOf('openScenario'), onDone: LEFT },
          on: { changeTable: 'off', openLevel: 'off', openFriend: 'off' },
          always: { guard: { type: 'isDropped', params: 'scenario' }, target: 'off' },
        },
      },
    },
    level: {
      on: { openLevel: '.on' },
      initial: 'off',
      states: {
        off: {},
        on: {
          entry: ['addMode', 'startLevel'],
          exit: [{ type: 'removeMode', params: 'level' }, 'stopLevel'],
          on: {
            ...OFF_WHEN_REPLACED,
            openFriend: 'off',
            needTable: { actions: { type: 'moveLevel', params: ({ event }) => event.tableId } },
            'xstate.done.actor.level': LEFT,
            'xstate.error.actor.level': { target: 'off', actions: 'logError' },
          },
          always: { guard: { type: 'isDropped', params: 'level' }, target: 'off' },
        },
      },
    },
    friend: {
      on: { openFriend: '.on' },
      initial: 'off',
      states: {
        off: {},
        on: {
          entry: ['addMode', 'startFriend'],
          exit: [{ type: 'removeMode', params: 'friend' }, 'stopFriend'],
          on: {
            ...OFF_WHEN_REPLACED,
            openLevel: 'off',
            'xstate.done.actor.friend': LEFT,
            'xstate.error.actor.friend': { target: 'off', actions: 'logError' },
          },
          always: { guard: { type: 'isDropped', params: 'friend' }, target: 'off' },
        },
      },
    },
    replay: {
      on: { openReplay: '.on' },
      initial: 'off',
      states: {
        off: {},
        on: {
          entry: 'addMode',
          exit: { type: 'removeMode', params: 'replay' },
          invoke: {
            id: 'replay',
            src: 'replay',
            input({ event }) {
              assertEvent(event, 'openReplay');
              return { link: event.link, from: event.from };
            },
            onDone: {
              target: 'off',
              actions: ['closeMenu', { type: 'explainRefusal', params: ({ event }) => event.output.refusal }],
            },
          },
          // A replay has no next match, so the player is asking for one of their own.
          on: { ...OFF_WHEN_DISPLACED, newMatch: { guard: 'isReplayOnTable', target: 'off' } },
          always: { guard: { type: 'isDropped', params: 'replay' }, target: 'off' },
        },
      },
    },
    sandbox: {
      on: { openSandbox: '.on' },
      initial: 'off',
      states: {
        off: {},
        on: {
          entry: 'addMode',
          exit: { type: 'removeMode', params: 'sandbox' },
          invoke: { id: 'sandbox', src: 'sandbox', input: inputOf('openSandbox'), onDone: LEFT },
          on: { ...OFF_WHEN_DISPLACED, openReplay: 'off' },
          always: { guard: { type: 'isDropped', params: 'sandbox' }, target: 'off' },
        },
      },
    },
    editor: {
      initial: 'closed',
      states: { closed: { on: { openEditor: 'open' } }, open: { on: { closeEditor: 'closed' } } },
    },
    camera: {
      on: { walk: '.onFoot', arrange: '.arranging' },
      initial: 'seated',
      states: {
        seated: { on: { freeCamera: 'free' } },
        arranging: {
          invoke: [
            { src: 'arrange', input: inputOf('arrange'), onError: { target: 'seated', actions: 'logError' } },
            { src: 'holdClock', input: ({ context }) => context.deps.clock },
          ],
          on: { stopArranging: 'seated', closeEditor: 'seated', startDemo: 'seated', restartDemo: 'seated' },
        },
        free: {
          invoke: [
            {
              id: 'freeCamera',
              src: 'freeCamera',
              input: inputOf('freeCamera'),
              onDone: 'seated',
              onError: { target: 'seated', actions: 'logError' },
            },
            { src: 'holdClock', input: ({ context }) => context.deps.clock },
          ],
          on: { startDemo: 'seated', restartDemo: 'seated' },
        },
        onFoot: {
          entry: ['startWalk', 'closeMenu'],
          exit: 'stopWalk',
          invoke: { src: 'holdClock', input: ({ context }) => context.deps.clock },
          on: {
            ...SEATED_WHEN_PLAY_BEGINS,
            freeCamera: 'free',
            'xstate.done.actor.walk': 'seated',
            'xstate.error.actor.walk': { target: 'seated', actions: 'logError' },
          },
        },
      },
    },
    menu: {
      on: {
        openScenario: [{ guard: 'skipsBriefing', target: '.closed' }, { target: '.open.showcase.briefing' }],
        briefing: { guard: 'hasScenario', target: '.open.showcase.briefing' },
        lobby: '.open.lobby',
        friends: '.open.friends',
      },
      initial: 'closed',
      states: {
        closed: { on: { menu: 'open' } },
        open: {
          invoke: { src: 'holdClock', input: ({ context }) => context.deps.clock },
          on: {
            close: 'closed',
            newMatch: 'closed',
            changeTable: 'closed',
            startDemo: 'closed',
            restartDemo: 'closed',
            openLevel: 'closed',
            openFriend: 'closed',
            openReplay: 'closed',
            freeCamera: 'closed',
            arrange: 'closed',
            menu: '.index',
            inspect: { target: 'closed', actions: 'openInspector' },
            edit: { target: 'closed', actions: 'loadEditor' },
          },
          initial: 'index',
          states: {
            index: { on: Object.fromEntries(MENU_PAGES.map((page) => [page, page])) },
            howToPlay: {},
            log: {},
            recent: {},
            settings: {},
            backup: { entry: 'loadBackup' },
            credits: {},
            tools: { id: 'tools', on: { showcase: 'showcase' } },
            friends: { entry: 'loadFriends' },
            lobby: { entry: 'readProgress' },
            showcase: {
              entry: 'loadShowcase',
              initial: 'rooms',
              states: { rooms: { on: { tools: '#tools' } }, briefing: {} },
            },
          },
        },
      },
    },
    // The tab is hidden, or a host page has paused the game or scrolled it out of view.
    page: {
      on: {
        pause: { actions: { type: 'addPause', params: ({ event }) => event.reason } },
        unpause: { actions: [{ type: 'removePause', params: ({ event }) => event.reason }, 'wakeModes'] },
      },
      initial: 'running',
      states: {
        running: { always: { guard: 'isPaused', target: 'paused' } },
        paused: { invoke: { src: 'holdPage' }, always: { guard: not('isPaused'), target: 'running' } },
      },
    },
  },
});

export type AppActor = Actor<typeof appMachine>;
