import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Keeps his vow to the very end. */
export const script: Script<Occasion> = {
  name: 'Silent Monk',
  voice: { pitch: 104, pace: 6, timbre: 'warm' },
  lines: {
    greeting: ['(He says nothing, by way of welcome.)', '(He bows. It is somehow a threat.)'],
    again: ['(He resumes the silence where you left it.)'],
    trick: ['(He raises one finger to your lips.)', '(He points to a sign. It is blank.)'],
    iWon: ['(He gloats inwardly, at length.)', '(A silence with a little dance in it.)'],
    youWon: ['(He forgives you. It takes two tries.)', '(He thinks a word, and owes a penance.)'],
    riverMine: ['(He glances upward, and winks.)'],
    riverYours: ['(He glances upward, for an explanation.)'],
    tellShown: ['(He suspects that his posture has been talking.)'],
    bluffCalled: ['(He has lied without a word, and is ashamed.)'],
    bigHand: ['(He very nearly whistles.)'],
    hugeHit: ['(He writes {n} on a slate, and bites it.)'],
    tinyHit: ['(He has had worse from his shirt.)'],
    keepsDodging: ['(He admires how you renounce things.)', '(He mimes a chicken, reverently.)'],
    skill: ['(He tuts, using only his eyebrows.)'],
    low: ['(The silence has become rather strained.)'],
    youLow: ['(He starts on your last rites, to save time.)'],
    credit: ['(He adds a vow of poverty.)'],
    beaten: ['Oh, bother. …Thirty years, that was.', 'Ow. Ah. Nobody tell the abbot.'],
    victory: ['(He observes a minute’s silence. Another one.)'],
    timeUp: ['(A bell. He passes you the collection plate.)'],
  },
};
