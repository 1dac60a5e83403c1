import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createClock } from '../../../src/play/clock.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it.each([
  ['slow', 1600],
  ['normal', 1000],
  ['fast', 500],
  ['instant', 0],
])('at %s speed a second lasts %i ms', (speed, lasts) => {
  const clock = createClock(speed);
  let firedAt = null;
  clock.after(1000, () => {
    firedAt = clock.now();
  });
  vi.runAllTimers();
  expect(firedAt).toBe(lasts);
});

it('stands still until every hold is released', () => {
  const clock = createClock();
  const done = vi.fn();
  clock.after(1000, done);
  vi.advanceTimersByTime(400);
  const releases = [clock.hold(), clock.hold()];
  releases[0]();
  releases[0]();
  vi.advanceTimersByTime(5000);
  expect(clock.now()).toBe(400);
  releases[1]();
  vi.advanceTimersByTime(599);
  expect(done).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(done).toHaveBeenCalledOnce();
});

it('adds a hold that is shorter than a pause to that pause', () => {
  const clock = createClock();
  const done = vi.fn();
  clock.after(1000, done);
  const release = clock.hold();
  vi.advanceTimersByTime(300);
  release();
  vi.advanceTimersByTime(999);
  expect(done).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(done).toHaveBeenCalledOnce();
});

it('hurries one pause at a time, soonest first, and skips a cancelled one', () => {
  const clock = createClock();
  const fired = [];
  clock.after(900, () => fired.push('late'));
  clock.after(100, () => fired.push('cancelled'))();
  clock.after(300, () => fired.push('soon'));
  clock.hurry();
  expect([fired, clock.now()]).toEqual([['soon'], 300]);
  expect([clock.hurry(), clock.hurry(), fired]).toEqual([true, false, ['soon', 'late']]);
});
