import { expect, test } from 'vitest';
import { createTweens, easeInOut, easeOut, linear, snap } from '../../../src/stage/tweens.ts';

const SECOND = { ms: 1000, easing: linear };

function start(stretch = 1) {
  const clock = {
    time: 0,
    held: false,
    now: () => clock.time,
    stretch: (ms) => ms * stretch,
    isHeld: () => clock.held,
  };
  const tweens = createTweens(clock);
  return { clock, tweens, tween: tweens.tween(0) };
}

test.each([linear, easeOut, easeInOut, snap])('easing %# runs from 0 to 1', (easing) => {
  expect(easing(0)).toBeCloseTo(0);
  expect(easing(1)).toBeCloseTo(1);
});

test('a tween waits out its delay, travels and arrives, at the clock’s speed', () => {
  const { clock, tweens, tween } = start(2);
  tween.to(10, { ...SECOND, delay: 100 });
  const at = (time) => Object.assign(clock, { time }) && [tween.value(), tweens.isMoving()];
  expect([200, 1200, 2200].map(at)).toEqual([
    [0, true],
    [5, true],
    [10, false],
  ]);
});

test('a new target is approached from where it is, and the same one changes nothing', () => {
  const { clock, tween } = start();
  tween.to(10, SECOND);
  clock.time = 500;
  tween.to(10, SECOND);
  clock.time = 800;
  tween.to(0, SECOND);
  clock.time = 1300;
  expect([tween.value(), tween.target()]).toEqual([4, 0]);
});

test('at instant speed it is there at once', () => {
  const { tweens, tween } = start(0);
  tween.play(3, 10, { ...SECOND, delay: 100 });
  expect([tween.value(), tweens.isMoving()]).toEqual([10, false]);
});

test('finishing ends the tweens under way, and no later one', () => {
  const { tweens, tween } = start();
  tween.to(10, SECOND);
  tweens.finish();
  expect([tween.value(), tweens.isMoving()]).toEqual([10, false]);
  tween.to(20, SECOND);
  expect([tween.value(), tweens.isMoving()]).toEqual([10, true]);
});

test('nothing moves while the clock is held', () => {
  const { clock, tweens, tween } = start();
  tween.to(10, SECOND);
  clock.held = true;
  expect(tweens.isMoving()).toBe(false);
});
