import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { MAX_MESSAGES, MAX_OTHER_STEPS } from '../../../src/play/recorder.ts';
import { openBuilding } from './toy.ts';

const name = (actor) => actor?.path.split('/').at(-1) ?? '';
const pathsRunning = (recorder) => [...recorder.running].map((actor) => recorder.recordingOf(actor).info.path);

test('messages are logged in order, with their senders, and with each start and stop', async () => {
  const { recorder, mode } = await openBuilding();
  mode.send({ type: 'call' });
  expect(pathsRunning(recorder)).toEqual(['app', 'app/shift', 'app/shift/table', 'app/shift/table/pause']);
  mode.send({ type: 'finish' });
  expect(recorder.messages.map(({ from, to, event }) => `${name(from)} > ${name(to)} ${event.type}`)).toEqual([
    ' > app xstate.init',
    'app > shift xstate.init',
    'shift > lookUp xstate.init',
    'lookUp > shift xstate.done.actor.0.shift.opening',
    'shift > table xstate.init',
    ' > shift call',
    'shift > table board',
    'table > pause xstate.init',
    ' > shift finish',
    ' > pause xstate.stop',
    ' > table xstate.stop',
    'shift > app xstate.done.actor.shift',
  ]);
  expect(pathsRunning(recorder)).toEqual(['app']);
  expect([...recorder.stopped.keys()]).toEqual(['app/shift']);
});

test('each machine has its own steps, without deps, inputs or outputs', async () => {
  const { recorder, app, mode, table } = await openBuilding();
  mode.send({ type: 'call', floor: 2, deps: { code: 'sesame' } });
  expect(recorder.stepsOf(table()).map(({ snapshot }) => snapshot.value.car)).toEqual(['idle', 'moving']);
  expect(recorder.stepsOf(mode).at(-1)).toMatchObject({
    message: { event: { type: 'call', floor: 2 } },
    snapshot: { context: { rides: 1 } },
  });
  mode.send({ type: 'finish' });
  const steps = [app, mode].flatMap(recorder.stepsOf).map(({ message, snapshot }) => [message, snapshot]);
  expect(JSON.stringify([steps, recorder.messages])).not.toContain('sesame');
});

test('a crash is the last step of the machine that threw, and of each that it brings down', async () => {
  const { recorder, app, mode, table } = await openBuilding();
  const actors = [table(), mode, app];
  table().send({ type: 'cut' });
  expect(actors.map((actor) => recorder.stepsOf(actor).at(-1).snapshot.status)).toEqual(['error', 'error', 'error']);
  expect(pathsRunning(recorder)).toEqual([]);
});

test('only the newest steps and messages are kept', async () => {
  const { recorder, mode } = await openBuilding();
  for (let number = 0; number < MAX_MESSAGES + 5; number++) mode.send({ type: 'knock', number });
  expect([recorder.stepsOf(mode).length, recorder.messages.length]).toEqual([MAX_OTHER_STEPS, MAX_MESSAGES]);
  expect(recorder.messages[0].event.number).toBe(5);
});

test('the steps of a game that has been replaced are freed', async () => {
  const { recorder, mode, table } = await openBuilding();
  mode.send({ type: 'call' });
  const steps = new WeakRef(recorder.stepsOf(table()));
  mode.send({ type: 'replace' });
  // A WeakRef holds its target until the current task ends.
  await new Promise(setImmediate);
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(steps.deref()).toBeUndefined();
  expect(recorder.stepsOf(table())).toHaveLength(1);
});
