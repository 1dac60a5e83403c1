// "Six Slots": a slow nocturne in D minor over a falling bass. Danger takes the piano's left hand away, and brings in
// a clock, a pulse and at last a heart.
import { theme } from './score.ts';

const QUESTION = {
  harmony: 'Dm9 | Dm/C | Bb | Asus A7 | Dm9 | Gm6 | Eo | Asus A7',
  tune: `-:1 A4:.5? D5 E5:1 F5! | E5:1.5 D5:.5? A4:2 | -:1 F4:.5? Bb4 D5:1 F5! | E5:3 C#5:1? |
    -:1 A4:.5? D5 E5:1 A5! | G5:1.5 F5:.5? E5:1 D5 | Bb4:1.5 D5:.5 G5:1! F5 | E5:2 -`,
};
const ANSWER = {
  harmony: 'Dm9 | Dm/C | Bo | Bb | Gm | Eb | Asus A7 | Dm9',
  tune: `-:1 A4:.5? D5 E5:1 F5! | E5:1.5 D5:.5? A5:2! | -:1 A5:.5 G5? F5:1 D5 | F5:3 D5:1? |
    -:.5 Bb4? D5 G5 Bb5:1! A5 | G5:1.5 Eb5:.5? Bb4:2 | D5:1 E5 C#5:1.5 A4:.5? | D5:3 -:1`,
};
/** A glimpse of F major. */
const REPRIEVE = {
  harmony: 'Gm | C7 | F | Bb | Eo | A7 | Dm/F Gm6 | Asus A7',
  tune: `D5:2 Bb4:1 D5 | G5:2! E5:1 C5 | A5:3! G5:.5 F5 | D5:4 |
    G5:2 Bb5:1! G5 | E5:1.5 F5:.5 G5:1 C#5 | D5:1 F5 E5 Bb4 | A4:4`,
};

const UNDERNEATH = {
  bass: 'r:3! f:1? | r:2! r',
  keys: 'o:.5 1? 2? 3 2:1? 1? | o:.5 1? 3:1 2:2?',
  pad: '*:2 *',
  clock: 'x! x? x x?',
  pulse: 'o:.5! o? 1 o? o! o? 2 1?',
  heart: 'x:.25! x:.75 -:1 x:.25! x:.75 -:1',
  shiver: '3:.25 3? 3? 3? 3 3? 3? 3? 2 2? 2? 2? 2 2? 2? 2?',
};

export const CHAMBER_DECK = theme({
  tonic: 'D4',
  beatsPerMinute: 66,
  beatsPerBar: 4,
  chords: {
    Dm9: 'D2 A3 E4 F4',
    'Dm/C': 'C2 A3 D4 F4',
    'Dm/F': 'F2 A3 D4 F4',
    Eb: 'Eb2 G3 Bb3 D4',
    Eo: 'E2 G3 Bb3 D4',
    F: 'F2 A3 C4 E4',
    Gm: 'G2 Bb3 D4 G4',
    Gm6: 'G2 Bb3 D4 E4',
    Asus: 'A1 G3 D4 E4',
    A7: 'A1 G3 C#4 E4',
    Bb: 'Bb1 A3 D4 F4',
    Bo: 'B1 A3 D4 F4',
    C7: 'C2 Bb3 E4 G4',
  },
  players: {
    piano: { instrument: 'piano', decibels: -9.5, pan: 0.1, release: 0.7 },
    cello: { instrument: 'cello', decibels: -17, pan: -0.2, shift: -12, release: 0.25 },
    vibes: { instrument: 'vibes', decibels: -12, pan: 0.45, release: 1.2 },
    bass: { instrument: 'bass', decibels: -10, release: 0.3 },
    keys: { instrument: 'piano', decibels: -8.5, pan: -0.25, release: 1.1, until: 0.6 },
    pad: { instrument: 'strings', decibels: -24, pan: -0.4, release: 0.7, from: 0.25 },
    clock: { instrument: 'woodblock', decibels: -12, pan: 0.55, from: 0.4 },
    pulse: { instrument: 'pizzicato', decibels: -9.5, pan: 0.3, from: 0.55 },
    heart: { instrument: 'drum', decibels: -11, from: 0.75 },
    shiver: { instrument: 'spiccato', decibels: -18, pan: -0.55, shift: 12, from: 0.9 },
  },
  form: [
    { harmony: QUESTION.harmony, lines: { ...UNDERNEATH, piano: QUESTION.tune } },
    {
      harmony: ANSWER.harmony,
      lines: {
        ...UNDERNEATH,
        piano: ANSWER.tune,
        vibes: '-:4 | -:3 F5:1? | D5:4? | -:1 A5? Bb5:2? | -:4 | -:3 D5:1? | -:4 | -:1 A5:.5? F5? E5:2?',
      },
    },
    {
      harmony: REPRIEVE.harmony,
      lines: { ...UNDERNEATH, cello: REPRIEVE.tune, vibes: '-:1 3? -:.5 2? 3:1?', bass: 'r:2! f:1 r' },
    },
    {
      harmony: 'Dm9 | Eb | Dm9 | Asus A7',
      lines: {
        ...UNDERNEATH,
        bass: 'r:4!',
        vibes: 'A4:.5 D5 E5 F5 E5:1 D5 | G5:2 Eb5 | A4:.5 D5 E5 F5 A5:1 D5 | E5:2 C#5',
      },
    },
    {
      harmony: ANSWER.harmony,
      lines: {
        ...UNDERNEATH,
        piano: ANSWER.tune,
        cello: 'F5:2? A4? | C5:4? | B4:2? D5? | Bb4:2? A4? | G4:2? D5? | Eb5:2? G5? | E5:4? | F5:2? D5?',
      },
    },
  ],
});
