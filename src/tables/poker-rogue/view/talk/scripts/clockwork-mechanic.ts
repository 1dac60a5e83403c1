import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** An automaton that cannot lie, even to be polite. */
export const script: Script<Occasion> = {
  name: 'Clockwork Mechanic',
  voice: { pitch: 140, pace: 9, timbre: 'metallic' },
  lines: {
    greeting: ['Greeting. I cannot lie. Your hat is bad.', 'I am pleased to meet you. Correction: wound up.'],
    again: ['Recognised. I had not missed you.'],
    trick: ['Turn card delivered early. I am running fast.', 'Here is the turn. Suspense is inefficient.'],
    iWon: ['Working as designed.', 'Commiserations. Correction: none.'],
    youWon: ['Fault logged. The fault is you.', 'Tick. Tick. That was a sulk.'],
    riverMine: ['Part arrived late. Part fits.'],
    riverYours: ['That card is outside my tolerances.'],
    tellShown: ['The ticking is confidential. Please unhear it.'],
    bigHand: ['Five parts, well assembled. Envy engaged.'],
    hugeHit: ['{n}. My dial stops at 99.'],
    tinyHit: ['Thank you. That cog was stuck.'],
    keepsDodging: ['Your escapement is excellent.', 'You are stuck in reverse. Shall I hit you?'],
    skill: ['That modification voids your warranty.'],
    low: ['Status: fine. Correction: on fire.'],
    youLow: ['You are losing oil. It is the red kind.'],
    credit: ['Funds: none. Continuing from momentum.'],
    beaten: ['I am not afraid. Correction… correc…', 'Tick. Tick. Tick. …Tock.'],
    victory: ['Unit has stopped. Has anyone tried winding it?'],
    timeUp: ['Cuckoo. I am sorry. It is the hour.'],
  },
};
