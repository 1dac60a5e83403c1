import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Somebody’s dreadful grandmother. */
export const script: Script<Occasion> = {
  name: 'Witch',
  voice: { pitch: 262, pace: 8, timbre: 'nasal' },
  lines: {
    greeting: ['Sit down, dearie. Mind the toad. He’s my ex.', 'Ooh, you’re thin. We’ll soon fix that.'],
    again: ['Back again, dearie? Follow the crumbs, did you?'],
    trick: ['That card was bad for you, dearie.', 'Eye of newt, and there goes your best one.'],
    iWon: ['Just like Mother used to hex.', 'There, there. Have a nice apple.'],
    youWon: ['May all your socks be damp.', 'Ooh, you wicked child. I am proud.'],
    riverMine: ['It only wanted a good stir.'],
    riverYours: ['Rivers! They ducked me in one, you know.'],
    tellShown: ['Leave my chin out of it. It’s a three-hair job.'],
    bluffCalled: ['It was a prince when I picked it up.'],
    bigHand: ['They’d have burned me for a hand like that.'],
    hugeHit: ['{n}! Was that a house? It felt like a house.'],
    tinyHit: ['I’ve had warts with more bite, dearie.'],
    keepsDodging: ['Hop, hop, hop. I can make that permanent.', 'Come closer, dearie. The oven’s just on.'],
    skill: ['Call that a spell? Where’s the newt?'],
    low: ['I’m not melting. It’s a warm room.'],
    youLow: ['Nearly done. I can tell with a fork.'],
    credit: ['I’ll pay in beans. They’re special beans.'],
    beaten: ['Somebody… feed the cat. He’s a bishop.', 'A curse on your… oh, what’s the word…'],
    victory: ['You’ll make a lovely stock, dearie.'],
    timeUp: ['Midnight. I’ll just take a finger, dearie.'],
  },
};
