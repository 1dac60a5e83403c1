import { describe, expect, test } from 'vitest';
import { presenceOf, scoreOf } from '../../../src/sound/music/score.ts';
import { THEMES } from '../../../src/sound/music/themes.ts';
import { pitchOf } from '../../../src/sound/pitch.ts';

const sketch = (line, more = {}) => ({
  beatsPerBar: 2,
  chords: { Am: 'A2 C4 E4', E: 'E2 G#3 B3' },
  players: { solo: {} },
  form: [{ harmony: 'Am | E', lines: { solo: line } }],
  ...more,
});
const pitchesOf = (line) => scoreOf(sketch(line)).notes.map(({ pitches }) => pitches);

test('a line’s symbols follow the chords, and a short line repeats', () => {
  const named = (...notes) => notes.map((note) => note.split(' ').map(pitchOf));
  expect(pitchesOf('r:.5 t * n')).toEqual(named('A2', 'C3', 'C4 E4', 'F2', 'E2', 'G#2', 'G#3 B3', 'G#2'));
  expect(pitchesOf('f o | 2 Bb4')).toEqual(named('E3', 'A3', 'B3', 'Bb4'));
});

test('swing delays the second half of a beat, and rests take time', () => {
  const { notes } = scoreOf(sketch('x:.5! x? -:1 | -:2', { swing: 0.25 }));
  expect(notes).toMatchObject([
    { start: 0, length: 0.75, accent: 1 },
    { start: 0.75, length: 0.25, accent: 0.45 },
  ]);
});

test.each([
  ['r r r', /not 2 beats/],
  ['r r | r r | r r', /does not fit/],
  ['H4 r', /not a pitch/],
])('%s is refused', (line, reason) => expect(() => scoreOf(sketch(line))).toThrow(reason));

describe.each(Object.entries(THEMES))('%s', (_, theme) => {
  const { beats, notes } = scoreOf(theme);
  const secondsOf = (count) => (count * 60) / theme.beatsPerMinute;

  test('lasts two minutes, and no section repeats another', () => {
    expect(secondsOf(beats)).toBeGreaterThanOrEqual(120);
    expect(new Set(theme.form.map((section) => JSON.stringify(section))).size).toBe(theme.form.length);
  });

  test('grows busier with each step of danger, within what a phone can play', () => {
    const rates = [0, 0.5, 1].map((danger) => {
      const heard = notes.filter(({ player }) => presenceOf(theme.players[player], danger) > 0);
      return heard.reduce((count, { pitches }) => count + (pitches.length || 1), 0) / secondsOf(beats);
    });
    expect(rates[1]).toBeGreaterThan(1.2 * rates[0]);
    expect(rates[2]).toBeGreaterThan(1.2 * rates[1]);
    expect(rates[2]).toBeLessThan(30);
  });

  test('gives every player something to play', () => {
    expect(new Set(notes.map(({ player }) => player))).toEqual(new Set(Object.keys(theme.players)));
  });
});
