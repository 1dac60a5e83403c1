import { and, assign, type EventObject, fromCallback, not, sendTo, setup, stateIn } from 'xstate';
import type { Clock } from '../../play/clock.ts';
import { at } from '../../play/lists.ts';
import type { Stages } from '../../play/replay.ts';
import type { GameTypes } from '../../play/rules.ts';
import { type MatchInput, matchMachine, until } from '../match.ts';
import { type Opened, type OpenedGame, required } from '../mode.ts';

/** Between one move and the next, while it plays by itself. */
const BETWEEN_MOVES_MS = 1100;

export type PlaybackEvent =
  { readonly type: 'play' | 'pause' | 'next' } | { readonly type: 'seek'; readonly to: number };

/** What a replay's buttons see. */
export interface Playback {
  /** How many moves have been made. */
  readonly position: number;
  readonly length: number;
  readonly isPlaying: boolean;
  send(event: PlaybackEvent): void;
}

export interface PlaybackInput {
  readonly stages: Stages<GameTypes>;
  readonly position: number;
  readonly playsAtOnce: boolean;
  matchAt(position: number, playback: () => Playback): MatchInput;
  readonly clock: Clock;
}

interface PlaybackContext {
  readonly position: number;
  readonly length: number;
  readonly deps: PlaybackInput & { readonly game?: OpenedGame };
}

const IS_PLAYING = stateIn('#playing');
const ACT = { guard: 'hasNextMove', target: 'acting' } as const;

/** Shows a recorded match on its table's own statechart, by sending it one move at a time. */
export const playbackMachine = setup({
  types: {} as {
    input: PlaybackInput;
    context: PlaybackContext;
    events: PlaybackEvent | Opened | { type: 'reached' | 'pauseOver' };
  },
  guards: { hasNextMove: ({ context }) => context.position < context.length },
  actions: {
    noteGame: assign(({ context, event }) => ({ deps: { ...context.deps, game: (event as Opened).deps } })),
    setPosition: assign((_, position: number) => ({ position })),
    sendMove: sendTo(
      ({ context }) => required(context.deps.game?.actor),
      ({ context: { deps, position, length } }) => at(at(deps.stages, length).moves, position),
    ),
    countMove: assign({ position: ({ context }) => context.position + 1 }),
  },
  actors: {
    match: matchMachine,
    until,
    pause: fromCallback<EventObject, { ms: number; clock: Clock }>(({ input, sendBack }) =>
      input.clock.after(input.ms, () => sendBack({ type: 'pauseOver' })),
    ),
  },
}).createMachine({
  id: 'playback',
  type: 'parallel',
  context: ({ input }) => ({ position: input.position, length: input.stages.length - 1, deps: input }),
  states: {
    transport: {
      initial: 'starting',
      states: {
        starting: { always: [{ guard: ({ context }) => context.deps.playsAtOnce, target: 'playing' }, 'paused'] },
        paused: { on: { play: 'playing' } },
        playing: {
          id: 'playing',
          tags: 'playing',
          on: { pause: 'paused', next: 'paused', seek: 'paused' },
          always: { guard: and([not('hasNextMove'), stateIn('#resting')]), target: 'paused' },
        },
      },
    },
    table: {
      initial: 'showing',
      states: {
        // A jump enters this state anew, and so starts a match at that position.
        showing: {
          invoke: {
            id: 'match',
            src: 'match',
            input: ({ context, self }) =>
              context.deps.matchAt(context.position, () => {
                const snapshot = self.getSnapshot();
                return { ...snapshot.context, isPlaying: snapshot.hasTag('playing'), send: self.send };
              }),
          },
          on: {
            seek: {
              target: 'showing',
              reenter: true,
              actions: { type: 'setPosition', params: ({ event }) => event.to },
            },
            next: { guard: stateIn('#acting'), target: 'showing.skipping', reenter: true },
          },
          initial: 'opening',
          states: {
            opening: { exit: 'noteGame', on: { opened: 'resting' } },
            skipping: { exit: 'noteGame', on: { opened: [ACT, 'resting'] } },
            resting: {
              id: 'resting',
              on: { next: ACT },
              always: { guard: and([IS_PLAYING, 'hasNextMove']), target: 'betweenMoves' },
            },
            betweenMoves: {
              invoke: { src: 'pause', input: ({ context }) => ({ ms: BETWEEN_MOVES_MS, clock: context.deps.clock }) },
              on: { pauseOver: ACT, next: ACT },
              always: { guard: not(IS_PLAYING), target: 'resting' },
            },
            acting: {
              id: 'acting',
              entry: ['sendMove', 'countMove'],
              invoke: {
                src: 'until',
                input: ({ context }) => ({ game: context.deps.game, tags: ['awaitingMove', 'over'] }),
              },
              on: { reached: 'resting' },
            },
          },
        },
      },
    },
  },
});
