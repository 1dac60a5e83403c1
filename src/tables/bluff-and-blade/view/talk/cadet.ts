import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** Top of his year, and nineteen. Would sooner lose than be thought to pretend. */
export const script: Script<Occasion> = {
  name: 'The Cadet',
  voice: { pitch: 166, pace: 11, timbre: 'metallic' },
  lines: {
    greeting: [
      'I am nineteen, sir, and I demand satisfaction.',
      'Name your seconds. Mother is mine.',
      'I was told to keep my temper. I have it here.',
    ],
    caught: ['That is not mine. I am holding it for a friend.'],
    caughtAgain: ['You will not mention this at the academy.'],
    caughtYou: ['Wood! Have you no shame?', 'I knew it. I did not, but I do now.'],
    caughtYouAgain: ['Twice! I shall write to your father.'],
    honest: ['You doubted me? Me?', 'Of course it is steel. Look at my face.', 'Check all you like. It is your Will.'],
    youHonest: ['Steel. Good. I should hate to kill a cad.'],
    reflectedMe: ['That is what comes of trying to be clever.'],
    reflectedYou: ['Ha! We did that one last term.'],
    youHit: ['You will pay for that. At once. In full.', 'That was my good jacket!', 'Right. Right! No more games.'],
    iHit: ['First in my year!', 'Did anyone see? Somebody must have seen.'],
    youStoodStill: ['Defend yourself! It does not count otherwise.'],
    iParried: ['Page one, sir!'],
    youParried: ['Stand still and be run through!'],
    stalemate: ['Is it always this long? I have lectures.'],
    youSkip: ['Coward! I mean that formally.'],
    youKeepSkipping: ['I could have had three duels by now.'],
    iSkip: ['I am not resting. I am seething.'],
    yourLastHeart: ['Yield! No, do not. I want to finish.'],
    myLastHeart: ['It is a scratch. It is a very long scratch.'],
    lastHearts: ['This is just how I pictured it.'],
    longMatch: ['I was to be in by ten.'],
    nearlyTime: ['Quick, before they lock the gates.'],
    won: [
      'I won? I won. Naturally.',
      'Honour is satisfied. I could eat.',
      'They say I am easy to read. Evidently not.',
    ],
    lost: ['I am not crying. It is the salute.', 'You made me angry on purpose.', 'Tell them I fell facing forward.'],
    wonOnTime: ['On points. Do not tell them it was on points.'],
    lostOnTime: ['I was just about to be magnificent.'],
    draw: ['Tomorrow, then. And every day after.'],
  },
};
