import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has watched every system fail, and kept the shirts. */
export const script: Script<Occasion> = {
  name: 'The madam',
  voice: { pitch: 172, pace: 6, timbre: 'gruff' },
  lines: {
    event: [
      'Sit down, petal. You’re letting the hope in.',
      'Another one with a system.',
      'I’ve seen your sort, petal. Usually lying down.',
      'Make it quick. I’ve a pipe going out.',
    ],
    pawnbroker: ['I’ll give you what it’s worth, petal. Sorry.', 'Sentimental value is on the bottom shelf.'],
    'old-hand': ['I can count my regrets on one hand. Just.', 'Pull up a chair, petal. Point with your chin.'],
    'fortune-teller': ['I see a tall, dark bill.', 'Give us your palm, petal. No, with money in it.'],
    eventHurt: [
      'That’ll sting till about Thursday, petal.',
      'I’d kiss it better, but I’ve seen where it’s been.',
      'We all did that once. Some of us twice.',
    ],
    eventPaid: [
      'You’d only have spent it on living.',
      'In the jar, petal. With the other dreams.',
      'Ta. I’ll drink to your memory.',
    ],
    eventEarned: [
      'Don’t spend it all in one fight.',
      'There. Now you’ve something to lose, petal.',
      'Take it before I remember who I am.',
    ],
    eventOver: [
      'That’s what the last one picked.',
      'Off you pop, petal. Mind the doom.',
      'Well, it’s your funeral. I’ll bring a flan.',
      'I’d have done the same, at your age. Look at me.',
    ],
  },
};
