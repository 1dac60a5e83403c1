import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has lost four fortunes on outsiders, and adores a hopeless case. */
export const script: Script<Occasion> = {
  name: 'The Long-Shot Countess',
  voice: { pitch: 214, pace: 9, timbre: 'breathy' },
  lines: {
    greeting: ['You, beat me? Impossible! I’m in love.', 'They say you’ve no chance, my sweet. Do sit.'],
    again: ['Twice in one life! What were the odds?'],
    rule: [
      'Favourites are so vulgar, my sweet.',
      'The worse it looks, the harder it bites.',
      'I once bet Bavaria on a lame horse.',
    ],
    phase: ['I’m losing! Oh, now I’m dangerous.', 'Hopeless at last! Champagne!'],
    secondRule: ['Bring me something hopeless, my sweet.', 'No sure things. They give me hives.'],
    iWon: ['I won? How drearily likely.', 'There goes my reputation for ruin.'],
    youWon: ['Divine! There goes the summer palace.', 'Ruin me again, my sweet. Slower.'],
    riverMine: ['By a nose! I live for the nose!'],
    riverYours: ['On the last card! Oh, I could kiss you.'],
    tellShown: ['My chin, sweet? It’s the weight of the earrings.'],
    bluffCalled: ['Not a prayer. Wasn’t it heavenly?'],
    bigHand: ['Hundreds to one! And I wasn’t on it!'],
    hugeHit: ['{n}! Somebody loosen my diamonds!'],
    tinyHit: ['How safe. How small. How like the Count.'],
    keepsDodging: ['Prudence! In front of the servants!', 'You can’t lose if you don’t play. Ghastly.'],
    skill: ['Improving your chances? How middle class.'],
    youLow: ['You’re doomed, my sweet. I’ve put a castle on you.'],
    credit: ['Penniless! I feel twenty again.'],
    beaten: ['I had a thousand on you… all along.', 'A million to one I survive. Put me down for ten.'],
    victory: ['The favourite won. I’m so ashamed.'],
    timeUp: ['The race is run, and you still in the paddock.'],
  },
};
