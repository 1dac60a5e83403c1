import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { plainData, recordedHistory } from '../../../src/inspector/history.ts';
import { redacted } from '../../../src/inspector/secrets.ts';
import { lifelineName, lifelinesOf, messageWords, sequenceOf, stepOfMessage } from '../../../src/inspector/sequence.ts';
import { systemOf, traceOf } from '../../../src/inspector/system.ts';
import { makeTrace, parseTrace } from '../../../src/inspector/trace.ts';
import { lift, openBuilding } from './toy.ts';

/** The toy system, one ride in, with as much of a subject as showing it needs. */
async function inspected() {
  const building = await openBuilding();
  const { recorder, mode, table } = building;
  mode.send({ type: 'call', floor: 2 });
  const state = { isRevealed: false, trace: undefined };
  function game() {
    const history = state.trace?.game ?? recordedHistory(lift, recorder.stepsOf(table()));
    const running = state.trace ? undefined : { actor: table(), recorder, examples: () => [] };
    return { history: state.isRevealed ? history : redacted(history, () => ({})), running };
  }
  const subject = {
    recorder,
    errors: [],
    appEvents: () => [],
    situation: () => ({ ...state, tableId: 'lift', game: game() }),
  };
  const system = () => systemOf(subject);
  const words = (filter) =>
    sequenceOf(system(), { text: '', withTimers: false, ...filter }).rows.map((row) => messageWords(system(), row));
  return { ...building, state, subject, system, words };
}

const treeOf = ({ actors }) => actors.map(({ path, kind, track }) => [path, kind, track?.history.length()]);

test('the tree holds every running actor, and each machine has its steps', async () => {
  const { system } = await inspected();
  expect(treeOf(system())).toEqual([
    ['app', 'machine', 1],
    ['app/shift', 'machine', 3],
    ['app/shift/table', 'game', 2],
    ['app/shift/table/pause', 'timer', undefined],
  ]);
});

test('live objects in a context or an event are shown by name alone', () => {
  const loop = { run() {}, when: new Date(0), list: [new Map()] };
  loop.self = loop;
  expect(plainData(loop)).toEqual({ run: '(function)', when: '(Date)', list: ['(Map)'], self: '(cycle)' });
});

describe('the sequence', () => {
  test('leaves out timers until asked, and hides what an actor sent until it is revealed', async () => {
    const { words, state } = await inspected();
    expect(words()).toEqual([
      'outside to app: start',
      'app to shift: start',
      'shift to lookUp: start',
      'lookUp to shift: done',
      'shift to table: start',
      'outside to shift: call 2',
      'shift to table: board (hidden)',
    ]);
    expect(words({ withTimers: true }).at(-1)).toBe('table to pause: start');
    expect(words({ text: '70' })).toEqual([]);
    state.isRevealed = true;
    expect(words({ text: '70' })).toEqual(['shift to table: board 70']);
  });

  test('does not reveal an earlier game along with this one', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const { words, state, mode } = await inspected();
    vi.advanceTimersByTime(1);
    mode.send({ type: 'replace' });
    mode.send({ type: 'call' });
    state.isRevealed = true;
    expect(words({ text: 'board' })).toEqual(['shift to table: board (hidden)', 'shift to table: board 70']);
  });

  test('gives each actor a lifespan, on one lifeline for each path', async () => {
    const { system, mode } = await inspected();
    mode.send({ type: 'replace' });
    const { rows, lifespans } = sequenceOf(system(), { text: '', withTimers: false });
    const spansOf = (name) =>
      lifespans.filter(({ actor }) => lifelineName(actor) === name).map(({ start, end }) => [start, end]);
    expect(lifelinesOf(rows).map(lifelineName)).toEqual(['outside', 'app', 'shift', 'lookUp', 'table']);
    expect(spansOf('lookUp')).toEqual([[2, 3]]);
    expect(spansOf('table')).toEqual([
      [4, 8],
      [9, Number.POSITIVE_INFINITY],
    ]);
  });

  test('leads from each message to its step, unless that has been dropped', async () => {
    const { system, mode } = await inspected();
    const steps = () =>
      system().messages.map((message) => {
        const found = stepOfMessage(system(), message);
        return found && `${lifelineName(found.node)} ${found.index}`;
      });
    expect(steps()).toEqual(['app 0', 'shift 0', 'shift 0', 'shift 1', 'table 0', 'shift 2', 'table 1', 'table 1']);
    mode.send({ type: 'replace' });
    expect(steps().slice(4, 8)).toEqual([undefined, 'shift 2', undefined, undefined]);
  });
});

test.for([false, true])('a trace (secrets: %s) gives back the actors and the messages', async (hasSecrets) => {
  const { subject, state, system, words, mode } = await inspected();
  state.isRevealed = hasSecrets;
  const [tree, sequence, text] = [treeOf(system()), words(), makeTrace(traceOf(subject))];
  expect([text.includes('"kilos":70'), text.includes('sesame')]).toEqual([hasSecrets, false]);
  mode.send({ type: 'finish' });
  state.trace = await parseTrace(new Blob([text]));
  expect([treeOf(system()), words()]).toEqual([tree, sequence]);
  expect(stepOfMessage(system(), system().messages[6])).toMatchObject({ node: { kind: 'game' }, index: 1 });
  state.isRevealed = false;
  expect(makeTrace(traceOf(subject))).not.toContain('"kilos":70');
});
