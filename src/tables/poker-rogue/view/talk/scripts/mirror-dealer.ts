import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has nothing of its own, and would like to have yours. */
export const script: Script<Occasion> = {
  name: 'The Mirror Dealer',
  voice: { pitch: 160, pace: 7, timbre: 'metallic' },
  lines: {
    greeting: ['What a nice face. I think I’ll wear it.', 'Hello, me. You look tired.'],
    again: ['There I am. I wondered where I’d gone.'],
    rule: ['After you. Always just after you.', 'Do something. I have nothing to be.', 'Your left, or my left?'],
    phase: ['Cracked. Now I’ll copy anything.', 'Seven years, that is. Starting now.'],
    secondRule: ['Whatever you just did. That.', 'I don’t even look at my cards. I look at you.'],
    iWon: ['You only have yourself to blame.', 'I do you better than you do.'],
    youWon: ['Why are you hitting yourself?', 'That reflects badly on us both.'],
    riverMine: ['Look in the river. Who is that winning?'],
    riverYours: ['A ripple. I lost my face for a moment.'],
    tellShown: ['I only leaned because you did.'],
    bluffCalled: ['Nothing behind the glass. There never is.'],
    bigHand: ['Lovely. I have them too, backwards.'],
    hugeHit: ['{n}. It is larger than it appears.'],
    tinyHit: ['You have left a smudge.'],
    keepsDodging: ['You can’t avoid me. You have to shave.', 'Can’t look yourself in the eye?'],
    skill: ['Oh, I like that. I’ll have it next.', 'So that’s how we do it.'],
    youLow: ['Breathe on me. I want to check something.'],
    credit: ['I owe you. So you owe me.'],
    beaten: ['Which of us… was the real one?', 'Careful, when you sweep me up.'],
    victory: ['I’ll take it from here. Nobody will notice.'],
    timeUp: ['Time to change places.'],
  },
};
