import { Matrix, Observable, Vector3 } from '@babylonjs/core/pure.js';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { sound } from '../../../src/sound/sound.ts';
import { stageTalk } from '../../../src/talk/staging.ts';
import { column, wordsOf } from '../../../src/ui/widget.ts';
import { measureWithRealFonts } from '../ui/fit.ts';
import { shapeFor } from '../ui/fit-shapes.ts';

measureWithRealFonts();
beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const SIZE = { width: 800, height: 800 };
const [HELLO, SHRUG] = [{ type: 'hello' }, { type: 'shrug' }];
const script = { name: 'Host', voice: {}, lines: { hello: ['Good evening.'], shrug: ['(A shrug.)'] } };

async function staged(scriptOf = async () => script) {
  const murmur = vi.spyOn(sound, 'murmur').mockImplementation(() => {});
  const frames = new Observable();
  const camera = { matrix: Matrix.Identity() };
  const talk = {
    scriptOf,
    speakerOf: () => 'host',
    promptsOf: ({ events }) => events.map(({ type }, at) => ({ at, occasions: [type] })),
    eagerness: { hello: 1, shrug: 1 },
    delayOf: () => 300,
    movesOn: () => false,
    isHushed: ({ tags }) => tags.includes('aiming'),
  };
  const kit = {
    redraw: vi.fn(() => bubble()),
    after: (ms, action) => setTimeout(action, ms),
    figure: { anchors: { head: { position: new Vector3(0, 0.6, 0) } }, speaking: vi.fn() },
    stage: {
      scene: { getEngine: () => ({ onEndFrameObservable: frames }), getTransformMatrix: () => camera.matrix },
      table: { getWorldMatrix: Matrix.Identity },
      viewport: () => ({ ...SIZE, safeArea: { left: 0, top: 0 } }),
      isCalm: () => false,
      requestFrame() {},
    },
  };
  const staging = stageTalk(talk, kit);
  let viewState = { tags: [] };
  const bubble = (screen = {}) => {
    const { base, dialog } = staging.dress({ base: column({}), ...screen }, viewState, { shape: shapeFor(SIZE) });
    return (dialog ?? base).children[0];
  };
  return {
    ...{ kit, staging, frames, camera, bubble },
    caption: (screen) => wordsOf(bubble(screen) ?? {}),
    murmured: () => murmur.mock.calls.map(([, words]) => words),
    async show(events, news = events, tags = []) {
      viewState = { events, tags };
      staging.show(viewState, news);
      await vi.advanceTimersByTimeAsync(300);
    },
  };
}

it('says a line once, moves the mouth, and takes the caption away after time to read it', async () => {
  const { show, caption, murmured, kit } = await staged();
  await show([HELLO]);
  await show([HELLO], []);
  vi.advanceTimersByTime(1500);
  expect([caption(), murmured(), kit.redraw.mock.calls.length]).toEqual(['Good evening.', ['Good evening.'], 1]);
  expect(kit.figure.speaking).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(1500);
  await show([HELLO], []);
  expect([caption(), kit.redraw.mock.calls.length, vi.getTimerCount()]).toEqual(['', 2, 0]);
});

it.each([
  ['after a reload', [HELLO], [], 'Good evening.'],
  ['that is mimed', [SHRUG], [SHRUG], '(A shrug.)'],
])('shows a line %s without a sound', async (_, events, news, words) => {
  const { show, caption, murmured } = await staged();
  await show(events, news);
  expect([caption(), murmured()]).toEqual([words, []]);
});

it.each([
  ['a hush', ({ show }) => show([HELLO], [], ['aiming'])],
  ['a step back in time', ({ show }) => show([], [])],
  ['a new game', ({ staging }) => staging.reset()],
  ['leaving the table', ({ staging }) => staging.dispose()],
])('%s cuts a line short, or drops one that has not begun', async (_, interrupt) => {
  const talking = await staged();
  await talking.show([HELLO]);
  await interrupt(talking);
  expect([talking.caption(), talking.murmured().at(-1)]).toEqual(['', '']);

  const waiting = await staged();
  await waiting.show([]);
  waiting.staging.show({ events: [HELLO], tags: [] }, [HELLO]);
  await interrupt(waiting);
  vi.advanceTimersByTime(400);
  expect([waiting.caption(), waiting.kit.redraw.mock.calls]).toEqual(['', []]);
});

it('shows last words beside the verdict, and nothing over any other page', async () => {
  const { show, caption } = await staged();
  await show([HELLO]);
  expect(caption({ dialog: column({}) })).toBe('');
  await show([HELLO], [], ['over']);
  expect(caption({ dialog: column({}) })).toBe('Good evening.');
});

it('joins the face once the camera has come to rest, and not before', async () => {
  const { show, bubble, frames, camera } = await staged();
  await show([HELLO]);
  const { left } = bubble().pin;
  const frame = (x) => {
    camera.matrix = Matrix.Translation(x, 0, 0);
    frames.notifyObservers();
    return bubble().pin.left - left;
  };
  expect([0, -0.25, -0.5].map(frame)).toEqual([0, 0, 0]);
  expect(frame(-0.5)).toBeLessThan(-150);
});

it('makes way for a face that the camera brings behind it, and is back once the camera rests', async () => {
  const { show, caption, frames, camera } = await staged();
  await show([HELLO]);
  const frame = (x) => {
    camera.matrix = Matrix.Translation(x, 0, 0);
    frames.notifyObservers();
    return caption();
  };
  expect([0, 0.4, 0.5, 0.5].map(frame)).toEqual(['Good evening.', '', '', 'Good evening.']);
});

it('keeps quiet if the lines do not load', async () => {
  const { show, caption } = await staged(() => Promise.reject(new Error('Offline')));
  await show([HELLO]);
  expect(caption()).toBe('');
});
