// "The House Takes Its Cut": a swing tune in G minor, then two choruses of the blues. Between fights the bass plays
// two to the bar. In a fight it walks, and the drummer and the horns join in as things go wrong.
import { theme } from './score.ts';

const HEAD = {
  harmony: 'Gm6 | Gm6 | Cm7 | Gm7 | Eb7 | D7 | Gm6 | Ao D7',
  tune: `-:.5 D5 G5 Bb5! A5:1 G5 | D5:1.5! C#5:.5? D5:1 - | -:.5 C5 Eb5 G5! F5:1 Eb5 | D5:3 -:1 |
    Db5:.5 Eb5 G5 Bb5:1.5! G5:1 | A5:.5 F#5 Eb5 D5:1.5! C5:1 | Bb4:.5 A4? G4:2 -:1 | -:2 A4:.5? C5 Eb5 F#5`,
};
const HEAD_HOME = {
  harmony: 'Gm6 | G7 | Cm7 | Gm7 | Eb7 | Ao D7 | Gm6 | Gm6',
  tune: `G5:.5! D5 G5 Bb5! A5:1 G5 | F5:1.5! D5:.5? B4:1 - | -:.5 C5 Eb5 G5 Bb5:1! A5 | G5:3 -:1 |
    Bb5:.5! G5 Eb5 Db5:1.5! Bb4:1 | C5:.5 Eb5:1! C5:.5? D5 F#5:1! A5:.5 | G5:3! -:1 | -:4`,
};
const BRIDGE = {
  harmony: 'Cm7 | F7 | Bb | Eb | Ao | D7 | Eb7 | D7',
  tune: `Eb5:1.5 G5:2.5! | -:.5 F5 G5 A5! G5:1 Eb5 | D5:1.5 F5:2.5! | -:.5 Eb5 F5 G5! F5:1 D5 |
    C5:1.5 Eb5:2.5! | -:.5 D5 Eb5 F#5 A5:1! F#5 | G5:1.5! Db5 Bb4:1 | A4 D5! -:2`,
};
const BLUES = {
  harmony: 'Gm7 | Cm7 | Gm7 | G7 | Cm7 | Cm7 | Gm7 | Gm7 | Eb7 | D7 | Gm6 | Ao D7',
  solo: `-:1 D5:.5 F5 G5:1! G5:.5? Bb5! | G5:.5 F5? Eb5 C5:1.5! -:1 | -:.5 Bb4 C5 C#5? D5! F5 D5 C5? | B4:1.5! G4:.5 -:2 |
    -:1 G5:.5 Bb5 C6:1! Bb5:.5? G5 | Bb5:.5! G5? F5 Eb5:1.5! C5:1 | D5:.5! F5 D5? Bb4 C5 Bb4? G4:1 | -:2 G4:.5? Bb4 D5 F5 |
    G5:1.5! F5:.5? Eb5 Db5 Bb4:1 | A4:.5 C5 Eb5! D5 F#5:1 A5! | G5:.5! D5? Bb4 G4:1.5! -:1 | -:4`,
  call: `G4:.5 Bb4 D5:1! D5:.5? F5:1.5! | -:4 | G4:.5 Bb4 D5:1! C5:.5? Bb4:1.5! | -:4 | C5:.5 Eb5 G5:1! G5:.5? Bb5:1.5! | -:4 |
    G5:.5 F5 D5:1! C5:.5? D5:1.5! | -:4 | Eb5:1.5! G5 Bb5:1 | A5:1.5! F#5 D5:1 | G5:3! -:1 | -:4`,
  response: `-:4 | -:.5 G5 Eb5 C5 Bb4:1 G4 | -:4 | -:.5 F5 D5 B4 Ab4:1 G4 | -:4 | -:.5 C6 Bb5 G5 Eb5:1 C5 |
    -:4 | -:.5 G4 Bb4 D5 F5:1 G5 | -:4 | -:4 | -:2 Bb4:.5 D5 E5 G5 | Eb5:1 C5 A4 F#4`,
};

const UNDERNEATH = {
  stroll: 'r:2! f | r:2! f:1.5 n:.5?',
  walk: 'r! t f n | r! f o n | r! o f n | r! t r n',
  keys: '*:1.5 *:.5? -:2 | -:.5 *:1.5 -:.5 *:1? -:.5',
  brushes: 'x? x! x? x!',
  ride: 'x x:.5! x? x:1 x:.5! x?',
  guitar: '*:.5? - * - *? - * -',
  toms: 'x:1.5! x:.5? x:1 x? | x:1.5! x:1 x:.5? x x?',
  horns: '-:4 | -:1.5 *:.5! -:1 *:.5 -',
};

export const POKER_ROGUE = theme({
  tonic: 'G3',
  beatsPerMinute: 104,
  beatsPerBar: 4,
  swing: 0.15,
  chords: {
    Gm6: 'G2 Bb3 D4 E4',
    Gm7: 'G2 Bb3 D4 F4',
    G7: 'G2 B3 D4 F4',
    Ao: 'A2 G3 C4 Eb4',
    Bb: 'Bb2 A3 D4 F4',
    Cm7: 'C2 Bb3 Eb4 G4',
    D7: 'D2 F#3 C4 Eb4',
    Eb: 'Eb2 G3 Bb3 D4',
    Eb7: 'Eb2 G3 Db4 F4',
    F7: 'F2 A3 Eb4 G4',
  },
  players: {
    vibes: { instrument: 'vibes', decibels: -12.5, pan: 0.25, release: 0.35 },
    clarinet: { instrument: 'clarinet', decibels: -16.5, pan: -0.15, shift: -12 },
    piano: { instrument: 'piano', decibels: -11.5, pan: -0.1, release: 0.2 },
    keys: { instrument: 'piano', decibels: -15, pan: -0.35, release: 0.25, strum: 0.008 },
    stroll: { instrument: 'bass', decibels: -11, until: 0.1 },
    walk: { instrument: 'bass', decibels: -13, from: 0.25 },
    brushes: { instrument: 'brush', decibels: -19.5, pan: 0.35 },
    ride: { instrument: 'cymbal', decibels: -20, pan: 0.5, from: 0.35 },
    guitar: { instrument: 'guitar', decibels: -20, pan: -0.55, strum: 0.007, from: 0.55 },
    toms: { instrument: 'drum', decibels: -9.5, from: 0.7 },
    horns: { instrument: 'horn', decibels: -17, pan: 0.4, from: 0.85 },
  },
  form: [
    { harmony: HEAD.harmony, lines: { ...UNDERNEATH, vibes: HEAD.tune } },
    { harmony: HEAD_HOME.harmony, lines: { ...UNDERNEATH, vibes: HEAD_HOME.tune } },
    { harmony: BRIDGE.harmony, lines: { ...UNDERNEATH, clarinet: BRIDGE.tune, keys: '*:2? *?' } },
    { harmony: HEAD_HOME.harmony, lines: { ...UNDERNEATH, piano: HEAD_HOME.tune, clarinet: HEAD_HOME.tune } },
    { harmony: BLUES.harmony, lines: { ...UNDERNEATH, piano: BLUES.solo } },
    { harmony: BLUES.harmony, lines: { ...UNDERNEATH, clarinet: BLUES.call, vibes: BLUES.response } },
  ],
});
