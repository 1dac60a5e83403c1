import { expect, test } from 'vitest';
import { METRICS, mediansOf, ratiosOf } from '../../bench/meter/metrics.ts';
import { judgeFirstVisit } from '../../bench/suites/page.ts';

const figures = (changes = {}) => ({ ...Object.fromEntries(METRICS.map((metric) => [metric, 100])), ...changes });
const AT_THE_LIMITS = { cpuPerFrame: 40, warmPlayableMs: 80, bytes: 320, cpuPerS: 50, textureBytesPerS: 0 };

function missed(runs, faults = {}) {
  const samples = runs.map((changes) => figures({ ...AT_THE_LIMITS, ...changes }));
  const game = { samples, errors: [], otherOrigins: [], ...faults };
  const verdicts = judgeFirstVisit({ game, ratios: ratiosOf(mediansOf(samples), figures()) });
  return verdicts.filter(({ met }) => !met).map(({ label }) => label);
}

test.each([
  [[100, 9, 20], 20],
  [[4, 1, 2, 30], 3],
  [[null, 7], 7],
  [[null], null],
])('the median of %j is %s', (values, median) => {
  expect(mediansOf(values.map((bytes) => figures({ bytes }))).bytes).toBe(median);
});

test('a page exactly at every limit meets them all', () => {
  expect(missed([{}])).toEqual([]);
});

test.each([
  [{ cpuPerFrame: 41 }, 'CPU a frame, ratio'],
  [{ cpuPerFrame: null }, 'CPU a frame, ratio'],
  [{ coldPlayableMs: 101 }, 'cold start to playable, ratio'],
  [{ warmPlayableMs: 81 }, 'warm start to playable, ratio'],
  [{ bytes: 321 }, 'bytes to playable, ratio'],
  [{ cpuPerS: 51 }, 'idle CPU, ratio'],
  [{ idleFrames: 99 }, 'idle frames, ratio'],
])('%j misses "%s" alone', (changes, label) => {
  expect(missed([changes])).toEqual([label]);
});

test('one upload, request or error in any run is a miss', () => {
  expect(missed([{}, { textureBytesPerS: 4 }, {}])).toEqual(['idle texture bytes per s']);
  expect(missed([{}], { otherOrigins: ['http://127.0.0.1:1/'] })).toEqual(['other-origin requests']);
  expect(missed([{}], { errors: ['TypeError'] })).toEqual(['console errors']);
});
