import { assign, type EventObject, forwardTo, fromCallback, fromPromise, sendTo, setup } from 'xstate';
import type { Whereabouts } from '../../levels/level.ts';
import type { LevelView } from '../../levels/types.ts';
import type { GameTypes } from '../../play/rules.ts';
import { viewStateOf } from '../../play/view-state.ts';
import type { TableView } from '../../ui/table-view.ts';
import { followTable, type MatchInput, matchMachine } from '../match.ts';
import {
  HALL_ID,
  type ModeEvent,
  type Opened,
  type OpenedGame,
  offerIn,
  required,
  type TableOffer,
  theApp,
} from '../mode.ts';
import type { Notice } from '../notices.ts';
import type { LevelGames } from './games.ts';
import { type MatchActions, matchScreens } from './screens.ts';

/** How long a room may keep the player from a match that can be played without it. */
const ROOM_PATIENCE_MS = 2500;

export const STRANDED: Notice = {
  text: 'The next table could not be downloaded. Your place is saved. Check your connection, then resume or reload.',
  offer: 'resume',
};

/** The room and the picture, as a level changes them. */
export interface Scenery {
  /** Downloads what is likely to be wanted next. A failure is not reported. */
  lookAhead(level: LevelView): void;
  /** Rejects if the table, or the opponent behind the open door, cannot be had. */
  fetchTable(tableId: string, level: LevelView): Promise<unknown>;
  /** Resolves once it is on show, or has been refused. Given no room, the one on show stays. */
  showRoom(where: Whereabouts): Promise<unknown>;
  /** Resolves in the dark. */
  fadeOut(): Promise<void>;
  fadeIn(): void;
}

export interface LevelInput extends Pick<MatchInput, 'isSealed'> {
  readonly games: LevelGames;
  readonly hall: TableView<GameTypes>;
  readonly scenery: Scenery;
  /** The player has come to the end of this level before. */
  hasFinished(): boolean;
  /** The inspector is showing a past step, on which nothing must count. */
  isLookingBack(): boolean;
}

interface LevelDeps extends LevelInput {
  readonly offer?: TableOffer;
}

type LevelModeEvent =
  ModeEvent | { readonly type: 'sat' | 'getUp' } | { readonly type: 'shown'; readonly deps: LevelView };

function hallInput({ offer, games, hall, isSealed }: LevelDeps): MatchInput {
  return { ...required(offer), mode: 'level', view: hall, dealer: games.hallDealer, isSealed, isBetweenMatches: true };
}

/** A level's matches are short, and one is too few to learn a table by. */
const VISITS_AS_NEWCOMER = 3;

function matchInput({ offer, games, isSealed, hasFinished }: LevelDeps, actions: MatchActions): MatchInput {
  const [{ table, dealer }, level] = [games.match(), games.view()];
  const view = { ...required(offer).loaded.view, table, profile: undefined };
  const visits = level.past.filter(({ door, isDouble }) => door.tableId === table.id && !isDouble).length;
  const screens = matchScreens(view, level, !hasFinished() && visits < VISITS_AS_NEWCOMER, actions);
  return { ...required(offer), mode: 'level', view, dealer, screens, isSealed };
}

/** Hands the hall the last match's result. Then it sends `shown` as each phase comes on screen, and `sat` once a match is due. */
const followHall = fromCallback<EventObject, { game: OpenedGame; games: LevelGames }>(({ input, sendBack }) => {
  const { games } = input;
  const actor = required(input.game.actor);
  const { result } = games.place();
  if (result) actor.send({ type: 'finish', result } as GameTypes['move']);
  let last: string | undefined;
  return followTable(actor, (snapshot) => {
    const viewState = viewStateOf(input.game.table, snapshot);
    const view = viewState.view as LevelView;
    if (view.phase !== last) sendBack({ type: 'shown', deps: view });
    last = view.phase;
    if (viewState.phase === 'playing' && games.tableId() !== HALL_ID) sendBack({ type: 'sat' });
  });
});

