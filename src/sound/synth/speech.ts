// A murmur: the buzz of a throat through the three resonances of a mouth that hardly opens.
import type { Timbre, Voice } from '../sound.ts';
import { about } from '../vary.ts';
import { hiss, type Layer, placed, render } from './layers.ts';
import { ease, mixInto, RATE, Resonator, type Samples, scaleToPeak, silence, whiteNoise } from './signal.ts';
import { type Syllable, syllablesOf } from './syllables.ts';

interface Throat {
  /** The share of the sound that is air. */
  readonly breath: number;
  /** How much one pulse differs from the next. */
  readonly rasp: number;
  /** Scales the mouth's resonances: below 1 is a bigger head. */
  readonly mouth: number;
  readonly q: number;
  /** How much of a sentence's tune it follows. */
  readonly lilt: number;
  readonly flutter: readonly [hertz: number, depth: number];
}

const WARM: Throat = { breath: 0.06, rasp: 0.04, mouth: 1, q: 5, lilt: 1, flutter: [0, 0] };
const THROATS: Readonly<Record<Timbre, Throat>> = {
  warm: WARM,
  gruff: { ...WARM, breath: 0.2, rasp: 0.6, mouth: 0.88, lilt: 0.7 },
  nasal: { ...WARM, breath: 0.02, mouth: 1.22, q: 8, lilt: 1.3 },
  breathy: { ...WARM, breath: 0.85, lilt: 0.8, flutter: [6, 0.25] },
  hollow: { ...WARM, breath: 0.12, mouth: 0.76, q: 10, lilt: 0.7 },
  metallic: { ...WARM, breath: 0, rasp: 0, q: 14, lilt: 0.1, flutter: [67, 0.9] },
  wet: { ...WARM, rasp: 0.3, mouth: 0.84, q: 7, lilt: 1.2, flutter: [23, 0.75] },
};

type Formants = readonly [number, number, number];
const CLOSED: Formants = [270, 1100, 2300];
const VOWELS: Readonly<Record<string, Formants>> = {
  a: [720, 1250, 2550],
  e: [520, 1800, 2500],
  i: [360, 2100, 2750],
  o: [500, 880, 2450],
  u: [380, 1000, 2300],
  y: [380, 1950, 2600],
};
const FORMANT_GAINS: Formants = [1, 0.9, 0.4];
/** The mouth and the tune move slowly enough to be worked out once in this many samples. */
const BLOCK = 32;

function consonantOf(onset: string): Layer[] {
  if (/[szcxj]/.test(onset)) return [hiss(4800, 0.07, 0.05, { attack: 0.02, q: 1.5 })];
  if (/[tkpq]/.test(onset)) return [hiss(2400, 0.03, 0.09, { attack: 0.003 })];
  return /[fh]/.test(onset) ? [hiss(1500, 0.07, 0.05, { attack: 0.02 })] : [];
}

function vowelOf({ pitch, timbre }: Voice, { vowel, seconds, tune }: Syllable): Samples {
  const { breath, rasp, mouth, q, lilt, flutter } = THROATS[timbre];
  const [first = CLOSED, last = first] = [...vowel].map((letter) => VOWELS[letter]);
  const size = mouth * (pitch / 130) ** 0.2;
  const hertz = about(pitch, 0.03 * lilt);
  const formants = [new Resonator(), new Resonator(), new Resonator()] as const;
  const [low, middle, high] = formants;
  const openingAt = (progress: number): number => ease(progress / 0.25) * ease((1 - progress) / 0.35);
  const samples = silence(seconds);
  let [phase, pulse, buzz, loudness] = [0, 1, 0, 0];
  for (let start = 0; start < samples.length; start += BLOCK) {
    const end = Math.min(start + BLOCK, samples.length);
    const progress = start / samples.length;
    const opening = openingAt(progress);
    for (let index = 0; index < formants.length; index++) {
      const open = (first[index] ?? 0) * (1 - progress) + (last[index] ?? 0) * progress;
      formants[index]?.tune(size * (open * opening + (CLOSED[index] ?? 0) * (1 - opening)), q);
    }
    const step = (hertz * (tune[0] + (tune[1] - tune[0]) * ease(progress)) ** lilt) / RATE / pulse ** 0.1;
    const shake = 1 - flutter[1] * Math.sin((Math.PI * flutter[0] * end) / RATE) ** 2;
    const change = (openingAt(end / samples.length) * shake - loudness) / (end - start);
    for (let index = start; index < end; index++) {
      phase += step;
      if (phase >= 1) {
        phase -= 1;
        pulse = about(1, rasp);
      }
      // A sawtooth with its edge taken off is close to what vocal folds make.
      buzz += 0.3 * (pulse * (1 - 2 * phase) - buzz);
      const source = (1 - breath) * buzz + breath * whiteNoise();
      const upper = FORMANT_GAINS[1] * middle.pass(source) + FORMANT_GAINS[2] * high.pass(source);
      samples[index] = loudness * (FORMANT_GAINS[0] * low.pass(source) + upper);
      loudness += change;
    }
  }
  return samples;
}

export function speak(voice: Voice, text: string): Samples {
  const syllables = syllablesOf(voice, text);
  const last = syllables.at(-1);
  const line = silence(last ? last.at + last.seconds + 0.1 : 0.01);
  for (const syllable of syllables) mixInto(line, scaleToPeak(vowelOf(voice, syllable), syllable.gain), syllable.at);
  const consonants = syllables.flatMap(({ onset, at }) => placed(consonantOf(onset), at));
  if (consonants.length > 0) mixInto(line, render(consonants), 0);
  return line;
}
