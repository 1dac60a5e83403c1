import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** Has never let a statement go unexamined, whatever it cost. The truth is the one thing that he is not ready for. */
export const script: Script<Occasion> = {
  name: 'The Inquisitor',
  voice: { pitch: 96, pace: 6, timbre: 'hollow' },
  lines: {
    greeting: [
      'You look innocent. They all take such trouble.',
      'Just a few questions. Then a few more.',
      'I take nothing on trust. Not one thing.',
    ],
    caught: ['A test. You were meant to find it.'],
    caughtAgain: ['You know a great deal about lying. Interesting.'],
    caughtYou: ['There. There is always something.', 'Wood. It will do for the fire.', 'Confession is so restful.'],
    caughtYouAgain: ['A relapsed heretic. My favourite.', 'Go on lying. I shall go on looking.'],
    honest: ['You question me? That is not how it goes.'],
    youHonest: [
      'True? Then the next one will be false.',
      'Steel. How very suspicious.',
      'Honest. I have no procedure for honest.',
      'Nothing to hide. What are you hiding?',
    ],
    reflectedMe: ['I shall have to denounce myself.'],
    reflectedYou: ['The guilty punish themselves. I only watch.', 'Your own words, read back to you.'],
    youHit: ['I was busy examining it.', 'The truth hurts. I had only heard it said.'],
    iHit: ['Now, once more, from the beginning.', 'That was the gentle question.'],
    youStoodStill: ['No defence. I shall record a confession.'],
    iParried: ['I was expecting that. I expect everything.'],
    youParried: ['Why resist, if you are innocent?'],
    stalemate: ['Stubborn. I have all century.'],
    youSkip: ['Silence. That is an answer too.'],
    youKeepSkipping: ['Who told you to say nothing?'],
    iSkip: ['I shall let you think about it.'],
    yourLastHeart: ['Sign here, while you can.'],
    myLastHeart: ['This goes higher than I thought.'],
    lastHearts: ['One of us is about to be found out.'],
    longMatch: ['Fetch more candles.'],
    nearlyTime: ['The stake is booked for six.'],
    won: ['Guilty. It saves so much time.', 'One lie is all I ever need.'],
    lost: ['Undone by plain dealing. Diabolical.', 'You were telling the truth. How could you?'],
    wonOnTime: ['Detained indefinitely.'],
    lostOnTime: ['Released. For now.'],
    draw: ['The file stays open.'],
  },
};
