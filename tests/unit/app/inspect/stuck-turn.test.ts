import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { diagnose } from '../../../../src/inspector/diagnosis.ts';
import { TABLES } from '../../../../src/tables/headless.ts';
import { parlour } from '../parlour.ts';

// A parlour holds its clock as it is made. These tests need time to pass.
const clocks = vi.hoisted(() => ({}));
vi.mock('../../../../src/play/clock.ts', async (original) => {
  const real = await original();
  function createClock() {
    const clock = real.createClock();
    function hold() {
      const release = clock.hold();
      clocks.releaseFirstHold ??= release;
      return release;
    }
    return { ...clock, hold };
  }
  return { ...real, createClock };
});

/** A game in a pause whose timer has been lost, five seconds on. */
async function stuckAt(table) {
  clocks.releaseFirstHold = undefined;
  const room = await parlour(table);
  while (room.viewState().moves.length > 0) await room.step();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  clocks.releaseFirstHold();
  vi.clearAllTimers();
  vi.advanceTimersByTime(5000);
  return room;
}

describe.for(TABLES)('a stuck turn at $id', (table) => {
  test.for([
    ['opening the inspector from the menu', ({ app }) => ['menu', 'inspect'].map((type) => app.send({ type }))],
    ['visiting a step', ({ subject }) => [0, undefined].map((step) => subject.visit(step))],
    ['pausing', ({ subject }) => [true, false].map((paused) => subject.setPaused(paused))],
    ['revealing secrets', ({ subject }) => subject.setRevealed(true)],
  ])('is still stuck after %s, until Step', async ([, look]) => {
    const room = await stuckAt(table);
    const { subject, history } = room;
    const length = history().length();
    await look(room);
    vi.advanceTimersByTime(5000);
    expect([diagnose(subject.situation().game).verdict, history().length()]).toEqual(['stuck', length]);
    expect(JSON.parse(room.exported()).data.summary).toMatch(/^stuck in .*overdue/);
    await subject.step();
    expect([history().step(length).event, history().length()]).toEqual([{ type: 'pauseOver' }, length + 1]);
  });

  test.for([false, true])('goes on when sent pauseOver (secrets revealed: %s)', async (isRevealed) => {
    const { subject, history } = await stuckAt(table);
    const length = history().length();
    await subject.setRevealed(isRevealed);
    await subject.send('game', { type: 'pauseOver' });
    expect(history().step(length)).toMatchObject({ event: { type: 'pauseOver' }, ignored: undefined });
  });
});
