import { assign, fromPromise, setup } from 'xstate';
import { matchMachine } from '../match.ts';
import { type ModeEvent, offerIn, required, type TableOffer } from '../mode.ts';
import { NOTICES } from '../notices.ts';
import { playbackMachine } from './playback.ts';
import type { Reading, ReplayInput } from './recording.ts';

interface ReplayContext extends ReplayInput {
  readonly deps: Reading & { readonly offer?: TableOffer };
}

async function read({ link, from, deps }: ReplayContext, leave: () => void): Promise<Reading> {
  return (await import('./recording.ts')).readRecording(required(deps.offer).loaded.view, { link, from }, leave);
}

/** A shared match: watched move by move, or retried from one of its turns. Its output says why, if it could not be. */
export const replayMachine = setup({
  types: {} as { input: ReplayInput; output: Pick<Reading, 'refusal'>; context: ReplayContext; events: ModeEvent },
  guards: {
    isWatched: ({ context }) => !!context.deps.watch,
    isRetried: ({ context }) => !!context.deps.retry,
    isRefused: ({ context }) => context.deps.refusal !== undefined,
  },
  actions: {
    noteOffer: assign(({ context, event }) => ({ deps: { ...context.deps, offer: offerIn(event) } })),
    noteReading: assign(({ context }, reading: Reading) => ({ deps: { ...context.deps, ...reading } })),
  },
  actors: {
    match: matchMachine,
    playback: playbackMachine,
    read: fromPromise<Reading, Parameters<typeof read>>(({ input }) => read(...input)),
  },
}).createMachine({
  id: 'replay',
  context: ({ input }) => ({ ...input, deps: {} }),
  output: ({ context }) => ({ refusal: context.deps.refusal }),
  on: { leave: '.left' },
  initial: 'waiting',
  states: {
    waiting: { on: { takeTable: { target: 'atTable', actions: 'noteOffer' } } },
    atTable: {
      on: { releaseTable: 'waiting' },
      initial: 'choosing',
      states: {
        // A link is read once. Given the table a second time, as after a sandbox, a replay goes on from where it was.
        choosing: {
          always: [
            { guard: 'isWatched', target: 'watching' },
            { guard: 'isRetried', target: 'retrying' },
            { guard: 'isRefused', target: '#left' },
            'reading',
          ],
        },
        reading: {
          invoke: {
            src: 'read',
            input: ({ context, self }) => [context, () => self.send({ type: 'leave' })],
            onDone: { target: 'choosing', actions: { type: 'noteReading', params: ({ event }) => event.output } },
            onError: {
              target: 'choosing',
              actions: { type: 'noteReading', params: { refusal: NOTICES.notLoaded.text } },
            },
          },
        },
        watching: {
          invoke: {
            id: 'playback',
            src: 'playback',
            input: ({ context: { deps } }) => required(deps.watch)(required(deps.offer)),
          },
        },
        retrying: {
          on: { opened: {} },
          invoke: {
            id: 'match',
            src: 'match',
            input: ({ context: { deps } }) => required(deps.retry)(required(deps.offer)),
          },
        },
      },
    },
    left: { id: 'left', type: 'final' },
  },
});
