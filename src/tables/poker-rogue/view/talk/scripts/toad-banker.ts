import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Vast, slow, and against growth of any kind but his own. */
export const script: Script<Occasion> = {
  name: 'Toad Banker',
  voice: { pitch: 68, pace: 5, timbre: 'wet' },
  lines: {
    greeting: ['Hrrm. Have you an appointment?', 'The bank will see you now. Slowly.'],
    again: ['Hrrm. Your account is still open. Pity.'],
    trick: ['There is a ceiling on such returns. Hrrm.', 'The bank does not pay extra for cleverness.'],
    iWon: ['A deposit. Gulp.', 'Hrrm. That will clear in five working years.'],
    youWon: ['A withdrawal. How distasteful.', 'Hrrm. I shall have to sit on someone for this.'],
    riverMine: ['One does well, on a river bank.'],
    riverYours: ['Hrrm. An unforeseen movement in the pond.'],
    tellShown: ['Hrrm. Counting chips is merely my exercise.'],
    bluffCalled: ['I was… somewhat inflated.'],
    bigHand: ['Very showy. The bank prefers flies.'],
    hugeHit: ['{n}. But I am too big to fail.'],
    tinyHit: ['Hrrm. We do not handle small change.'],
    keepsDodging: ['All this hopping. I gave it up at forty.', 'Your account appears to be dormant.'],
    skill: ['A novel instrument. Hrrm. No.'],
    low: ['There is no cause for a run on the toad.'],
    youLow: ['You are overdrawn. About the face.'],
    credit: ['Hrrm. I shall require a bailout.'],
    beaten: ['I appear… to be croaking.', 'Hrrm. Do I still get my bonus?'],
    victory: ['Account closed. Burp.'],
    timeUp: ['The bank shuts at three. There is a fee.'],
  },
};