/** A level: a match at the hall, where its own game is played, and then a match at the chosen table, in turn. */
export const levelMachine = setup({
  types: {} as { input: LevelInput; context: { deps: LevelDeps }; events: LevelModeEvent },
  guards: {
    isAtWrongTable: ({ context: { deps } }) => deps.games.tableId() !== deps.offer?.loaded.view.table.id,
    isAtHall: ({ context }) => context.deps.games.tableId() === HALL_ID,
    isPresent: ({ context }) => !context.deps.isLookingBack(),
  },
  actions: {
    noteOffer: assign(({ context, event }) => ({ deps: { ...context.deps, offer: offerIn(event) } })),
    getUp: ({ context }) => context.deps.games.getUp(),
    setScene({ context: { deps } }, level: LevelView): void {
      void deps.scenery.showRoom(level);
      deps.scenery.lookAhead(level);
    },
    fadeIn: ({ context }) => context.deps.scenery.fadeIn(),
    askForTable: sendTo(theApp, ({ context }) => ({ type: 'needTable', tableId: context.deps.games.tableId() })),
    explain: sendTo(theApp, { type: 'notify', notice: STRANDED }),
    stopExplaining: sendTo(theApp, { type: 'dismiss', notice: STRANDED }),
  },
  actors: {
    match: matchMachine,
    followHall,
    findPlace: fromPromise<void, LevelDeps>(async ({ input }) =>
      input.games.open(input.offer?.request.type === 'newMatch'),
    ),
    showRoom: fromPromise<unknown, LevelDeps>(({ input }) => input.scenery.showRoom(input.games.view())),
    fetchTable: fromPromise<unknown, LevelDeps>(({ input }) =>
      input.scenery.fetchTable(input.games.tableId(), input.games.view()),
    ),
    fadeOut: fromPromise<void, LevelDeps>(({ input }) => input.scenery.fadeOut()),
  },
}).createMachine({
  id: 'level',
  context: ({ input }) => ({ deps: input }),
  on: { leave: '.left' },
  initial: 'waiting',
  states: {
    waiting: { id: 'waiting', on: { takeTable: { target: 'atTable', actions: 'noteOffer' } } },
    atTable: {
      on: { releaseTable: 'waiting' },
      initial: 'findingPlace',
      states: {
        findingPlace: {
          invoke: {
            src: 'findPlace',
            input: ({ context }) => context.deps,
            // Another tab may have played on, or a backup been restored.
            onDone: [{ guard: 'isAtWrongTable', target: 'changingTable' }, 'changingRoom'],
          },
        },
        changingRoom: {
          invoke: { src: 'showRoom', input: ({ context }) => context.deps, onDone: 'seated' },
          after: { [ROOM_PATIENCE_MS]: 'seated' },
        },
        seated: {
          on: { opened: { actions: 'fadeIn' }, pageShown: { actions: forwardTo('match') } },
          initial: 'choosing',
          states: {
            choosing: { always: [{ guard: 'isAtHall', target: 'between' }, 'playing'] },
            between: {
              invoke: { id: 'match', src: 'match', input: ({ context }) => hallInput(context.deps) },
              initial: 'dealing',
              states: {
                dealing: { on: { opened: { target: 'open', actions: 'fadeIn' } } },
                open: {
                  invoke: {
                    src: 'followHall',
                    input: ({ context, event }) => ({ game: (event as Opened).deps, games: context.deps.games }),
                  },
                  on: {
                    shown: { actions: { type: 'setScene', params: ({ event }) => event.deps } },
                    sat: '#changingTable',
                  },
                },
              },
            },
            playing: {
              invoke: {
                id: 'match',
                src: 'match',
                input: ({ context, self }) =>
                  matchInput(context.deps, {
                    getUp: () => self.send({ type: 'getUp' }),
                    leave: () => self.send({ type: 'leave' }),
                  }),
              },
              on: { getUp: { guard: 'isPresent', target: '#changingTable', actions: 'getUp' } },
            },
          },
        },
        // The old table stays on screen until the new one has been downloaded.
        changingTable: {
          id: 'changingTable',
          initial: 'fetching',
          states: {
            fetching: {
              invoke: {
                src: 'fetchTable',
                input: ({ context }) => context.deps,
                onDone: 'fading',
                onError: 'stranded',
              },
            },
            fading: {
              invoke: {
                src: 'fadeOut',
                input: ({ context }) => context.deps,
                onDone: { target: '#waiting', actions: 'askForTable' },
              },
            },
            stranded: { entry: ['fadeIn', 'explain'], exit: 'stopExplaining' },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});
