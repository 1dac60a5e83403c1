import { expect, test } from 'vitest';
import { lensFor } from '../../../src/stage/camera.ts';

const FRAMING = { width: 2, above: 1.5, below: 0.5, minScale: 50 };

test.each([
  ['width', { x: 10, y: 0, width: 200, height: 600 }, { scale: 100, x: 110, y: 350 }],
  ['height', { x: 0, y: 40, width: 900, height: 300 }, { scale: 150, x: 450, y: 265 }],
  ['least scale', { x: 0, y: 0, width: 200, height: 20 }, { scale: 50, x: 100, y: 35 }],
])('the shot is centred in the opening, and sized by its %s', (_, opening, lens) => {
  expect(lensFor(FRAMING, opening)).toEqual(lens);
});

test.each([
  [100, 75],
  [90, 75],
  [70, 65],
])('an opening %i high loses what is expendable before the top of the shot', (height, y) => {
  expect(lensFor({ ...FRAMING, expendable: 0.4 }, { x: 0, y: 0, width: 200, height }).y).toBe(y);
});
