import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPacer } from '../../../src/stage/pacer.ts';

const DISPLAY_MS = 20;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, DISPLAY_MS));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function start(demand, costMs = 1) {
  const draw = vi.fn(() => demand);
  const pacer = createPacer({ draw, finished: () => new Promise((done) => setTimeout(done, costMs)) });
  pacer.requestFrame();
  async function framesIn(ms) {
    draw.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return draw.mock.calls.length;
  }
  return { pacer, framesIn };
}

test('a still picture is drawn once, however often it is asked for', async () => {
  const { pacer, framesIn } = start('still');
  pacer.requestFrame();
  expect(await framesIn(5000)).toBe(1);
});

test('an animation gets every frame, whatever it costs', async () => {
  expect(await start('animating', 200).framesIn(1000)).toBe(1000 / DISPLAY_MS);
});

test('ambient motion is smooth where frames are cheap', async () => {
  expect(await start('ambient').framesIn(1000)).toBeGreaterThan(0.85 * (1000 / DISPLAY_MS));
});

test('ambient motion leaves a slow device mostly idle, and never stops', async () => {
  const busyShare = ((await start('ambient', 100).framesIn(10_000)) * 100) / 10_000;
  expect(busyShare).toBeGreaterThan(0.1);
  expect(busyShare).toBeLessThan(0.5);
});

test('a request cuts a rest short, and starts no second loop', async () => {
  const { pacer, framesIn } = start('ambient', 100);
  const usual = await framesIn(10_000);
  for (let requests = 0; requests < 5; requests++) {
    pacer.requestFrame();
    expect(await framesIn(DISPLAY_MS)).toBe(1);
  }
  expect(await framesIn(10_000)).toBeLessThanOrEqual(usual);
});

test('nothing is drawn until every suspension is lifted', async () => {
  const { pacer, framesIn } = start('still');
  const [first, second] = [pacer.suspend(), pacer.suspend()];
  first();
  first();
  expect(await framesIn(1000)).toBe(0);
  second();
  expect(await framesIn(1000)).toBe(1);
});
