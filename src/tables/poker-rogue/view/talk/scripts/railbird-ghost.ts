import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Folded the winning hand in 1891, and will tell you about it. */
export const script: Script<Occasion> = {
  name: 'Railbird Ghost',
  voice: { pitch: 176, pace: 6, timbre: 'breathy' },
  lines: {
    greeting: ['Did I ever tell you about 1891?', 'Two queens, I had. Sit down, it’s a long story.'],
    again: ['You left before the end. So: two queens…'],
    trick: ['Don’t fold. Look what it did to me.', 'Walk away from this one and I’ll haunt you.'],
    iWon: ['Now it comes. A century late.', 'If only I’d done that in Deadwood.'],
    youWon: ['Call that a bad beat? Let me tell you one.', 'Straight through me. Like the last fellow.'],
    riverMine: ['That’s the card! That’s the very card!'],
    riverYours: ['The river. It’s always the river. I was in it.'],
    tellShown: ['Did I flicker? It’s the gas. It was then, too.'],
    bluffCalled: ['You saw through me. Everyone does.'],
    bigHand: ['I’d have had that. If I’d stayed in.'],
    hugeHit: ['{n}. I’m glad I wasn’t alive to see it.'],
    tinyHit: ['Was that you, or a draught?'],
    keepsDodging: ['That’s how it starts. Then it’s the chains.', 'You’ll lie awake over those. For ever.'],
    skill: ['I wouldn’t have played it like that.'],
    low: ['I’m fading. More than is usual.'],
    youLow: ['There’s room on the rail. Bring a sheet.'],
    credit: ['I left my purse in my other body.'],
    beaten: ['Oh. They were jacks. I was right to fold.', 'A light! But I hadn’t finished the story…'],
    victory: ['Now we have time. It was a Tuesday…'],
    timeUp: ['Cockcrow. And I’d only got to the flop.'],
    'own-portrait': ['Mine didn’t flatter me either. Good dates, though.'],
  },
};
