import { expect, test } from 'vitest';
import { EFFECTS } from '../../../src/sound/effects/effects.ts';
import { INSTRUMENTS } from '../../../src/sound/synth/instruments.ts';
import { synthesise } from '../../../src/sound/synth/orders.ts';
import { RATE } from '../../../src/sound/synth/signal.ts';
import { syllablesOf } from '../../../src/sound/synth/syllables.ts';

const VOICE = { pitch: 120, pace: 8, timbre: 'warm' };
const TIMBRES = ['warm', 'gruff', 'nasal', 'breathy', 'hollow', 'metallic', 'wet'];
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test('every effect, note and voice is audible, within full scale, and starts and ends in silence', () => {
  const orders = [
    ...Object.keys(EFFECTS).map((effect) => ({ kind: 'effect', effect, tonic: 62 })),
    ...Object.keys(INSTRUMENTS).map((instrument) => ({ kind: 'note', instrument, pitch: 60, seconds: 1 })),
    ...TIMBRES.map((timbre) => ({ kind: 'speech', voice: { ...VOICE, timbre }, text: 'Sit, friend.' })),
  ];
  const flawed = orders.filter((order) => {
    const samples = synthesise(order);
    const peak = peakOf(samples);
    return !(peak > 0.01 && peak <= 1 && peakOf([samples[0], ...samples.slice(-40)]) < peak / 100);
  });
  expect(flawed).toEqual([]);
});

test('no effect is made the same way twice', () => {
  for (const { layers } of Object.values(EFFECTS)) expect(layers(62)).not.toEqual(layers(62));
});

test('the room’s tone runs from its end into its start', () => {
  const tone = synthesise({ kind: 'roomTone' });
  const power = (part) => Math.hypot(...part);
  const steps = tone.slice(1, RATE / 4).map((sample, index) => sample - tone[index]);
  expect(Math.abs(tone[0] - tone.at(-1))).toBeLessThan(1.5 * peakOf(steps));
  expect(Math.abs(Math.log2(power(tone.slice(0, RATE / 4)) / power(tone.slice(-RATE / 4))))).toBeLessThan(1);
});

test('a murmur has the line’s syllables, pauses at its stops and rises at its question', () => {
  const spoken = syllablesOf(VOICE, 'Your move. Feeling lucky?');
  expect(spoken.map(({ onset, vowel }) => onset + vowel)).toEqual(['you', 'mo', 'fee', 'li', 'lu', 'cky']);
  const [, move, fee] = spoken;
  expect(fee.at).toBeGreaterThan(move.at + move.seconds + 0.1);
  expect([move, spoken.at(-1)].map(({ tune }) => Math.sign(tune[1] - tune[0]))).toEqual([-1, 1]);
});

test('a long line is cut short, and one without words is silent', () => {
  const say = (text) => synthesise({ kind: 'speech', voice: { ...VOICE, pace: 5 }, text });
  expect(say('Round and round and round it goes, '.repeat(9)).length / RATE).toBeLessThan(3);
  expect(peakOf(say('… 21!'))).toBe(0);
});
