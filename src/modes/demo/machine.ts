import { assign, type EventObject, fromCallback, sendTo, setup, stateIn } from 'xstate';
import { scratchDealer } from '../deal.ts';
import { matchMachine, until } from '../match.ts';
import { type Games, scenarioGames } from '../match-modes.ts';
import { type ModeEvent, type Opened, offerIn, required, theApp } from '../mode.ts';
import { NOTICES } from '../notices.ts';
import { type TourInput, tourMachine } from './tour.ts';

export const DEMO_MS = { idle: 60_000, betweenGames: 9000, explanation: 12_000 } as const;

/** Calls back whenever something happens. Returns its unbind. */
type Watch = (callback: () => void) => () => void;

export interface DemoInput {
  readonly tour: TourInput;
  readonly onTakeover: Watch;
  readonly onActivity: Watch;
  /** Returns what brings back the table, the scenario and the room that are now on show. */
  markShow(): () => void;
  /** A visitor has taken over. */
  welcome?(): void;
}

interface DemoDeps extends DemoInput {
  /** The games of this tour or this visitor. */
  readonly games?: Games;
}

/** `adopt` says that a designer's file has changed what every visitor is to find, and `tour` that one has played enough. */
type DemoEvent = ModeEvent | { readonly type: 'takeover' | 'activity' | 'adopt' | 'tour' | 'reached' };

const TOURING = '#demo.running.audience.touring';
const BACK_TO_TOUR = { target: TOURING, actions: ['restoreShow', 'forgetGames', 'askForTable'] } as const;

/** Tours the room while the table plays itself, and hands a fresh game to each visitor. */
export const demoMachine = setup({
  types: {} as { input: DemoInput; context: { deps: DemoDeps }; events: DemoEvent },
  guards: { isTouring: stateIn(TOURING) },
  actions: {
    markShow: sendTo('show', { type: 'mark' }),
    restoreShow: sendTo('show', { type: 'restore' }),
    forgetGames: assign(({ context }) => ({ deps: { ...context.deps, games: undefined } })),
    askForTable: sendTo(theApp, { type: 'restartDemo' }),
    chooseDealer: assign(({ context: { deps }, event }) => {
      const { loaded, scenario, redraw } = offerIn(event);
      const { view } = scenario ?? loaded;
      if (deps.games?.view === view) return {};
      const dealer = scratchDealer(view, { link: loaded.link, onProfileChanged: redraw });
      return { deps: { ...deps, games: scenario ? scenarioGames(scenario) : { view, dealer } } };
    }),
    invite: sendTo(theApp, { type: 'notify', notice: NOTICES.demo }),
    explain: sendTo(theApp, { type: 'notify', notice: NOTICES.demoGame }),
    stopExplaining: sendTo(theApp, { type: 'dismiss', notice: NOTICES.demoGame }),
    stopInviting: sendTo(theApp, { type: 'dismiss', notice: NOTICES.demo }),
    welcome: ({ context }) => context.deps.welcome?.(),
    showBriefing: sendTo(theApp, { type: 'briefing' }),
    dealNext: sendTo(theApp, { type: 'newMatch' }),
  },
  actors: {
    match: matchMachine,
    tour: tourMachine,
    until,
    /** Remembers what every visitor is to find. */
    show: fromCallback<{ type: 'mark' | 'restore' }, DemoInput>(({ input, receive }) => {
      let restore = input.markShow();
      // A room or a scenario that is still loading would otherwise arrive in the middle of the tour.
      restore();
      receive(({ type }) => {
        if (type === 'mark') restore = input.markShow();
        else restore();
      });
    }),
    watch: fromCallback<EventObject, { watch: Watch; type: DemoEvent['type'] }>(({ input, sendBack }) =>
      input.watch(() => sendBack({ type: input.type })),
    ),
  },
}).createMachine({
  id: 'demo',
  context: ({ input }) => ({ deps: input }),
  invoke: { id: 'show', src: 'show', input: ({ context }) => context.deps },
  on: { leave: '.stopped' },
  initial: 'running',
  states: {
    running: {
      type: 'parallel',
      states: {
        audience: {
          initial: 'touring',
          states: {
            touring: {
              tags: 'touring',
              entry: 'invite',
              exit: 'stopInviting',
              invoke: [
                { id: 'tour', systemId: 'tour', src: 'tour', input: ({ context }) => context.deps.tour },
                { src: 'watch', input: ({ context }) => ({ watch: context.deps.onTakeover, type: 'takeover' }) },
              ],
              on: {
                takeover: { target: 'visited', actions: ['forgetGames', 'askForTable', 'showBriefing', 'welcome'] },
                adopt: { actions: ['markShow', 'askForTable'] },
              },
            },
            visited: {
              entry: 'explain',
              exit: 'stopExplaining',
              after: { [DEMO_MS.explanation]: { actions: 'stopExplaining' } },
              invoke: { src: 'watch', input: ({ context }) => ({ watch: context.deps.onActivity, type: 'activity' }) },
              // A visitor who comes back to the page has a whole minute.
              on: { activity: '.playing', pageShown: '.playing', adopt: { actions: 'markShow' }, tour: BACK_TO_TOUR },
              initial: 'playing',
              states: {
                playing: {
                  after: {
                    [DEMO_MS.idle]: BACK_TO_TOUR,
                  },
                },
              },
            },
          },
        },
        game: {
          initial: 'waiting',
          states: {
            waiting: { on: { takeTable: { target: 'atTable', actions: 'chooseDealer' } } },
            atTable: {
              invoke: {
                id: 'match',
                src: 'match',
                input: ({ context, event, self }) => ({
                  ...offerIn(event),
                  ...required(context.deps.games),
                  mode: 'demo',
                  isAutoplayed: self.getSnapshot().hasTag('touring'),
                }),
              },
              on: { releaseTable: 'waiting' },
              initial: 'dealing',
              states: {
                dealing: { on: { opened: [{ guard: 'isTouring', target: 'autoplaying' }, 'playing'] } },
                playing: {},
                autoplaying: {
                  invoke: { src: 'until', input: ({ event }) => ({ game: (event as Opened).deps, tags: ['over'] }) },
                  on: { reached: 'over' },
                },
                over: { after: { [DEMO_MS.betweenGames]: { actions: 'dealNext' } } },
              },
            },
          },
        },
      },
    },
    stopped: { type: 'final', entry: 'restoreShow' },
  },
});
