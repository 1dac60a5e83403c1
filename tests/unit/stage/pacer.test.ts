import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPacer, watchInput } from '../../../src/stage/pacer.ts';

const DISPLAY_MS = 20;

/** A display that refreshes on a steady beat, whenever a frame is asked for. */
function useDisplay(refreshMs) {
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    const time = (Math.floor(performance.now() / refreshMs + 1e-6) + 1) * refreshMs;
    setTimeout(callback, Math.ceil(time - performance.now()), time);
  });
}

beforeEach(() => {
  vi.useFakeTimers();
  useDisplay(DISPLAY_MS);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function start(demand, costMs = 1) {
  const draw = vi.fn(() => demand);
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const pacer = createPacer({ draw, finished: () => new Promise((done) => setTimeout(done, costMs)) }, watchInput());
  pacer.requestFrame();
  async function framesIn(ms) {
    draw.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return draw.mock.calls.length;
  }
  return { pacer, page, draw, framesIn };
}

test('a still picture is drawn once, however often it is asked for', async () => {
  const { pacer, framesIn } = start('still');
  pacer.requestFrame();
  expect(await framesIn(5000)).toBe(1);
});

test('an animation gets every frame, whatever it costs', async () => {
  expect(await start('animating', 200).framesIn(1000)).toBe(1000 / DISPLAY_MS);
});

test.each([60, 90, 120, 240])(
  'ambient motion gets 30 frames a second at %i Hz, 10 once left alone, and 4 after a minute',
  async (hertz) => {
    useDisplay(1000 / hertz);
    const { page, framesIn } = start('ambient');
    const rate = async (seconds) => (await framesIn(seconds * 1000)) / seconds;
    expect(await rate(29)).toBeCloseTo(30, 1);
    await rate(1);
    expect(await rate(30)).toBeCloseTo(10, 1);
    await rate(1);
    // At 90 Hz a quarter of a second is rounded up to a whole refresh.
    expect(await rate(30)).toBeCloseTo(hertz / Math.ceil(hertz / 4), 1);
    page.dispatchEvent(new Event('pointermove'));
    await rate(1);
    expect(await rate(28)).toBeCloseTo(30, 1);
  },
);

test.each([50, 75, 144, 165])('ambient motion stays under 30 frames a second at %i Hz', async (hertz) => {
  useDisplay(1000 / hertz);
  const frames = await start('ambient').framesIn(10_000);
  expect(frames).toBeLessThanOrEqual(300);
  expect(frames).toBeGreaterThanOrEqual(250);
});

test.each(['animating', 'touring'])('a picture that is %s keeps the full rate without input', async (demand) => {
  const { framesIn } = start(demand);
  await framesIn(60_000);
  expect(await framesIn(1000)).toBe(1000 / DISPLAY_MS);
});

test.each(['ambient', 'touring'])('%s motion leaves a slow device mostly idle, and never stops', async (demand) => {
  const busyShare = ((await start(demand, 100).framesIn(10_000)) * 100) / 10_000;
  expect(busyShare).toBeGreaterThan(0.1);
  expect(busyShare).toBeLessThan(0.5);
});

test('a game that plays itself is taken to be watched, until it stops', async () => {
  const { draw, framesIn } = start('ambient');
  await framesIn(90_000);
  draw.mockReturnValueOnce('animating');
  await framesIn(1000);
  expect(await framesIn(8000)).toBe(80);
  await framesIn(2000);
  expect(await framesIn(8000)).toBeLessThanOrEqual(32);
});

test('a slow device draws for a tenth of the time once the player is away, and a tour is not slowed', async () => {
  const busyShareOnceAway = async (demand) => {
    const { framesIn } = start(demand, 50);
    await framesIn(61_000);
    return ((await framesIn(20_000)) * 50) / 20_000;
  };
  expect(await busyShareOnceAway('ambient')).toBeCloseTo(0.1, 1);
  expect(await busyShareOnceAway('touring')).toBeGreaterThan(0.35);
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
