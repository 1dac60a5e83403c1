import { onTestFinished } from 'vitest';
import { assign, createActor, fromCallback, setup } from 'xstate';
import { recordedHistory } from '../../../src/inspector/history.ts';
import { createRecorder } from '../../../src/play/recorder.ts';

/** A machine that is no table's, with one of everything that a chart can hold. */
export const lift = setup({
  guards: { isLight: ({ event }) => event.kilos < 500, isTop: ({ context }) => context.floor === 2 },
  actions: {
    climb: assign({ floor: ({ context }) => context.floor + 1 }),
    snap: assign(() => {
      throw new RangeError('the cable holds 9 tonnes\n    at most');
    }),
  },
  // An animation that never ends.
  actors: { motor: fromCallback(() => undefined) },
}).createMachine({
  id: 'lift',
  context: { floor: 0 },
  type: 'parallel',
  on: { cut: { actions: 'snap' } },
  states: {
    car: {
      initial: 'idle',
      states: {
        idle: { on: { board: { guard: 'isLight', target: 'moving' } } },
        moving: {
          invoke: { src: 'motor', input: { ms: 800 } },
          on: { arrive: { target: 'landed', actions: 'climb' } },
        },
        landed: { always: [{ guard: 'isTop', target: 'parked' }, { target: 'idle' }] },
        parked: { type: 'final' },
      },
    },
    lamp: { initial: 'lit', states: { lit: { after: { 600000: 'dark' } }, dark: { entry: () => undefined } } },
  },
});

export function ride(...events) {
  const time = { now: 0, held: false };
  const clock = { now: () => time.now, stretch: (ms) => ms, isHeld: () => time.held };
  const { steps, inspect } = createRecorder(clock);
  const actor = createActor(lift, { inspect }).start();
  onTestFinished(() => void actor.stop());
  for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
  const history = recordedHistory(lift, steps);
  const running = { actor, steps, clock, examples: () => [BOARD, { type: 'board', kilos: 900 }] };
  return { actor, steps, time, history, track: { role: 'game', history, running } };
}

export const BOARD = { type: 'board', kilos: 70 };
