import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** A tyrant of fashion, for whom there is only ever one colour. */
export const script: Script<Occasion> = {
  name: 'The Red Duchess',
  voice: { pitch: 248, pace: 8, timbre: 'warm' },
  lines: {
    greeting: ['One wears red. Did nobody tell it?', 'Who let in something beige?'],
    again: ['It is back. And in the same outfit.'],
    rule: ['Something red, or do not bother.', 'One is particular. It is all one does.', 'Do try to match the room.'],
    phase: ['Red is over. One has always worn black.', 'Red? How last minute. Black, now.'],
    secondRule: ['Black. One has always said so.', 'Still in red? How brave.'],
    iWon: ['Breeding tells.', 'One accepts. One does not thank.'],
    youWon: ['How very loud.', 'It has creased one.'],
    riverMine: ['Fashionably late. Good card.'],
    riverYours: ['That card was not invited.'],
    tellShown: ['One did not recline. The chair withdrew.'],
    bluffCalled: ['One was wearing them ironically.'],
    bigHand: ['A matching set. How suburban.'],
    hugeHit: ['{n}! One has come out in a clash!'],
    tinyHit: ['Was one just dusted?'],
    keepsDodging: ['It keeps curtseying. Make it stop.', 'One does the snubbing here.'],
    skill: ['It has a trade. How ghastly.'],
    youLow: ['Bleeding suits it. It should have begun sooner.'],
    credit: ['One never carries money. One owes.'],
    beaten: ['One would not be seen dead… oh.', 'Not on this carpet. It clashes.'],
    victory: ['Have it dyed, and made into a cushion.'],
    timeUp: ['One is bored. Remove its head.'],
  },
};
