import { expect, onTestFinished, test, vi } from 'vitest';
import { bindGestures } from '../../../src/rooms/gestures.ts';

function steer() {
  const canvas = Object.assign(new EventTarget(), { style: { touchAction: 'pinch-zoom' }, contains: () => true });
  vi.stubGlobal('document', {});
  vi.stubGlobal('WheelEvent', { DOM_DELTA_PIXEL: 0 });
  vi.stubGlobal('addEventListener', canvas.addEventListener.bind(canvas));
  onTestFinished(() => void vi.unstubAllGlobals());
  const camera = { distance: 1, across: 0, turned: 0 };
  const steering = {
    zoom: (factor) => (camera.distance *= factor),
    slide: (across) => (camera.across += across),
    turn: (across) => (camera.turned += across),
  };
  const listening = new AbortController();
  bindGestures(canvas, steering, listening.signal);
  /** False if the event was kept from the browser. */
  const send = (type, fields) => canvas.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  return { canvas, camera, send, listening };
}

test.for([
  ['US', 'a', 'KeyA', 40],
  ['Caps Lock', 'D', 'KeyD', -40],
  ['Russian', 'ф', 'KeyA', 40],
  ['AZERTY, by place', 'q', 'KeyA', 40],
  ['AZERTY, by letter', 'a', 'KeyQ', 40],
  ['Dvorak, by place', 'e', 'KeyD', -40],
  ['Colemak, whose S is in D’s place', 's', 'KeyD', -40],
])('WASD slides: %s', ([, key, code, across]) => {
  const { camera, send } = steer();
  send('keydown', { key, code });
  expect(camera.across).toBe(across);
});

test('keys do nothing while the game is inert', () => {
  const { canvas, camera, send } = steer();
  canvas.inert = true;
  send('keydown', { key: 'a', code: 'KeyA' });
  expect(camera.across).toBe(0);
});

test('the wheel zooms the camera, and Ctrl+wheel is left to the browser', () => {
  const { camera, send } = steer();
  expect([send('wheel', { deltaY: 100, deltaMode: 0, ctrlKey: true }), camera.distance]).toEqual([true, 1]);
  expect(send('wheel', { deltaY: 100, deltaMode: 0 })).toBe(false);
  expect(camera.distance).toBeGreaterThan(1);
});

test('the page has its pinch back afterwards', () => {
  const { canvas, listening } = steer();
  expect(canvas.style.touchAction).toBe('none');
  listening.abort();
  expect(canvas.style.touchAction).toBe('pinch-zoom');
});

test('a pinch zooms by the change in its gap and never turns; the finger that is left turns', () => {
  const { camera, send } = steer();
  const finger = (type, pointerId, clientX) => send(`pointer${type}`, { pointerId, clientX, clientY: 0, buttons: 1 });

  finger('down', 1, 100);
  finger('down', 2, 200);
  finger('move', 1, 50);
  finger('move', 2, 250);
  expect(camera).toEqual({ distance: expect.closeTo(0.5), across: 0, turned: 0 });
  finger('cancel', 1, 50);
  finger('move', 2, 260);
  expect(camera).toEqual({ distance: expect.closeTo(0.5), across: 0, turned: 10 });
});
