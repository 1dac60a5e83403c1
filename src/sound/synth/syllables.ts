// Turns a line into the rhythm and tune of saying it.
import type { Voice } from '../sound.ts';

export interface Syllable {
  readonly at: number;
  readonly seconds: number;
  /** The letters before the vowel. */
  readonly onset: string;
  readonly vowel: string;
  /** The pitch at its start and end, as multiples of the voice's. */
  readonly tune: readonly [from: number, to: number];
  readonly gain: number;
}

/** A caption stays up for longer than anyone wants to hear it mumbled. */
const LONGEST_SECONDS = 2.4;
/** Where a phrase's last syllable goes, and how many syllables' silence follows. */
const ENDINGS: Readonly<Record<string, readonly [glide: number, rest: number]>> = {
  '?': [1.4, 1.5],
  '!': [0.8, 1.5],
  '.': [0.82, 1.5],
  '…': [0.9, 2],
  ',': [1.08, 0.8],
};

function phraseOf(words: string, mark: string, start: number, beat: number): Syllable[] {
  const spoken = words.replace(/([aeiouy][^aeiouy\s]+)e\b/g, '$1');
  const room = Math.floor((LONGEST_SECONDS - start) / beat) - 1;
  const parts = [...spoken.matchAll(/(^|\s)?([^aeiouy\s]*)([aeiouy]+|m+\b)/g)].slice(0, Math.max(0, room));
  const force = mark === '!' ? 1.15 : 1;
  let at = start;
  return parts.map(([, wordStart, onset = '', vowel = ''], index) => {
    const isLast = index === parts.length - 1;
    // English leans on the start of a word, and a phrase sinks as its breath runs out.
    const isStressed = wordStart !== undefined && (vowel.length > 1 || onset.length > 1 || index % 2 === 0);
    const pitch = force * (1.08 - (0.14 * index) / parts.length) * (isStressed ? 1.1 : 0.98);
    const glide = isLast ? (ENDINGS[mark]?.[0] ?? 0.85) : 0.96;
    const seconds = beat * (isLast ? 1.7 : isStressed ? 1.15 : 0.85);
    at += seconds;
    return { at: at - seconds, seconds, onset, vowel, tune: [pitch, pitch * glide], gain: isStressed ? 1 : 0.7 };
  });
}

export function syllablesOf({ pace }: Voice, text: string): Syllable[] {
  const syllables: Syllable[] = [];
  let start = 0;
  for (const [, words = '', mark = ''] of text.toLowerCase().matchAll(/([^.,?!…]+)([.,?!…]?)/g)) {
    syllables.push(...phraseOf(words, mark, start, 1 / pace));
    const last = syllables.at(-1);
    if (last) start = last.at + last.seconds + (ENDINGS[mark]?.[1] ?? 0) / pace;
  }
  return syllables;
}
