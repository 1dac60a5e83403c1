import { type ActorRefFrom, assign, fromCallback, sendTo, setup } from 'xstate';
import type { TourCamera } from '../../rooms/tour/camera.ts';

const TOUR_MS = { stop: 7000, seat: 20_000 } as const;

export interface TourInput {
  /** Of whichever room is on show. */
  stopCount(): number;
  takeCamera(stopMs: number): TourCamera;
}

type MoveTo = { readonly type: 'moveTo'; readonly stop: number };

/** Visits each of the room's stops, then the player's seat, and goes round again. It keeps real time at any speed. */
export const tourMachine = setup({
  types: {} as { input: TourInput; context: { stop: number; deps: TourInput } },
  guards: { isPastLastStop: ({ context }) => context.stop >= context.deps.stopCount() },
  actions: {
    nextStop: assign({ stop: ({ context }) => context.stop + 1 }),
    firstStop: assign({ stop: 0 }),
    moveCamera: sendTo('camera', ({ context: { stop } }): MoveTo => ({ type: 'moveTo', stop })),
  },
  actors: {
    camera: fromCallback<MoveTo, TourInput>(({ input, receive }) => {
      const camera = input.takeCamera(TOUR_MS.stop);
      receive(({ stop }) => camera.moveTo(stop));
      return camera.release;
    }),
  },
}).createMachine({
  id: 'tour',
  context: ({ input }) => ({ stop: 0, deps: input }),
  invoke: { id: 'camera', src: 'camera', input: ({ context }) => context.deps },
  initial: 'atStop',
  states: {
    atStop: {
      always: { guard: 'isPastLastStop', target: 'inSeat' },
      after: { [TOUR_MS.stop]: { target: 'atStop', reenter: true, actions: ['nextStop', 'moveCamera'] } },
    },
    inSeat: { after: { [TOUR_MS.seat]: { target: 'atStop', actions: ['firstStop', 'moveCamera'] } } },
  },
});

export type TourActor = ActorRefFrom<typeof tourMachine>;
