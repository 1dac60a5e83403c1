import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** A friendly lender with a great many teeth. */
export const script: Script<Occasion> = {
  name: 'Loan Shark',
  voice: { pitch: 84, pace: 7, timbre: 'wet' },
  lines: {
    greeting: ['You look like you could use a little help, chum.', 'Come on in, chum. The terms are lovely.'],
    again: ['Hello, chum. I was just circling.'],
    trick: ['Let’s get you in a little deeper.', 'Good news, chum. Your limit’s gone up.'],
    iWon: ['Just a nibble. Call it an arrangement fee.', 'That’s only the interest, chum.'],
    youWon: ['Keep it. I like people owing me.', 'I’ll think of that as a loan.'],
    riverMine: ['Never go in the water, chum.'],
    riverYours: ['Fresh water. Brings me out in a rash.'],
    tellShown: ['Was I leaning, chum? I don’t do reverse.'],
    bluffCalled: ['All fin, that one. No shark under it.'],
    bigHand: ['Nice assets. Shame if they got wet.'],
    hugeHit: ['{n}? And they call my rates wicked.'],
    tinyHit: ['That’s not even the minimum payment.'],
    keepsDodging: ['That’s three reminders I’ve sent you, chum.', 'Splash about. It helps me find you.'],
    skill: ['Did you finance that? You should have.'],
    low: ['It’s a liquidity problem. I need some liquid.'],
    youLow: ['Is that blood in the water? It is, you know.'],
    credit: ['Me, borrowing. What’s the rate? You animal.'],
    beaten: ['Going under. Funny, for a shark.', 'Belly up, chum. Write it off.'],
    victory: ['Paid in full. An arm and a leg, as agreed.'],
    timeUp: ['Term’s up, chum. Hold out something you can spare.'],
  },
};
