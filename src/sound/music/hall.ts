// "The Small Hours": a musical box's waltz in A minor, for the hall between matches. Danger brings in the clock, then
// strings, and at last bows and a heart.
import { theme } from './score.ts';

const ARRIVAL = {
  harmony: 'Am | Am/G | F | E7 | Am | Dm6 | Bo | E7',
  tune: `E5:2! A5:1 | B5:1 C6:1.5! B5:.5? | A5:2 F5:1? | G#5:1 E5:2? |
    E5:2! A5:1 | B5:1 D6:1.5! C6:.5? | B5:1 A5 F5? | E5:3`,
};
const CORRIDOR = {
  harmony: 'Dm6 | G7 | C | F | Bb | Am | E7 | Am',
  tune: `F5:1.5! E5:.5? D5:1 | B4:1 D5 F5 | E5:2! G4:1? | A4:1 C5 E5 |
    D5:2! F5:1 | E5:1.5 C5:.5? A4:1 | B4:2 G#4:1? | A4:3`,
};

const UNDERNEATH = {
  bass: 'r:3! | f:3',
  steps: '-:1 *? *?',
  clock: 'x! x? x?',
  pad: '*:3',
  pulse: 'o:.5! 1? 2? 1? o? 1?',
  heart: 'x:.25! x:.75 -:2',
};

export const HALL = theme({
  tonic: 'A3',
  beatsPerMinute: 80,
  beatsPerBar: 3,
  chords: {
    Am: 'A1 A3 C4 E4',
    'Am/G': 'G2 A3 C4 E4',
    Bb: 'Bb1 Bb3 D4 F4',
    Bo: 'B1 A3 D4 F4',
    C: 'C2 G3 C4 E4',
    Dm6: 'D2 A3 B3 F4',
    E7: 'E2 G#3 D4 E4',
    F: 'F2 A3 C4 E4',
    G7: 'G2 B3 D4 F4',
  },
  players: {
    box: { instrument: 'vibes', decibels: -11, pan: 0.2, release: 1.2 },
    clarinet: { instrument: 'clarinet', decibels: -18, pan: -0.2, release: 0.2 },
    bass: { instrument: 'bass', decibels: -10, release: 0.3 },
    steps: { instrument: 'pizzicato', decibels: -12, pan: -0.35 },
    clock: { instrument: 'woodblock', decibels: -13, pan: 0.55, from: 0.3 },
    pad: { instrument: 'strings', decibels: -23, pan: -0.4, release: 0.7, from: 0.5 },
    pulse: { instrument: 'spiccato', decibels: -19, pan: 0.4, from: 0.7 },
    heart: { instrument: 'drum', decibels: -11, from: 0.75 },
  },
  form: [
    { harmony: ARRIVAL.harmony, lines: { ...UNDERNEATH, box: ARRIVAL.tune } },
    { harmony: CORRIDOR.harmony, lines: { ...UNDERNEATH, box: CORRIDOR.tune } },
    { harmony: ARRIVAL.harmony, lines: { ...UNDERNEATH, box: '-:1 2? 3? | 1:3?' } },
    { harmony: CORRIDOR.harmony, lines: { ...UNDERNEATH, clarinet: CORRIDOR.tune, box: '-:2 3:1?' } },
    {
      harmony: ARRIVAL.harmony,
      lines: {
        ...UNDERNEATH,
        box: ARRIVAL.tune,
        clarinet: 'C5:3? | E5:3? | C5:3? | B4:3? | C5:3? | F5:3? | D5:3? | G#4:3?',
      },
    },
    { harmony: CORRIDOR.harmony, lines: { ...UNDERNEATH, box: '1:.5? 2? 3:1 2?', clarinet: CORRIDOR.tune } },
    { harmony: 'Am | F | Dm6 | E7', lines: { ...UNDERNEATH, box: 'A4:1 C5 E5 | F5:3 | D5:1 F5 A5 | G#5:2 B4:1?' } },
    { harmony: 'Am | Am/G | Bo | E7', lines: { ...UNDERNEATH, box: 'A5:3! | E5:3? | D5:2 F5:1? | E5:3?' } },
  ],
});
