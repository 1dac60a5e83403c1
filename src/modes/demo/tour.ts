import { type ActorRefFrom, assign, fromCallback, sendTo, setup } from 'xstate';
import type { TourCamera } from '../../rooms/tour/camera.ts';

/** A visitor who steps `byHand` is given time to look. */
export const TOUR_MS = { stop: 7000, byHand: 30_000, seat: 20_000 } as const;

export interface TourInput {
  /** Of whichever room is on show. Undefined while its stops are being chosen. */
  stopCount(): number | undefined;
  /** `onChange` is for another room, and for stops that have been chosen. */
  takeCamera(onChange: () => void): TourCamera;
  /** It counts from 0. */
  announce?(stop: number): void;
}

interface TourContext {
  readonly stop: number;
  readonly stayMs: number;
  readonly deps: TourInput;
}

type TourEvent = { readonly type: 'next' | 'previous' | 'stopsChanged' };
type MoveTo = { readonly type: 'moveTo'; readonly stop: number; readonly ms: number };

/** By hand the stops go round, without the seat. */
function stepped({ stop, deps }: TourContext, step: number): number {
  const count = deps.stopCount() || 1;
  return stop + step < 0 ? count - 1 : stop + step < count ? stop + step : 0;
}

/** Visits each of the room's stops, then the player's seat, and goes round again. It keeps real time at any speed. */
export const tourMachine = setup({
  types: {} as { input: TourInput; context: TourContext; events: TourEvent },
  guards: {
    hasStops: ({ context }) => context.deps.stopCount() !== undefined,
    isPastLastStop: ({ context }) => context.stop >= (context.deps.stopCount() ?? 0),
  },
  actions: {
    firstStop: assign({ stop: 0, stayMs: TOUR_MS.stop }),
    nextStop: assign({ stop: ({ context }) => context.stop + 1, stayMs: TOUR_MS.stop }),
    stepByHand: assign({ stop: ({ context }, step: number) => stepped(context, step), stayMs: TOUR_MS.byHand }),
    moveCamera: sendTo('camera', ({ context: { stop, stayMs } }): MoveTo => ({ type: 'moveTo', stop, ms: stayMs })),
    announce: ({ context }) => context.deps.announce?.(context.stop),
  },
  delays: { stay: ({ context }) => context.stayMs },
  actors: {
    camera: fromCallback<MoveTo, TourInput>(({ input, receive, sendBack }) => {
      const camera = input.takeCamera(() => sendBack({ type: 'stopsChanged' }));
      receive(({ stop, ms }) => camera.moveTo(stop, ms));
      return camera.release;
    }),
  },
}).createMachine({
  id: 'tour',
  context: ({ input }) => ({ stop: 0, stayMs: TOUR_MS.stop, deps: input }),
  invoke: { id: 'camera', src: 'camera', input: ({ context }) => context.deps },
  on: { stopsChanged: { target: '.choosing', actions: 'firstStop' } },
  initial: 'choosing',
  states: {
    choosing: { always: { guard: 'hasStops', target: 'showing' } },
    showing: {
      on: {
        next: { target: '.leaving', actions: { type: 'stepByHand', params: 1 } },
        previous: { target: '.leaving', actions: { type: 'stepByHand', params: -1 } },
      },
      initial: 'leaving',
      states: {
        leaving: { entry: 'moveCamera', always: [{ guard: 'isPastLastStop', target: 'inSeat' }, 'atStop'] },
        atStop: { entry: 'announce', after: { stay: { target: 'leaving', actions: 'nextStop' } } },
        inSeat: { tags: 'seated', after: { [TOUR_MS.seat]: { target: 'leaving', actions: 'firstStop' } } },
      },
    },
  },
});

export type TourActor = ActorRefFrom<typeof tourMachine>;
