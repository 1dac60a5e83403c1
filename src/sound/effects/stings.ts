// Effects that are music. Each is written in semitones from the tonic, so it is in the key of whatever is playing.
import { hertzOf } from '../pitch.ts';
import { INSTRUMENTS, type InstrumentName } from '../synth/instruments.ts';
import { hiss, type Layer, placed } from '../synth/layers.ts';
import { about } from '../vary.ts';
import { impact, type Recipe } from './recipe.ts';

interface Figure {
  readonly on: InstrumentName;
  readonly notes: readonly number[];
  readonly at?: number;
  /** Between one note and the next. Without it they are a chord. */
  readonly gap?: number;
  /** How long each note may last. */
  readonly seconds: number;
  readonly gain?: number;
}

function sting(peak: number, figures: readonly Figure[], noises: () => readonly Layer[] = () => []): Recipe {
  const play = (tonic: number, { on, notes, at = 0, gap = 0, seconds, gain = 1 }: Figure): Layer[] =>
    notes.flatMap((note, index) => {
      const layers = INSTRUMENTS[on](hertzOf(tonic + note), seconds);
      const damped = layers.map((layer) => ({ ...layer, seconds: Math.min(layer.seconds, seconds) }));
      return placed(damped, at + index * about(gap, 0.01), about(gain, 0.12));
    });
  return { peak, layers: (tonic) => [...figures.flatMap((figure) => play(tonic, figure)), ...noises()] };
}

const swell = (seconds: number, gain: number): Layer =>
  hiss(900, seconds * 1.15, gain, { attack: seconds, to: 7000, q: 1.2 });
const crash = (at: number): Layer => hiss(5200, 2.6, 0.5, { at, q: 0.5, to: 3800 });

export const STINGS = {
  count: sting(-8, [
    { on: 'vibes', notes: [12], seconds: 0.8 },
    { on: 'guitar', notes: [0], seconds: 0.5, gain: 0.6 },
  ]),
  rise: sting(-12, [{ on: 'spiccato', notes: [-5, -2, 0, 3, 7, 10, 12, 14], gap: 0.09, seconds: 0.2 }], () => [
    swell(0.75, 0.7),
  ]),
  peer: sting(-14, [
    { on: 'strings', notes: [19, 24, 26], seconds: 1, gain: 0.5 },
    { on: 'vibes', notes: [19, 26], gap: 0.16, seconds: 1.4 },
  ]),
  charm: sting(-14, [{ on: 'vibes', notes: [12, 19, 22, 26], gap: 0.055, seconds: 1.1 }], () => [swell(0.2, 0.2)]),
  curse: sting(-10, [
    { on: 'piano', notes: [-12, -6, -11], gap: 0.03, seconds: 1.8 },
    { on: 'cello', notes: [1], seconds: 0.7, gain: 0.4 },
  ]),
  heal: sting(-14, [{ on: 'guitar', notes: [3, 7, 10, 15, 19], gap: 0.07, seconds: 1.4 }]),
  gain: sting(-12, [
    { on: 'vibes', notes: [7, 12, 19], gap: 0.08, seconds: 1.4 },
    { on: 'bell', notes: [24], at: 0.24, seconds: 1.4, gain: 0.4 },
  ]),
  chime: sting(-13, [{ on: 'bell', notes: [19, 15, 17, 10], gap: 0.3, seconds: 1.8 }]),
  good: sting(-11, [{ on: 'piano', notes: [3, 10, 15, 19], gap: 0.06, seconds: 1.5 }]),
  bad: sting(-10, [
    { on: 'piano', notes: [-4, -5], gap: 0.2, seconds: 1.2 },
    { on: 'bass', notes: [-17], at: 0.2, seconds: 1.2 },
  ]),
  /** Every theme is in a minor key, so a win is the one place where its tonic chord is major. */
  win: sting(-6, [
    { on: 'piano', notes: [-5, 2, 7, 11], gap: 0.1, seconds: 0.7 },
    { on: 'piano', notes: [-24, -12, 0, 4, 7, 12, 16], at: 0.5, gap: 0.035, seconds: 3.6 },
    { on: 'strings', notes: [-5, 4, 12], at: 0.4, seconds: 2.6, gain: 0.5 },
    { on: 'vibes', notes: [19, 24, 28], at: 0.95, gap: 0.14, seconds: 2.4, gain: 0.4 },
  ]),
  loss: sting(-7, [
    { on: 'piano', notes: [7, 3, 1], gap: 0.38, seconds: 1.6 },
    { on: 'piano', notes: [-24, -12, -9, 0], at: 1.25, gap: 0.02, seconds: 3.4, gain: 0.8 },
    { on: 'cello', notes: [-12], at: 1.2, seconds: 2.4, gain: 0.5 },
    { on: 'bell', notes: [-12], at: 1.25, seconds: 3.4, gain: 0.5 },
  ]),
  draw: sting(-9, [
    { on: 'guitar', notes: [-12, -5, 0, 5], gap: 0.05, seconds: 1.4 },
    { on: 'guitar', notes: [-17, -5, 2, 7], at: 0.6, gap: 0.06, seconds: 2.6 },
  ]),
  bossEnters: sting(
    -5,
    [
      { on: 'timpani', notes: [-24, -24, -17], gap: 0.2, seconds: 1.5 },
      { on: 'organ', notes: [-24, -12, -5, 0, 3, 6], at: 0.6, seconds: 2, gain: 0.6 },
      { on: 'bell', notes: [0], at: 0.6, seconds: 3.4, gain: 1.2 },
    ],
    () => [swell(0.55, 0.3), ...placed(impact(46, 1.4), 0.6, 1.4)],
  ),
  bossFalls: sting(
    -5,
    [
      { on: 'organ', notes: [13, 8, 5, 1, -4, -7], gap: 0.15, seconds: 0.6, gain: 0.7 },
      { on: 'timpani', notes: [-17, -17, -17, -24], at: 0.75, gap: 0.15, seconds: 1.9 },
      { on: 'horn', notes: [-12, -5, 0, 4, 7], at: 1.2, seconds: 2.4, gain: 0.7 },
      { on: 'bell', notes: [0, 12], at: 1.2, seconds: 3.6, gain: 0.5 },
    ],
    () => [...placed(impact(44, 1.4), 0, 2), crash(1.2)],
  ),
  triumph: sting(
    -6,
    [
      { on: 'horn', notes: [-16, -4, 0, 3, 8], seconds: 0.6, gain: 0.6 },
      { on: 'horn', notes: [-14, -2, 2, 5, 10], at: 0.6, seconds: 0.6, gain: 0.7 },
      { on: 'horn', notes: [-12, 0, 4, 7, 12], at: 1.2, seconds: 3.2, gain: 0.8 },
      { on: 'strings', notes: [16, 19, 24], at: 1.1, seconds: 3.6, gain: 0.4 },
      { on: 'timpani', notes: [-16, -14, -24], gap: 0.6, seconds: 1.9 },
      { on: 'vibes', notes: [12, 16, 19, 24, 28, 31], at: 1.5, gap: 0.11, seconds: 2.6, gain: 0.5 },
    ],
    () => [crash(1.2)],
  ),
} as const satisfies Record<string, Recipe>;
