import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createClock } from '../../../src/play/clock.ts';
import { createEngine } from '../../../src/sound/engine.ts';
import { sound } from '../../../src/sound/sound.ts';
import { createSpeakers } from '../../../src/sound/speakers.ts';

vi.mock('../../../src/sound/engine.ts', () => ({ createEngine: vi.fn() }));

const PREFERENCES = { sound: true, musicVolume: 100, effectsVolume: 100 };
const SOUNDS = {
  musicFor: ({ danger }) => ({ theme: 'boss', danger }),
  cuesFor: (effect) => [{ effect, vibration: effect === 'thud' ? 'heavy' : undefined }],
};
const TABLE = { loadSounds: async () => SOUNDS };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { vibrate: vi.fn(), userActivation: { hasBeenActive: true } });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

async function listen(first = {}) {
  const engine = { context: {}, play: vi.fn(), hush: vi.fn(), setMusic: vi.fn(), setVolumes: vi.fn() };
  createEngine.mockResolvedValue(engine);
  const audio = Object.assign(new EventTarget(), {
    state: 'running',
    resume: async () => Object.assign(audio, { state: 'running' }).dispatchEvent(new Event('statechange')),
    suspend: async () => Object.assign(audio, { state: 'suspended' }),
  });
  const clock = createClock();
  const speakers = createSpeakers(clock, () => audio);
  let wishes = { preferences: PREFERENCES, table: TABLE, viewState: { danger: 0 }, canVibrate: true };
  async function wish(changes, news) {
    wishes = { ...wishes, ...changes };
    speakers.set(wishes, news);
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(200);
  }
  await wish(first);
  return { engine, audio, clock, speakers, wish, played: () => engine.play.mock.calls.map(([effect]) => effect) };
}

test('the table’s view state chooses the music, and its news the effects', async () => {
  const { engine, wish, played } = await listen();
  await wish({ viewState: { danger: 0.7 } }, ['deal', 'chip']);
  expect(engine.setMusic).toHaveBeenLastCalledWith({ theme: 'boss', danger: 0.7 });
  expect(played()).toEqual(['deal', 'chip']);
});

test.each([
  ['a host’s mute', { isMuted: true }, { isMuted: false }],
  ['a pause', { isPaused: true }, { isPaused: false }],
  ['the Sound switch', { preferences: { ...PREFERENCES, sound: false } }, { preferences: PREFERENCES }],
])('%s silences everything and stops all work, until it is lifted', async (_, silence, lift) => {
  const { engine, audio, wish, played } = await listen();
  await wish(silence, ['deal']);
  expect(engine.setVolumes).toHaveBeenLastCalledWith({ music: 0, effects: 0 });
  expect([audio.state, engine.context.clockSource, played()]).toEqual(['suspended', 'offline', []]);
  await wish(lift);
  sound.play('chip');
  expect(engine.setVolumes).toHaveBeenLastCalledWith({ music: 1, effects: 1 });
  expect([audio.state, engine.context.clockSource, played()]).toEqual(['running', 'timeout', ['chip']]);
});

test('a muted game does not load the engine until it is unmuted', async () => {
  const { wish } = await listen({ isMuted: true });
  expect(createEngine).not.toHaveBeenCalled();
  await wish({ isMuted: false });
  expect(createEngine).toHaveBeenCalledOnce();
});

test('a delayed sound follows the game’s speed, waits while it is held, and moves up when it is hurried', async () => {
  const { engine, clock, speakers, played } = await listen();
  clock.setSpeed('fast');
  clock.after(2000, () => {});
  sound.hush(3000);
  for (const [effect, delay] of Object.entries({ lift: 400, cock: 1200, shot: 2100 })) sound.play(effect, { delay });
  const release = clock.hold();
  await vi.advanceTimersByTimeAsync(5000);
  expect(played()).toEqual([]);
  release();
  await vi.advanceTimersByTimeAsync(200);
  expect(played()).toEqual(['lift']);
  clock.hurry();
  speakers.skip();
  expect(played()).toEqual(['lift', 'shot']);
  expect(engine.play.mock.lastCall[1].delay).toBe(50);
  expect(engine.hush).toHaveBeenLastCalledWith(0.5);
});

test('a hit is felt even without sound, but not with reduced motion or in a pause', async () => {
  const { wish } = await listen({ preferences: { ...PREFERENCES, sound: false } });
  for (const changes of [{}, { canVibrate: false }, { canVibrate: true, isPaused: true }]) {
    await wish(changes, ['deal', 'thud']);
    expect(navigator.vibrate).toHaveBeenCalledOnce();
  }
});
