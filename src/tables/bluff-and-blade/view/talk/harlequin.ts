import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** Lies for the love of it. Being caught is sobering, for about a minute. */
export const script: Script<Occasion> = {
  name: 'Harlequin',
  voice: { pitch: 232, pace: 11, timbre: 'breathy' },
  lines: {
    greeting: [
      'I have never told a lie. That was my first.',
      'Harlequin is away. I am his honest brother.',
      'Trust me. It is so much more fun for me.',
    ],
    caught: [
      'Caught! I shall be good now. For a whole turn.',
      'I repent! It never lasts, but I repent.',
      'Who put that there? Next time, steel. Truly.',
    ],
    caughtAgain: ['A relapse. I am reformed again.', 'You wound me. I shall be honest, briefly.'],
    caughtYou: ['A colleague!', 'Oh, but you must mean it more than that.'],
    caughtYouAgain: ['We should tour.'],
    honest: [
      'The truth. Ugh. Never twice running.',
      'Steel! I am as surprised as you.',
      'There, I was good. Now that is over with.',
    ],
    youHonest: ['True? What a waste of a face.'],
    reflectedMe: ['Slapped by my own stick. I shall behave. Once.', 'Ow. Lesson learned, and soon forgotten.'],
    reflectedYou: ['Leave it to the professionals.'],
    youHit: ['That did not hurt.', 'You missed. This is jam.'],
    iHit: ['That was not me.', 'Was it real? Does it matter? It is your blood.', 'So trusting. It only encourages me.'],
    youStoodStill: ['A statue! I do one of those.'],
    iParried: ['I was not even here.'],
    youParried: ['I meant to miss.'],
    stalemate: ['I am having a dreadful time.'],
    youSkip: ['A mime. How low we have sunk.'],
    youKeepSkipping: ['Is it a long pause, or are you dead?'],
    iSkip: ['I am attacking furiously.'],
    yourLastHeart: ['You have never looked better.'],
    myLastHeart: ['I have nine more in my other suit.'],
    lastHearts: ['I shall let you win. Promise.'],
    longMatch: ['We have only just begun.'],
    nearlyTime: ['There is all the time in the world.'],
    won: ['You won! Lie there and enjoy it.', 'You believed me. Nobody believes me.'],
    lost: ['I am perfectly well.', 'I never liked you. Oh, that one hurt to say.'],
    wonOnTime: ['I did not touch the clock.'],
    lostOnTime: ['That clock is a liar. I should know.'],
    draw: ['We both won. Pass it on.'],
  },
};
