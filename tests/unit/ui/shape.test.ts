import { expect, test } from 'vitest';
import { shapeOf } from '../../../src/ui/shape.ts';

function shape(width, height, insets) {
  return shapeOf({ width, height, density: 1, safeArea: { top: 0, right: 0, bottom: 0, left: 0, ...insets } }, false);
}

test.each([
  [320, 568, { form: 'tall', tight: true, zoom: 1, touch: 44 }],
  [390, 844, { form: 'tall', tight: false, zoom: 1, touch: 44 }],
  [844, 390, { form: 'flat', tight: false, zoom: 1, touch: 44 }],
  [640, 360, { form: 'flat', tight: true, zoom: 1, touch: 36 }],
  [768, 1024, { form: 'wide', tight: true, zoom: 1, touch: 44 }],
  [1280, 720, { form: 'wide', tight: false, zoom: 1, touch: 44 }],
  [2560, 1440, { form: 'wide', zoom: 2, width: 1280, height: 720 }],
  [160, 284, { form: 'tall', zoom: 0.5, width: 320, height: 568 }],
])('%ix%i is %o', (width, height, expected) => {
  expect(shape(width, height)).toMatchObject(expected);
});

test('a notch takes room, and never shrinks the text', () => {
  expect(shape(320, 568, { top: 40, bottom: 20 })).toMatchObject({ width: 320, height: 508, zoom: 1 });
});
