import { describe, expect, test } from 'vitest';
import { pageZoomOf } from '../../../src/stage/viewport.ts';
import { shapeOf } from '../../../src/ui/shape.ts';

function shape(width, height, { insets, textSize, ...browser } = {}) {
  const safeArea = { top: 0, right: 0, bottom: 0, left: 0, ...insets };
  return shapeOf({ width, height, density: 1, safeArea, pageZoom: 1, fontScale: 1, ...browser }, false, textSize);
}

const WINDOWS = [
  [1024, 768],
  [1100, 800],
  [1280, 720],
  [1366, 650],
  [1920, 950],
  [2560, 1440],
  [3840, 2160],
];

/** How large a line of small print is, in CSS pixels. The roomy layout sets it a fifth larger. */
const printOf = ({ form, tight, zoom, textScale }) => (form === 'wide' && !tight ? 14.4 : 12) * zoom * textScale;

test.each([
  [320, 568, { form: 'tall', tight: true, zoom: 1, touch: 44 }],
  [390, 844, { form: 'tall', tight: false, zoom: 1, touch: 44 }],
  [844, 390, { form: 'flat', tight: false, zoom: 1, touch: 44 }],
  [640, 360, { form: 'flat', tight: true, zoom: 1, touch: 36 }],
  [768, 1024, { form: 'wide', tight: true, touch: 44 }],
  [1280, 720, { form: 'wide', tight: false, zoom: 1, touch: 44 }],
  [2560, 1440, { form: 'wide', tight: false, zoom: Math.SQRT2 }],
  [160, 284, { form: 'tall', zoom: 0.5, width: 320, height: 568 }],
])('%ix%i is %o', (width, height, expected) => {
  expect(shape(width, height)).toMatchObject({ ...expected, textScale: 1 });
});

test('a notch takes room, and never shrinks the text', () => {
  expect(shape(320, 568, { insets: { top: 40, bottom: 20 } })).toMatchObject({ width: 320, height: 508, zoom: 1 });
});

describe.each(WINDOWS)('a window of %ix%i', (width, height) => {
  const gain = (after) => printOf(after) / printOf(shape(width, height));

  test.each([1.25, 1.5])('follows a browser zoom of %f', (pageZoom) => {
    const zoomed = shape(width / pageZoom, height / pageZoom, { pageZoom });
    expect(gain(zoomed) * pageZoom).toBeGreaterThan(pageZoom * 0.93);
    expect(gain(zoomed) * pageZoom).toBeLessThan(pageZoom * 1.07);
  });

  test('still has larger text when the browser hides its zoom', () => {
    expect(gain(shape(width / 1.25, height / 1.25)) * 1.25).toBeGreaterThan(1.07);
  });

  test('follows a larger default font, and never a smaller one', () => {
    expect(gain(shape(width, height, { fontScale: 1.5 }))).toBeCloseTo(1.5);
    expect(gain(shape(width, height, { fontScale: 0.75 }))).toBe(1);
  });
});

test.each([[320, 568], [390, 844], [844, 390], ...WINDOWS])(
  'at %ix%i each text size asks for more',
  (width, height) => {
    const [normal, large, largest] = ['normal', 'large', 'largest'].map((textSize) =>
      shape(width, height, { textSize }),
    );
    expect(printOf(large) / printOf(normal)).toBeGreaterThan(1.15);
    expect(printOf(largest) / printOf(normal)).toBeCloseTo(1.5);
    for (const { touch, zoom } of [large, largest]) expect(touch * zoom).toBeGreaterThan(43.99);
  },
);

test.each([
  ['a window’s borders', 1.01, { width: 1280, density: 1 }, undefined, 1],
  ['a window that is larger than its page', 1.25, { width: 1024, density: 1.25 }, undefined, 1.25],
  [
    'the same pixels at a new density',
    1,
    { width: 1024, density: 2.5 },
    { width: 1280, density: 2, pageZoom: 1 },
    1.25,
  ],
  ['a resize after that', 1, { width: 900, density: 2.5 }, { width: 1024, density: 2.5, pageZoom: 1.25 }, 1.25],
  ['a move to a denser screen', 1, { width: 1280, density: 2 }, { width: 1280, density: 1, pageZoom: 1 }, 1],
])('the browser’s zoom is read from %s', (_, windowRatio, now, before, zoom) => {
  expect(pageZoomOf(windowRatio, now, before)).toBe(zoom);
});
