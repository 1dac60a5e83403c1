import { type ActorRefFrom, type EventObject, forwardTo, fromCallback, setup } from 'xstate';
import type { FreeCamera, FreeCameraListener } from '../rooms/free-camera.ts';

export interface FreeCameraInput {
  open(listener: FreeCameraListener): FreeCamera;
}

type FreeCameraEvent = { readonly type: 'toggleTopDown' | 'savePng' | 'lookedDown' | 'lookedAcross' | 'leave' };

/** The camera in the player's hands. */
export const freeCameraMachine = setup({
  types: {} as { input: FreeCameraInput; context: { deps: FreeCameraInput }; events: FreeCameraEvent },
  actors: {
    controls: fromCallback<EventObject, FreeCameraInput>(({ input, sendBack, receive }) => {
      const camera = input.open({
        onTilted: (isOverhead) => sendBack({ type: isOverhead ? 'lookedDown' : 'lookedAcross' }),
        onDone: () => sendBack({ type: 'leave' }),
      });
      receive(({ type }) => (type === 'savePng' ? camera.savePng() : camera.toggleOverhead()));
      return camera.close;
    }),
  },
}).createMachine({
  id: 'freeCamera',
  context: ({ input }) => ({ deps: input }),
  invoke: { id: 'controls', src: 'controls', input: ({ context }) => context.deps },
  on: {
    toggleTopDown: { actions: forwardTo('controls') },
    savePng: { actions: forwardTo('controls') },
    leave: '.left',
  },
  initial: 'orbiting',
  states: {
    orbiting: { on: { lookedDown: 'overhead' } },
    overhead: { tags: 'overhead', on: { lookedAcross: 'orbiting' } },
    left: { type: 'final' },
  },
});

export type FreeCameraActor = ActorRefFrom<typeof freeCameraMachine>;
