// A pitch is a MIDI number: 60 is middle C, and each step is a semitone.

const LETTERS = 'C D EF G A B';
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

/** From a name such as `Bb3`. */
export function pitchOf(name: string): number {
  const [, letter, accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a pitch`);
  return 12 * (Number(octave) + 1) + LETTERS.indexOf(letter) + (ACCIDENTALS[accidental] ?? 0);
}

export function ratioOf(semitones: number): number {
  return 2 ** (semitones / 12);
}

export function hertzOf(pitch: number): number {
  return 440 * ratioOf(pitch - 69);
}

export function gainOf(decibels: number): number {
  return 10 ** (decibels / 20);
}
