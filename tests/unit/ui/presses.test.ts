import { afterEach, describe, expect, test, vi } from 'vitest';
import { createPresses } from '../../../src/ui/presses.ts';

const CARD = { id: 'card', widget: { control: {} } };
const HERE = { x: 100, y: 100 };

afterEach(() => void vi.unstubAllGlobals());

/** A game that offers a card once `pauses` have been hurried. `heard` lists all that presses have done. */
function table(pauses, point) {
  const game = { pauses, offeredAt: 0, time: 0, heard: [], frames: [] };
  vi.stubGlobal('requestAnimationFrame', (callback) => game.frames.push(callback));
  const presses = createPresses({
    offeredAt: () => game.offeredAt,
    press: () => game.heard.push('press'),
    refuse: () => game.heard.push('refuse'),
    dismiss: () => game.pauses === 0 && game.heard.push('dismiss'),
    hurry: () => game.pauses > 0 && game.pauses-- && game.heard.push('hurry'),
  });
  function after(ms, { held = 0, ...changes } = {}) {
    const start = game.time + ms;
    game.time = start + held;
    presses.take({ start, end: game.time, point, control: game.pauses === 0 ? CARD : undefined, ...changes });
    return game.heard.splice(0).join();
  }
  return { game, presses, after };
}

describe.for([
  ['taps', HERE],
  ['keys', undefined],
])('%s', ([, point]) => {
  test.for([
    [[120, 120, 120, 120, 120]],
    [[500, 500, 500, 500, 500]],
    [[400, 400, 950, 300, 1400]],
    [[1200, 1200, 1200, 1200, 1200]],
  ])('that hurry at gaps of %j press nothing after, say so, and work after a rest', ([gaps]) => {
    const { after } = table(2, point);
    expect([after(0), ...gaps.map((gap) => after(gap))].join()).toBe('hurry,hurry,refuse,refuse,refuse,refuse');
    expect(after(1500)).toBe('press');
  });

  test('work after a second’s rest from twice a second', () => {
    const { after } = table(2, point);
    expect([after(0), after(500), after(500), after(1000)]).toEqual(['hurry', 'hurry', 'refuse', 'press']);
  });

  test('that hurry nothing are never held back', () => {
    const { after } = table(0, point);
    expect([after(0), after(400), after(400)]).toEqual(['press', 'press', 'press']);
  });

  test('made in a pause and heard after it begin a run', () => {
    const { game, after } = table(0, point);
    game.offeredAt = 300;
    expect([after(100), after(500)]).toEqual(['refuse', 'refuse']);
  });

  test('are one run across a slow frame', () => {
    const { game, after } = table(1, point);
    after(0);
    vi.stubGlobal('performance', { now: () => 2000 });
    game.frames.pop()();
    expect(after(2500)).toBe('refuse');
  });

  test('that are repeated do not reach a costly control that has taken the first one’s place', () => {
    const control = { id: 'skip', widget: { control: { needsFreshPress: true } } };
    function repeated(gaps, offeredAt, between = () => {}) {
      const { game, presses, after } = table(0, point);
      after(100);
      game.offeredAt = offeredAt;
      between(presses);
      return gaps.map((gap) => after(gap, { control }));
    }
    expect(repeated([600, 600, 1100], 120)).toEqual(['refuse', 'refuse', 'press']);
    expect(repeated([1000], 120), 'after a look').toEqual(['press']);
    expect(repeated([600], 50), 'one that was there already').toEqual(['press']);
    if (!point)
      expect(
        repeated([600], 120, (presses) => presses.endRun()),
        'by the arrow keys',
      ).toEqual(['press']);
  });

  test('work at once when the player has taken aim', () => {
    const { presses, after } = table(1, point);
    after(0);
    presses.endRun();
    expect(after(100)).toBe('press');
  });
});

test('a run follows a wandering finger and two thumbs, but not a tap aimed elsewhere', () => {
  const { after } = table(2, HERE);
  const at = (x) => after(400, { point: { x, y: 100 } });
  expect([100, 300, 130, 300, 160, 220].map(at).join()).toBe('hurry,hurry,refuse,refuse,refuse,press');
});

test('a run closes no dialog that opens beside it', () => {
  const { after } = table(1, HERE);
  const outside = (ms) => after(ms, { control: undefined, isOutside: true });
  expect([0, 500, 500, 1000].map(outside)).toEqual(['hurry', '', '', 'dismiss']);
});

test('a hold presses nothing, and does not break a run', () => {
  const { after } = table(1, HERE);
  expect([after(0), after(500, { held: 700 }), after(500)]).toEqual(['hurry', '', 'refuse']);
  expect([after(5000, { held: 450 }), after(100, { held: 440 })]).toEqual(['', 'press']);
});

test('a double tap is one press, and taps that go on are not locked out', () => {
  const { after } = table(0, HERE);
  expect([0, 200, 200].map((gap) => after(gap))).toEqual(['press', '', 'press']);
});
