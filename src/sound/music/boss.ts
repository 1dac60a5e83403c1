// "The Reckoning": a march in C minor with five beats to the bar, long-long-short-short, so that it never settles.
// Danger adds the organ, a side drum and the violins.
import { theme } from './score.ts';

const SUMMONS = {
  harmony: 'Cm | Cm | Db | Cm | Ab | Fm | G | G',
  tune: `C4:1.5! G4 Eb4:1 F4 | G4:3! C4:2 | Db4:1.5! Ab4 F4:1 Db4 | Eb4:1.5 D4 C4:2 |
    C4:1.5! Ab4 G4:1 Ab4 | C5:3! Ab4:1 F4 | G4:1.5! B3 D4:1 F4 | G4:3 -:2`,
};
const SENTENCE = {
  harmony: 'Cm | Cm | Db | Bo | Cm | Fm | G | Cm',
  tune: `C4:1.5! G4 Eb4:1 F4 | G4:3! C5:2 | Db5:1.5! Ab4 F4:1 Ab4 | B4:1.5! D5 F4:2 |
    Eb5:1.5! C5 G4:1 Eb4 | F4:1.5 Ab4 C5:1! Ab4 | G4:1.5! D4 B3:1 D4 | C4:3! -:2`,
};
/** The only stretch that climbs. */
const APPEAL = {
  harmony: 'Ab | Bb | Eb | Cm | Fm | Do | G | G',
  tune: `Eb5:3 C5:2 | F5:3 D5:2 | G5:3! F5:1 Eb5 | G5:3 Eb5:2 | Ab5:3! G5:1 F5 | Ab5:3 C6:2! | B5:3! G5:1 F5 | D5:3 B4:2`,
};

const UNDERNEATH = {
  bass: 'r:1.5! r r:1 f',
  cellos: 'o:.5! o? o? 1! o? o? 2 o? 1 o?',
  timpani: 'r:3! f:1? f | r:1.5! r:3.5',
  pad: '*:3 *:2',
  snare: 'x:.5! x? x? x! x? x? x x:.25? x? x:.5 x?',
  violins: '3:.5! 2? 1? 3! 2? 1? 3 2? 3 2?',
  cymbal: 'x:5! | -:5',
};

export const BOSS = theme({
  tonic: 'C4',
  beatsPerMinute: 132,
  beatsPerBar: 5,
  chords: {
    Cm: 'C2 G3 C4 Eb4',
    Db: 'Db2 Ab3 Db4 F4',
    Do: 'D2 Ab3 C4 F4',
    Eb: 'Eb2 G3 Bb3 Eb4',
    Fm: 'F2 Ab3 C4 F4',
    G: 'G2 G3 B3 D4',
    Ab: 'Ab2 Ab3 C4 Eb4',
    Bb: 'Bb1 F3 Bb3 D4',
    Bo: 'B1 Ab3 D4 F4',
  },
  players: {
    horn: { instrument: 'horn', decibels: -14.5, pan: 0.15, release: 0.2 },
    organ: { instrument: 'organ', decibels: -16, pan: -0.1, release: 0.25 },
    descant: { instrument: 'organ', decibels: -20, pan: -0.25, shift: 12, release: 0.25 },
    bell: { instrument: 'bell', decibels: -10.5, pan: 0.4, release: 2 },
    bass: { instrument: 'bass', decibels: -15 },
    cellos: { instrument: 'spiccato', decibels: -15.5, pan: -0.35, release: 0.06 },
    timpani: { instrument: 'timpani', decibels: -11, pan: 0.2, release: 0.8 },
    pad: { instrument: 'organ', decibels: -25.5, pan: 0.35, release: 0.2, from: 0.35 },
    snare: { instrument: 'snare', decibels: -12.5, pan: -0.2, from: 0.55 },
    violins: { instrument: 'spiccato', decibels: -20, pan: 0.55, shift: 12, release: 0.06, from: 0.75 },
    cymbal: { instrument: 'cymbal', decibels: -13.5, pan: -0.5, from: 0.9 },
  },
  form: [
    {
      harmony: 'Cm | Cm | Db | Cm | Cm | Cm | Db | G',
      lines: { ...UNDERNEATH, bell: 'C4:5! | G4:3 C4:2 | F4:5! | C4:5 | C4:5! | G4:3 C5:2 | F4:5! | G4:5' },
    },
    { harmony: SUMMONS.harmony, lines: { ...UNDERNEATH, horn: SUMMONS.tune } },
    { harmony: SENTENCE.harmony, lines: { ...UNDERNEATH, horn: SENTENCE.tune } },
    { harmony: APPEAL.harmony, lines: { ...UNDERNEATH, organ: APPEAL.tune, horn: '1:3? 2:2?' } },
    {
      harmony: 'Cm | Fm | Cm | Db | Cm | Fm | Bo | G',
      lines: {
        ...UNDERNEATH,
        bass: 'r:5!',
        cellos: 'o:.5! -:1 o:.5 -:1 o:.5? - o? -',
        organ: '1:.5 2 3 2 3 2 1 2 3 2',
        descant: '3:3 2:2',
        bell: 'C4:5 | -:5',
      },
    },
    { harmony: SUMMONS.harmony, lines: { ...UNDERNEATH, horn: SUMMONS.tune, descant: SUMMONS.tune } },
    { harmony: SENTENCE.harmony, lines: { ...UNDERNEATH, horn: SENTENCE.tune, descant: SENTENCE.tune } },
  ],
});
