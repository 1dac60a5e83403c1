import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Loves every card, at the top of his voice. */
export const script: Script<Occasion> = {
  name: 'Goblin Maniac',
  voice: { pitch: 330, pace: 12, timbre: 'nasal' },
  lines: {
    greeting: ['CARDS! Are those CARDS?', 'ALL IN! What are we playing?'],
    again: ['YOU! I remember you! No I don’t!'],
    trick: ['MORE! Whatever it is, MORE!', 'I ate a chip and now I’m FASTER!'],
    iWon: ['I WON? I WON! How?', 'The pointy ones! ALWAYS the pointy ones!'],
    youWon: ['OW! AGAIN!', 'Nearly had you! I had TWO cards!'],
    riverMine: ['LAST CARD BEST CARD!'],
    riverYours: ['Put that one BACK! I’ll EAT it!'],
    tellShown: ['Was I SHAKING? I thought it was the ROOM!'],
    bluffCalled: ['But they were my FAVOURITES!'],
    bigHand: ['Ooh, yours MATCH! Is that allowed?'],
    hugeHit: ['{n}! That’s more than SEVEN!'],
    tinyHit: ['That TICKLED! Do the other side!'],
    keepsDodging: ['You can NOT play? Who TOLD you that?', 'Stand STILL and have FUN!'],
    skill: ['What’s THAT do? Can I lick it?'],
    low: ['I can taste COLOURS!'],
    youLow: ['You’re LEAKING! Brilliant!'],
    credit: ['No money? NO PROBLEM! Deal!'],
    beaten: ['Best… night… EVER…', 'I was just about to get LUCKY…'],
    victory: ['Wake UP! It’s your DEAL!'],
    timeUp: ['BEDTIME? But I’m not even on FIRE!'],
  },
};
