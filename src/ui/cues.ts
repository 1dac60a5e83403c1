import type { Cue } from '../stage/sound.ts';

/** Notes one after another, each ringing on. */
export function chime(notes: readonly number[], gap: number, delay = 0): Cue {
  return notes.map((note, index) => ({
    wave: 'triangle',
    hertz: [note, note],
    seconds: 0.7,
    gain: 0.35,
    delay: delay + index * gap,
  }));
}

/** Sounds that mean the same at every table. */
export const CUES = {
  press: [{ wave: 'triangle', hertz: [520, 380], seconds: 0.05, gain: 0.25 }],
  card: [{ wave: 'noise', hertz: [5200, 900], seconds: 0.14, gain: 0.45 }],
  clang: [
    { wave: 'square', hertz: [1180, 1130], seconds: 0.35, gain: 0.12 },
    { wave: 'sine', hertz: [1770, 1740], seconds: 0.7, gain: 0.3 },
  ],
  thud: [{ wave: 'sine', hertz: [150, 38], seconds: 0.45, gain: 1.2 }],
  victory: chime([392, 494, 587, 784], 0.13, 1),
  defeat: chime([330, 311, 262, 196], 0.22, 1),
} as const satisfies Record<string, Cue>;
