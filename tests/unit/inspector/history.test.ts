import { describe, expect, test } from 'vitest';
import { activeIds, chartOf } from '../../../src/inspector/chart.ts';
import { acceptedEvents, diagnose } from '../../../src/inspector/diagnosis.ts';
import { lastStep, statesEntered } from '../../../src/inspector/history.ts';
import { redacted } from '../../../src/inspector/secrets.ts';
import { outcomeWords } from '../../../src/inspector/wording.ts';
import { MAX_GAME_STEPS } from '../../../src/play/recorder.ts';
import { BOARD, lift, ride } from './toy.ts';

test('a chart is read from any machine', () => {
  const chart = chartOf(lift);
  expect(chart.transitions.map(({ label }) => label)).toEqual([
    'cut',
    'board [isLight]',
    'arrive',
    '1. [isTop]',
    '2. else',
    'after 600000',
  ]);
  expect(chart.states.find(({ key }) => key === 'moving')).toMatchObject({ parent: 'lift.car', invokes: ['motor'] });
  expect(chart.states.filter(({ isInitial }) => isInitial).map(({ key }) => key)).toEqual(['idle', 'lit']);
  expect([...activeIds(chart, { car: 'idle', lamp: 'lit' })]).toEqual([
    'lift.car',
    'lift.car.idle',
    'lift.lamp',
    'lift.lamp.lit',
  ]);
});

describe('the timeline', () => {
  test('gives each event its transitions, or the reason it was ignored', () => {
    const { history } = ride('arrive', { type: 'board', kilos: 900 }, BOARD, 'arrive');
    expect([1, 2, 3, 4].map((index) => outcomeWords(history, index))).toEqual([
      'ignored: no transition',
      'ignored: refused by guard isLight',
      'car: idle → moving',
      'car: moving → idle',
    ]);
    expect(lastStep(history).taken).toEqual(['lift.car.moving arrive 0', 'lift.car.landed always 1']);
    expect([history.context(3), history.context(4)]).toEqual([{ floor: 0 }, { floor: 1 }]);
  });

  test('keeps events that queued up behind one another in order', () => {
    const { actor, steps } = ride();
    const once = actor.subscribe(() => {
      once.unsubscribe();
      actor.send({ type: 'knock' });
      actor.send({ type: 'arrive' });
    });
    actor.send(BOARD);
    expect(steps.map(({ message, transitions }) => `${message.event.type} ${transitions.length}`)).toEqual([
      'xstate.init 0',
      'board 1',
      'knock 0',
      'arrive 2',
    ]);
  });

  test('keeps only the newest steps of an endless game', () => {
    const { steps } = ride(...Array.from({ length: MAX_GAME_STEPS + 5 }, (_, number) => ({ type: 'knock', number })));
    expect([steps.length, steps[0].message.event.number]).toEqual([MAX_GAME_STEPS, 5]);
  });

  test('ends in the event that threw, whose message is a secret and whose stack is not', () => {
    const { history, track } = ride('cut');
    expect(lastStep(history).fault.message).toContain('9 tonnes');
    const { fault } = lastStep(redacted(history, (context) => context));
    expect(fault.stack).toContain('toy.ts');
    expect(JSON.stringify(fault)).not.toMatch(/tonnes|at most/);
    expect(diagnose(track)).toMatchObject({ verdict: 'crashed', reason: 'RangeError while taking cut.' });
  });
});

test('a breakpoint sees states that were only passed through, and none that were stayed in', () => {
  expect(new Set(statesEntered(ride(BOARD, 'arrive').history))).toEqual(new Set(['lift.car.landed', 'lift.car.idle']));
  expect(statesEntered(ride(BOARD, 'knock').history)).toEqual([]);
});

describe('a diagnosis', () => {
  test('names a hung animation, however many events are ignored meanwhile', () => {
    const { actor, track, time } = ride(BOARD);
    time.now = 700;
    expect(diagnose(track).verdict).toBe('running');
    time.held = true;
    expect(diagnose(track).verdict).toBe('held');
    time.now = 5000;
    actor.send({ type: 'knock' });
    expect(diagnose(track)).toMatchObject({
      verdict: 'stuck',
      state: 'car.moving, lamp.lit',
      reason: 'Waiting for actor pause, due after 0.8 s and 4.2 s overdue.',
    });
  });

  test('offers the events that would be taken, and no others', () => {
    const { track } = ride();
    expect(acceptedEvents(track.running)).toEqual([
      BOARD,
      { type: 'cut' },
      { type: 'xstate.after.600000.lift.lamp.lit' },
    ]);
    expect(diagnose(track).reason).toBe('Waiting for an event: board, cut, after 600000.');
  });
});
