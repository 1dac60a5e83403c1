import { expect, test } from 'vitest';
import { METRIC_LABELS, METRICS, mediansOf, ratiosOf } from '../../bench/meter/metrics.ts';
import { growthReport } from '../../bench/sampling.ts';
import { comparisonTable, FIRST_VISIT } from '../../bench/suites/pages.ts';
import { markdown, verdictsIn } from '../../bench/table.ts';
import { tasksOf } from '../../bench/timeline.ts';

const figures = (changes = {}) => ({ ...Object.fromEntries(METRICS.map((metric) => [metric, 100])), ...changes });
const AT_THE_LIMITS = {
  cpuPerFrame: 33,
  coldPictureMs: 25,
  coldPlayableMs: 80,
  warmPlayableMs: 70,
  bytes: 280,
  cpuPerS: 50,
  textureBytesPerS: 0,
};

function missed(runs, faults = {}) {
  const samples = runs.map((changes) => figures({ ...AT_THE_LIMITS, ...changes }));
  const medians = mediansOf(samples);
  const game = { samples, medians, errors: [], otherOrigins: [], ...faults };
  const verdicts = verdictsIn(
    comparisonTable({ baseline: { medians: figures() }, game, ratios: ratiosOf(medians, figures()) }, FIRST_VISIT),
  );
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
  ['cpuPerFrame', 34],
  ['cpuPerFrame', null],
  ['coldPictureMs', 26],
  ['coldPictureMs', null],
  ['coldPlayableMs', 81],
  ['warmPlayableMs', 71],
  ['bytes', 281],
  ['cpuPerS', 51],
  ['idleFrames', 99],
])('%s of %s is the only miss', (metric, figure) => {
  expect(missed([{ [metric]: figure }])).toEqual([METRIC_LABELS[metric]]);
});

test('one upload, request or error in any run is a miss', () => {
  expect(missed([{}, { textureBytesPerS: 4 }, {}])).toEqual(['faults']);
  expect(missed([{}], { otherOrigins: ['http://127.0.0.1:1/'] })).toEqual(['faults']);
  expect(missed([{}], { errors: ['TypeError'] })).toEqual(['faults']);
});

test('a table is Markdown that marks each miss', () => {
  const { table } = growthReport('Feature', [
    { name: 'Met', samples: [[1, 2, 9], [4]], limit: 2 },
    { name: 'Missed', samples: [[500], [1500]], limit: 2 },
  ]);
  expect(markdown(table).split('\n')).toEqual([
    '| Feature | Usual, ms | Large, ms | Ratio                     |',
    '| ------- | --------- | --------- | ------------------------- |',
    '| Met     | 2         | 4         | 2 (at most 2)             |',
    '| Missed  | 500       | 1,500     | **3, missed** (at most 2) |',
  ]);
});

test('only the frame’s own spans on the page’s thread count as rendering, and only once', () => {
  const span = (name, ms, length, tid = 1) => ({ name, ts: ms * 1000, dur: length * 1000, pid: 1, tid });
  const spans = [
    span('RunTask', 0, 100),
    span('EventDispatch', 0, 20),
    span('FireAnimationFrame', 20, 30),
    span('Paint', 60, 10),
    span('Paint', 62, 5),
    span('Commit', 70, 30, 2),
    span('RunTask', 100, 60),
  ];
  expect(tasksOf(spans)).toEqual([
    { renderingMs: 40, otherMs: 60 },
    { renderingMs: 0, otherMs: 60 },
  ]);
});
