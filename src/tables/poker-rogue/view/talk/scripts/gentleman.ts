import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Frightfully sorry about all this. */
export const script: Script<Occasion> = {
  name: 'The gentleman',
  voice: { pitch: 142, pace: 7, timbre: 'breathy' },
  lines: {
    event: [
      'I say. Frightfully sorry to be in your way.',
      'Ah, hullo. Beastly place, isn’t it?',
      'Don’t mind me, old thing. Nobody has for years.',
      'I only popped in for my umbrella. In 1904.',
    ],
    pianist: ['Anything but the waltz, old thing. I beg you.', 'One can’t feel one’s fingers. Any requests?'],
    'insurance-man': ['Awfully sorry. You’re off the end of my table.', 'Do you smoke? You’re about to, I’m afraid.'],
    eventHurt: [
      'Oh, rotten luck. Have my handkerchief. Keep it.',
      'I say, ought that to bend that way?',
      'I shall look at the ceiling until you’ve finished.',
    ],
    eventPaid: [
      'One hates to take it. One manages.',
      'So sordid, money. Is that all of it?',
      'Terribly decent. I shan’t count it till you’ve gone.',
    ],
    eventEarned: [
      'Do take it. It only makes my pockets sag.',
      'A trifle, old thing. It was the roof fund.',
      'Please don’t thank me. I should have to blush.',
    ],
    eventOver: [
      'Jolly good. Or not. One never likes to ask.',
      'Well, toodle-pip. Do try not to perish.',
      'Capital choice. I made it myself, and here I am.',
      'If you find the way out, do drop me a line.',
    ],
  },
};
