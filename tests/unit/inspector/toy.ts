import { onTestFinished } from 'vitest';
import { assign, createActor, fromCallback, fromPromise, sendTo, setup, spawnChild, stopChild, waitFor } from 'xstate';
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
          invoke: { id: 'pause', src: 'motor', input: { ms: 800 } },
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
  const recorder = createRecorder(clock);
  const actor = createActor(lift, { id: 'table', inspect: recorder.inspect }).start();
  const steps = recorder.stepsOf(actor);
  onTestFinished(() => void actor.stop());
  for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
  const history = recordedHistory(lift, steps);
  const running = { actor, recorder, clock, examples: () => [BOARD, { type: 'board', kilos: 900 }] };
  return { actor, steps, time, history, track: { history, running } };
}

export const BOARD = { type: 'board', kilos: 70 };

const shift = setup({ actors: { lift, lookUp: fromPromise(async () => ({ code: 'sesame' })) } }).createMachine({
  id: 'shift',
  context: ({ input }) => ({ rides: 0, deps: input }),
  initial: 'opening',
  states: {
    opening: { invoke: { src: 'lookUp', onDone: 'working' } },
    working: {
      entry: spawnChild('lift', { id: 'table' }),
      on: {
        call: { actions: [sendTo('table', BOARD), assign({ rides: ({ context }) => context.rides + 1 })] },
        replace: { target: 'working', reenter: true, actions: stopChild('table') },
        finish: 'over',
      },
    },
    over: { type: 'final' },
  },
  output: { code: 'sesame' },
});

const building = setup({ actors: { shift } }).createMachine({
  id: 'app',
  initial: 'open',
  states: {
    open: { invoke: { id: 'shift', src: 'shift', input: { code: 'sesame' }, onDone: 'shut' } },
    shut: { on: { reopen: 'open' } },
  },
});

/** A system in the shape of the app's: a root, a mode with `deps`, and a table. "sesame" must never be recorded. */
export async function openBuilding() {
  const recorder = createRecorder({ now: () => 0 });
  const app = createActor(building, { inspect: recorder.inspect }).start();
  onTestFinished(() => void app.stop());
  const mode = app.getSnapshot().children.shift;
  await waitFor(mode, (snapshot) => snapshot.matches('working'));
  return { recorder, app, mode, table: () => mode.getSnapshot().children.table };
}
