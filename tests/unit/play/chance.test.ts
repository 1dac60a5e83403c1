import { expect, it } from 'vitest';
import { seededChance } from '../../../src/play/chance.ts';
import { times } from '../../../src/play/lists.ts';

const DIE = [0, 1, 2, 3, 4, 5];
const rolls = (...name) => {
  const chance = seededChance(...name);
  return times(12, () => chance.pick('die', DIE)).join('');
};

it('gives a seed the same draws in every release', () => {
  expect(rolls('parlour', 1, 'rules')).toMatchInlineSnapshot(`"244552042020"`);
});

it('keeps streams, matches and look-alike names apart', () => {
  const streams = [
    rolls('a', 1, 'rules'),
    rolls('a', 1, 'seats'),
    rolls('a', 2, 'rules'),
    rolls('a', 11),
    rolls('a1', 1),
  ];
  expect(new Set(streams).size).toBe(streams.length);
});

it('shows no pattern in the first draws of neighbouring seeds', () => {
  const first = times(7201, (seed) => seededChance(`${seed}`, 1, 'start').pick('die', DIE));
  const pairs = times(36, () => 0);
  for (let seed = 0; seed < 7200; seed++) pairs[first[seed] * 6 + first[seed + 1]]++;
  const chiSquared = pairs.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  // The 99.9th percentile at 35 degrees of freedom.
  expect(chiSquared).toBeLessThan(66.6);
});

it('follows weights, and never picks a weight of zero', () => {
  const chance = seededChance('weights');
  const picks = times(8000, () => chance.pick('letter', ['a', 'b', 'c'], [3, 0, 1]));
  expect(picks).not.toContain('b');
  expect(picks.filter((letter) => letter === 'a').length / 8000).toBeCloseTo(0.75, 1);
});
