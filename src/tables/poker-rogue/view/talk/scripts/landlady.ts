import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Runs a respectable house, and charges for the air. */
export const script: Script<Occasion> = {
  name: 'The Landlady',
  voice: { pitch: 224, pace: 10, timbre: 'nasal' },
  lines: {
    greeting: ['Feet off. No guests. Rent’s in advance.', 'That chair is let by the hand, ducky.'],
    again: ['Your old room’s free. It’s dearer.'],
    rule: ['Losers pay rent, ducky.', 'That’s the rent. Breathing’s extra.', 'I don’t like to ask. Yes I do. Rent.'],
    phase: ['Keep your money. I’ll take it out of your hide.', 'That’s it. I’m fetching the rolling pin.'],
    secondRule: ['Win or bruise, ducky. House rules.', 'I’ve put your things in the street.'],
    iWon: ['That’s for the ring you left on the bath.', 'And that’s your deposit gone.'],
    youWon: ['In my own house!', 'I shall be writing to your mother.'],
    riverMine: ['Rising damp. Never lets me down.'],
    riverYours: ['Who let that card in after ten?'],
    tellShown: ['I wasn’t drumming. I was checking for dust.'],
    bluffCalled: ['I said it had a sea view. I didn’t say which sea.'],
    bigHand: ['Five in one room? That’s subletting!'],
    hugeHit: ['{n}! That was a supporting wall!'],
    tinyHit: ['Wear and tear. I’ll still charge it.'],
    keepsDodging: ['I can hear you creeping past my door.', 'Hiding won’t help, ducky. I’ve a key.'],
    skill: ['No cooking, no pets, and none of that.'],
    youLow: ['Don’t you die on that rug.'],
    credit: ['You’ll have it Friday. Ooh, that’s how it feels.'],
    beaten: ['I was going to… fix the boiler…', 'Put the key… under the mat.'],
    victory: ['Room to let. One careless owner.'],
    timeUp: ['That’s your notice, ducky. Out.'],
  },
};
