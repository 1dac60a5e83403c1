import { expect, onTestFinished, test, vi } from 'vitest';
import { bindGestures } from '../../../../src/app/showcase/gestures.ts';

test('a pinch zooms by the change in its gap and never turns; the finger that is left turns', () => {
  const canvas = new EventTarget();
  vi.stubGlobal('addEventListener', canvas.addEventListener.bind(canvas));
  onTestFinished(() => void vi.unstubAllGlobals());
  const camera = { distance: 1, across: 0, turned: 0 };
  const steering = {
    zoom: (factor) => (camera.distance *= factor),
    slide: (across) => (camera.across += across),
    turn: (across) => (camera.turned += across),
  };
  bindGestures(canvas, steering, new AbortController().signal);
  const finger = (type, pointerId, clientX) =>
    canvas.dispatchEvent(Object.assign(new Event(`pointer${type}`), { pointerId, clientX, clientY: 0, buttons: 1 }));

  finger('down', 1, 100);
  finger('down', 2, 200);
  finger('move', 1, 50);
  finger('move', 2, 250);
  expect(camera).toEqual({ distance: expect.closeTo(0.5), across: 0, turned: 0 });
  finger('cancel', 1, 50);
  finger('move', 2, 260);
  expect(camera).toEqual({ distance: expect.closeTo(0.5), across: 0, turned: 10 });
});
