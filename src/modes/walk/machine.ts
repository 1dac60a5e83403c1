import { type ActorRefFrom, assign, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import { FileProblem } from '../../play/file-problem.ts';
import type { Walk, WalkReport } from '../../rooms/walk/contract.ts';
import { errorIn, theApp } from '../mode.ts';

export interface WalkInput {
  readonly walk: Walk;
  /** A level has moved play to another table. */
  readonly isLed?: boolean;
}

type WalkEvent = WalkReport | { readonly type: 'sit' | 'leave' };

const AT_ONCE = { target: '#sitting', actions: 'skipToTable' } as const;

/** A visit on foot, from getting up to sitting down. The walker's every step is kept out of it. */
export const walkMachine = setup({
  types: {} as { input: WalkInput; context: { deps: Walk; hasMoved: boolean; isLed: boolean }; events: WalkEvent },
  guards: { hasNoFloor: ({ event }) => errorIn(event) instanceof FileProblem },
  actions: {
    skipToTable: ({ context }) => context.deps.skipToTable(),
    lookAround: ({ context }) => context.deps.lookAround(),
    noteMove: assign({ hasMoved: true }),
    explain: enqueueActions(({ event, system, enqueue }) =>
      enqueue.sendTo(theApp({ system }), { type: 'notify', notice: { text: (errorIn(event) as Error).message } }),
    ),
  },
  actors: {
    camera: fromCallback<WalkEvent, Walk>(({ input, sendBack }) => input.takeCamera(sendBack)),
    controls: fromCallback<WalkEvent, Walk>(({ input }) => input.takeControls()),
    findFloor: fromPromise<void, Walk>(({ input, signal }) => input.findFloor(signal)),
    rise: fromPromise<void, Walk>(({ input }) => input.rise()),
    sit: fromPromise<void, Walk>(({ input }) => input.sit()),
  },
}).createMachine({
  id: 'walk',
  context: ({ input }) => ({ deps: input.walk, hasMoved: false, isLed: !!input.isLed }),
  invoke: { src: 'camera', input: ({ context }) => context.deps },
  on: { leave: '.seated', roomChanged: '.findingFloor' },
  initial: 'findingFloor',
  states: {
    findingFloor: {
      invoke: {
        src: 'findFloor',
        input: ({ context }) => context.deps,
        onDone: 'up',
        onError: { guard: 'hasNoFloor', target: 'seated', actions: 'explain' },
      },
      on: { sit: 'seated' },
    },
    up: {
      invoke: { src: 'controls', input: ({ context }) => context.deps },
      on: { sit: AT_ONCE, moved: { actions: 'noteMove' } },
      initial: 'rising',
      states: {
        rising: {
          invoke: {
            src: 'rise',
            input: ({ context }) => context.deps,
            onDone: { target: 'away', actions: 'lookAround' },
          },
        },
        away: { tags: 'onFoot', on: { cameNear: 'near' } },
        near: { tags: ['onFoot', 'near'], on: { wentAway: 'away', sit: '#sitting', confirmed: '#sitting' } },
      },
    },
    sitting: {
      id: 'sitting',
      tags: 'sitting',
      invoke: { src: 'sit', input: ({ context }) => context.deps, onDone: 'seated' },
      // Sitting at another of a room's tables arranges the room anew.
      on: { roomChanged: {} },
    },
    seated: { type: 'final' },
  },
});

export type WalkActor = ActorRefFrom<typeof walkMachine>;
