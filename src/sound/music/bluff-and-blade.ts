// "A Feint in Three": a courtly rondo in E minor for guitar and harpsichord. Danger brings in castanets and a drum,
// and turns the waltz into a strummed fandango.
import { theme } from './score.ts';

const SALUTE = {
  harmony: 'Em | Em | Am | Em | C | Am | B7 | B7 | Em | Em | D | G | Am | Em | B7 | Em',
  tune: `B4 E5:1.5! F#5:.5 | G5:.5! F#5 E5:1 B4 | C5 E5:1.5 A5:.5! | G5:2 -:1 |
    E5 G5:1.5! E5:.5 | C5:.5 D5 E5:1 A4 | B4:.5! C5 B4 A4 G4 A4 | F#4:2 -:1 |
    B4 E5:1.5! F#5:.5 | G5:.5 A5 B5:1! G5 | A5 F#5:1.5 D5:.5 | G5:2! B4:1 |
    C5:.5 E5 A5:1! F#5 | G5:.5 F#5 E5:1 B4 | D#5 F#5:1.5! D#5:.5 | E5:2 -:1`,
  counter: `G4:3 | B4:3 | A4:2 C5:1 | B4 A4 G4 | G4:3 | A4:2 C5:1 | D#5:3 | B4 C#5 D#5 |
    E5:3 | B4:3 | D5:2 A4:1 | B4 D5:2 | C5:3 | B4:2 G4:1 | A4:2 F#4:1 | G4:3`,
};
/** In G major, and all manners. */
const COURTESY = {
  harmony: 'G | D | Em | B7 | C | G | Am | D | G | E7 | Am | F#o | Em | C | B7 | B7',
  tune: `D5:2 B4:1 | A4:1.5 D5:.5 F#5:1 | G5:2! E5:1 | D#5:3 | E5:1.5 D5:.5 C5:1 | D5 G5! B4 | C5:1.5 B4:.5 A4:1 |
    A4:2 -:1 | B4 D5 G5 | G#5:2! E5:1 | A5:1.5! E5:.5 C5:1 | A5 F#5 C5 | B4:1.5 E5:.5 G5:1 | G5 E5 C5 |
    B4 D#5 F#5 | B4:2 -:1`,
};
/** Four chords down, twice over, with two beats against three. */
const EXCHANGE = {
  harmony: 'Em | D | C | B | Em | D | C | B | Am | G | F | Em | Am | C | B | B7',
  tune: `E5:.5! B4 G4 E5! B4 G4 | F#5:.5! D5 A4 F#5! D5 A4 | G5! E5 C5 | D#5:.5 E5 F#5:2! |
    G5:.5! E5 B4 G5! E5 B4 | A5:.5! F#5 D5 A5! F#5 D5 | G5 A5! G5 | F#5:3 |
    E5:1.5! A5! | D5:1.5! G5! | C5:.5 F5 A5! F5 C5 A4 | B4:3! |
    A4:.5 B4 C5 D5 E5 F#5 | G5! E5 C5 | B4:.5! C5 B4 C5 D#5 F#5 | B4! -:2`,
};

const UNDERNEATH = {
  bass: 'r:3! | r:2! f:1',
  waltz: 'o *? *? | o:.5 1? 2 3? 2:1?',
  pad: '*:3',
  castanets: 'x! x:.25? x? x:.5 x x? | x! -:.5 x:.25? x? x:1',
  strum: '*:1! *:.5? * *! *? | *:.5! *? *? *! *? *?',
  drum: 'x:2! x:1? | x:1.5! x',
  bows: 'o:.5! o? f o? o f?',
};

export const BLUFF_AND_BLADE = theme({
  tonic: 'E4',
  beatsPerMinute: 112,
  beatsPerBar: 3,
  chords: {
    Em: 'E2 G3 B3 E4',
    E7: 'E2 G#3 B3 D4',
    F: 'F2 A3 C4 F4',
    'F#o': 'F#2 A3 C4 E4',
    G: 'G2 G3 B3 D4',
    Am: 'A2 A3 C4 E4',
    B: 'B1 F#3 B3 D#4',
    B7: 'B1 F#3 A3 D#4',
    C: 'C2 G3 C4 E4',
    D: 'D2 F#3 A3 D4',
  },
  players: {
    guitar: { instrument: 'guitar', decibels: -13, pan: 0.15, release: 0.4 },
    harpsichord: { instrument: 'harpsichord', decibels: -10, pan: 0.3, release: 0.25 },
    clarinet: { instrument: 'clarinet', decibels: -19.5, pan: -0.15 },
    cello: { instrument: 'cello', decibels: -21, pan: -0.3, shift: -12, release: 0.2 },
    bass: { instrument: 'bass', decibels: -14, release: 0.2 },
    waltz: { instrument: 'guitar', decibels: -15.5, pan: -0.35, release: 0.5, strum: 0.014, until: 0.55 },
    pad: { instrument: 'strings', decibels: -25.5, pan: 0.45, release: 0.5, from: 0.3 },
    castanets: { instrument: 'woodblock', decibels: -11.5, pan: 0.55, from: 0.4 },
    strum: { instrument: 'guitar', decibels: -22, pan: -0.4, strum: 0.011, from: 0.65 },
    drum: { instrument: 'drum', decibels: -10.5, from: 0.7 },
    bows: { instrument: 'spiccato', decibels: -19, pan: -0.15, shift: 12, from: 0.9 },
  },
  form: [
    { harmony: SALUTE.harmony, lines: { ...UNDERNEATH, guitar: SALUTE.tune } },
    { harmony: COURTESY.harmony, lines: { ...UNDERNEATH, clarinet: COURTESY.tune } },
    { harmony: SALUTE.harmony, lines: { ...UNDERNEATH, harpsichord: SALUTE.tune, cello: SALUTE.counter } },
    { harmony: EXCHANGE.harmony, lines: { ...UNDERNEATH, guitar: EXCHANGE.tune, bass: 'r:1.5! f | r:3!' } },
    {
      harmony: SALUTE.harmony,
      lines: { ...UNDERNEATH, clarinet: SALUTE.tune, cello: SALUTE.counter, harpsichord: '-:1 2:.5? 3? 2? 1? | -:3' },
    },
  ],
});
