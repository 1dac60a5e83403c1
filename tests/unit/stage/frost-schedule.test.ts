import { expect, test } from 'vitest';
import { times } from '../../../src/play/lists.ts';
import { createFrostSchedule } from '../../../src/stage/frost-schedule.ts';

const resting = { hasSceneChanged: false, isAnimating: false, hasPainted: false };
const moving = { hasSceneChanged: true, isAnimating: true, hasPainted: false };
const painting = { ...moving, hasPainted: true };

function afterFirstFrame() {
  const next = createFrostSchedule();
  expect(next(painting)).toBe('whole');
  return next;
}

test('at rest, every eighth frame draws the frost', () => {
  const next = afterFirstFrame();
  expect(times(16, () => next(resting)).flatMap((pass, frame) => (pass ? frame + 1 : []))).toEqual([8, 16]);
});

test('in motion, a frame draws half of the frost or paints, and not both', () => {
  const passes = [moving, painting, moving, moving].map(afterFirstFrame());
  expect(passes).toEqual(['baked', undefined, 'rest', 'baked']);
});

test('the frost still follows a motion in which every frame paints', () => {
  const next = afterFirstFrame();
  expect(times(30, () => next(painting)).filter(Boolean)).toEqual(['baked', 'rest']);
});

test.each([[[painting]], [[moving]], [[moving, moving]]])('a motion leaves no old frost behind (%#)', (motion) => {
  const passes = [...motion, resting, resting].map(afterFirstFrame());
  expect(passes.slice(-2)).toEqual(['whole', undefined]);
});
