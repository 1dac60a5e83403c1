import { sound, type Voice } from '../sound/sound.ts';
import type { Figure } from '../stage/figure.ts';

const LETTERS_A_SYLLABLE = 3.5;
const LONGEST_MURMUR_SECONDS = 2.5;

/** A murmur and a moving mouth. No words stop both, and a line in brackets is mimed. */
export function speakAloud(figure: Figure, voice: Voice, words: string): void {
  if (words.startsWith('(')) return;
  sound.murmur(voice, words);
  figure.speaking(Math.min(LONGEST_MURMUR_SECONDS, words.length / LETTERS_A_SYLLABLE / voice.pace));
}
