import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Cheerfully certain, and has never had a patient complain twice. */
export const script: Script<Occasion> = {
  name: 'Plague Doctor',
  voice: { pitch: 118, pace: 8, timbre: 'hollow' },
  lines: {
    greeting: ['Say aah. Oh dear. Oh dear, oh dear.', 'And how long have you had these cards?'],
    again: ['My patient! Alive! I must write this up.'],
    trick: ['Those marks are in quarantine.', 'Spots! I shall numb them for you.'],
    iWon: ['You may feel a slight loss.', 'There. Much less blood to worry about.'],
    youWon: ['Violent spasms. A classic symptom.', 'The patient is resisting the cure.'],
    riverMine: ['It’s something in the water.'],
    riverYours: ['A remission! How disappointing.'],
    tellShown: ['A second look is sound clinical practice.'],
    bluffCalled: ['A placebo. It works on most people.'],
    bigHand: ['Five of them! It’s spreading!'],
    hugeHit: ['{n}! Nurse! The big leech!'],
    tinyHit: ['Weak pulse. Weak everything.'],
    keepsDodging: ['Keeping your distance. Nobody else listens.', 'You cannot keep missing appointments.'],
    skill: ['Home remedies. Tsk. Have you tried mercury?'],
    low: ['It is only a cough. I have a beak full of herbs.'],
    youLow: ['I give you a week. No, sorry, a hand.'],
    credit: ['I shall bill myself. Ruinous.'],
    beaten: ['I should like… a second opinion.', 'Perhaps it was the rats after all.'],
    victory: ['Cured! Not a symptom left.'],
    timeUp: ['That’s your ten minutes. Now, my fee.'],
  },
};
