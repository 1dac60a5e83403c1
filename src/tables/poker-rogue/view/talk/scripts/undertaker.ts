import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Soft-spoken, unhurried, and already working on your order. */
export const script: Script<Occasion> = {
  name: 'The Undertaker',
  voice: { pitch: 74, pace: 5, timbre: 'hollow' },
  lines: {
    greeting: ['Do not get up. Five foot ten, I think.', 'I am so sorry for your loss. It is due shortly.'],
    again: ['I kept your measurements on file.'],
    rule: [
      'Arms by your sides, please. Just for a moment.',
      'Oak or pine? There is no hurry. Some hurry.',
      'I can always take a little off the legs.',
    ],
    phase: ['I should mention that I do not stay buried.', 'I have a key to all the boxes, you know.'],
    secondRule: ['Leave me be, and I do so perk up.', 'A little rest does wonders. I recommend it.'],
    iWon: ['A smaller size, then.', 'There. You look so peaceful.'],
    youWon: ['The deceased is rather lively.', 'I am not used to being answered back.'],
    riverMine: ['Everyone crosses it. I keep the boat.'],
    riverYours: ['A knocking from inside. How awkward.'],
    tellShown: ['Was I staring? It is the shoulders. So tricky.'],
    bluffCalled: ['An empty casket. It is sometimes done.'],
    bigHand: ['A lovely arrangement. From the family?'],
    hugeHit: ['{n}. That will be a closed lid.'],
    tinyHit: ['A small token. In lieu of flowers.'],
    keepsDodging: ['Do lie still. It spoils the fit.', 'They all put it off. I have never lost a client.'],
    skill: ['You cannot take that with you.'],
    youLow: ['I shall bring the horses round.'],
    credit: ['I generally bill the estate.'],
    beaten: ['Ah. Five foot ten. It was for me.', 'But who… will do the flowers?'],
    victory: ['A perfect fit.'],
    timeUp: ['The service is about to begin. You are in it.'],
  },
};
