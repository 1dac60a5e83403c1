import { expect, onTestFinished, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { TOUR_MS, tourMachine } from '../../../src/modes/demo/tour.ts';

/** A tour of a room with this many stops, or of one whose stops are still being chosen. */
function touring(count) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [visited, announced] = [[], []];
  let onChange = () => {};
  const input = {
    stopCount: () => count,
    announce: (stop) => announced.push(stop),
    takeCamera(listener) {
      onChange = listener;
      return { moveTo: (stop) => visited.push(stop), release() {} };
    },
  };
  const actor = createActor(tourMachine, { input }).start();
  function changeStops(next) {
    count = next;
    onChange();
  }
  return { visited, announced, changeStops, step: (...types) => types.map((type) => actor.send({ type })) };
}

test('it visits each stop and then the seat, and announces only the stops', () => {
  const { visited, announced } = touring(2);
  vi.advanceTimersByTime(2 * TOUR_MS.stop + TOUR_MS.seat);
  expect(visited).toEqual([0, 1, 2, 0]);
  expect(announced).toEqual([0, 1, 0]);
});

test('Next and Previous go round the stops, and give time to look', () => {
  const { visited, step } = touring(3);
  step('previous', 'next', 'next');
  vi.advanceTimersByTime(TOUR_MS.byHand - 1);
  expect(visited).toEqual([0, 2, 0, 1]);
  vi.advanceTimersByTime(1 + TOUR_MS.stop);
  expect(visited.slice(4), 'it goes on at its own pace, to the seat').toEqual([2, 3]);
  step('previous');
  expect(visited.at(-1)).toBe(2);
});

test('it waits for the stops to be chosen, and starts again in another room', () => {
  const { visited, step, changeStops } = touring(undefined);
  step('next');
  vi.advanceTimersByTime(TOUR_MS.seat);
  expect(visited).toEqual([]);
  changeStops(4);
  step('next');
  changeStops(2);
  expect(visited).toEqual([0, 1, 0]);
});
