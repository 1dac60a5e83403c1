import { expect, test } from 'vitest';
import { happens } from '../../../src/play/chance.ts';
import { everyOutcome } from '../../../src/play/outcomes.ts';
import { sliced } from '../../../src/play/slices.ts';

test('follows picks that depend on earlier ones, by their weights', () => {
  const draw = (chance) => (happens(chance, 'coin', 0.25) ? chance.pick('die', ['a', 'b']) : 'c');
  const byResult = (outcomes) => Object.fromEntries(outcomes.map(({ result, probability }) => [result, probability]));
  expect(byResult(everyOutcome(draw))).toEqual({ a: 0.125, b: 0.125, c: 0.75 });
  expect(byResult(everyOutcome(draw, ['die']))).toEqual({ a: 0.25, c: 0.75 });
});

test('sliced work starts only when asked, lets other tasks run, and can be finished early', async () => {
  let [steps, interrupted] = [0, false];
  function* untilInterrupted() {
    setTimeout(() => {
      interrupted = true;
    });
    for (; !interrupted; steps++) yield;
    return 'done';
  }
  const work = sliced(untilInterrupted());
  expect(steps).toBe(0);
  expect(await work.soon()).toBe('done');

  const hurried = sliced(untilInterrupted());
  const waiting = hurried.soon();
  expect([hurried.now(), await waiting]).toEqual(['done', 'done']);
});
