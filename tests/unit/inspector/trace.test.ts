import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, changesBetween } from '../../../src/inspector/changes.ts';
import { MAX_TRACE_BYTES, makeTrace, parseTrace } from '../../../src/inspector/trace.ts';
import { times } from '../../../src/play/lists.ts';
import { BOARD, ride } from './toy.ts';

const report = (history) => ({
  tableId: 'lift',
  hasSecrets: true,
  summary: '',
  faults: [],
  messages: [],
  game: history,
  actors: [{ path: 'app', kind: 'machine', isRunning: true, track: { history } }],
});

function written() {
  const { history } = ride(BOARD, 'knock', 'arrive', 'cut');
  const text = makeTrace(report(history));
  return { history, text };
}

function edited(edit) {
  const file = JSON.parse(written().text);
  edit(file.data.game, file);
  return JSON.stringify(file);
}

test('changes turn any JSON into any other, and leave the first alone', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'a', null, false),
      fc.array(tie('json'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('json')),
    ),
  }));
  const property = fc.property(json, json, (before, after) => {
    const kept = JSON.stringify(before);
    expect(applyChanges(before, JSON.parse(JSON.stringify(changesBetween(before, after))))).toEqual(after);
    expect(JSON.stringify(before)).toBe(kept);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a list that grew costs only its new items', () => {
  expect(changesBetween({ log: [1, 2] }, { log: [1, 2, 3] })).toEqual([{ path: ['log', 2], value: 3 }]);
});

test.for([
  ['as written', (text) => text],
  ['saved again on Windows', (text) => `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`],
])('a trace %s gives back every step, in any order', async ([, resave]) => {
  const { history, text } = written();
  const { game } = await parseTrace(new Blob([resave(text)]));
  expect(game.chart).toEqual(history.chart);
  for (const index of [4, 0, 3, 1, 2]) {
    expect(game.step(index)).toMatchObject(JSON.parse(JSON.stringify(history.step(index))));
    expect(game.context(index)).toEqual(history.context(index));
  }
});

test('a long trace gives the right context on either side of its checkpoints', async () => {
  const { history: short } = ride();
  const history = {
    ...short,
    length: () => 500,
    step: () => short.step(0),
    context: (index) => ({ log: times(index, String) }),
  };
  const { game } = await parseTrace(new Blob([makeTrace(report(history))]));
  for (const index of times(500, (turn) => (turn * 207) % 500))
    expect(game.context(index)).toEqual(history.context(index));
});

test.for([
  [/is empty/, () => ''],
  [/over the limit of 50 MB/, () => new Uint8Array(MAX_TRACE_BYTES + 1)],
  [/not JSON.*cut short/, () => written().text.slice(0, -40)],
  [/not a trace/, () => '{"format":"chamber-deck save","version":1}'],
  [/newer release/, () => edited((_, file) => file.version++)],
  [/nested over 64/, () => written().text.replace('"floor":0', `"floor":${'['.repeat(9000)}${']'.repeat(9000)}`)],
  [/is a web page/, () => '\n<!DOCTYPE html><title>Sign in</title>'],
  [/not UTF-8/, () => Buffer.from(`\uFEFF${written().text}`, 'utf16le')],
  [
    /version is "1"\. It can be a number, without quotes\.$/,
    () => edited((_, file) => Object.assign(file, { version: '1' })),
  ],
  [/data is missing/, () => edited((_, file) => delete file.data)],
  [/hasSecrets is "yes"\. It can be true or false\.$/, () => written().text.replace(':true', ':"yes"')],
  [/data\.game\.steps is an object\. It can be a list\.$/, () => edited((game) => Object.assign(game, { steps: {} }))],
  [
    /steps\[1\]\.value is 3\. It can be a state’s name/,
    () => edited((game) => Object.assign(game.steps[1], { value: 3 })),
  ],
  [/data\.game\.steps\[2\]\.event is missing\.$/, () => edited((game) => delete game.steps[2].event)],
  [/data\.actors does not start with a machine/, () => edited((_, { data }) => delete data.actors[0].machine)],
  [/over 100 actors/, () => edited((_, { data }) => data.actors.push(...Array(100).fill(data.actors[0])))],
  [/gamePath is the path of the root/, () => edited((_, { data }) => Object.assign(data, { gamePath: 'app' }))],
  [/messages\[0\]\.to is missing/, () => edited((_, { data }) => data.messages.push({ serial: 0, at: 0 }))],
  [/steps is empty/, () => edited((game) => game.steps.splice(0))],
  [/do not fit together/, () => edited((game) => game.chart.states.pop())],
  [/over 300 states/, () => edited((game) => game.chart.states.push(...Array(300).fill(game.chart.states[1])))],
  [/no floor\.up to change/, () => edited((game) => game.steps[1].context.push({ path: ['floor', 'up'], value: 1 }))],
  [/no __proto__/, () => edited((game) => game.steps[1].context.push({ path: ['__proto__', 'up'], value: 1 }))],
])('a bad file is refused with %s', async ([cause, contents]) => {
  const refusal = expect(parseTrace(new File([contents()], 'bug.json'))).rejects;
  await refusal.toThrow(cause);
  await refusal.toThrow(/^bug\.json cannot be opened\. (?!.*(Invalid|Expected|Unexpected|position))/);
});
