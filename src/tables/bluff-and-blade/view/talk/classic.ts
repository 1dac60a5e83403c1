import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** A cavalier in love with his hat, who leaves the thinking to a coin. */
export const script: Script<Occasion> = {
  name: 'The Duellist',
  voice: { pitch: 150, pace: 9, timbre: 'warm' },
  lines: {
    greeting: [
      'En garde! And mind the hat.',
      'You have insulted me! Or shall. Have at you!',
      'To the death! Or until supper!',
      'My coin says fight. It also said waltz.',
      'Is the painter ready? Then we begin!',
      'Ha! A rival! And me in my second-best plume.',
    ],
    caught: [
      'A bluff? Nay, it was a flourish!',
      'Who gave me this wooden sword? Valet!',
      'Unmasked! Happily, I am gorgeous.',
      'The coin made me do it!',
    ],
    caughtAgain: [
      'Again! Is it written on my hat?',
      'Must you keep looking at things?',
      'My honour! That was my spare!',
    ],
    caughtYou: [
      'Aha! Painted wood! I swoon with scorn!',
      'A fraud! And I only guessed!',
      'Fie! Also, for shame! Also, aha!',
      'Heads, it said. O faithful coin!',
    ],
    caughtYouAgain: ['Another! Have you no real cutlery?', 'Lies upon lies! You should come to court.'],
    honest: [
      'You doubt me? I shall duel you for that next.',
      'Real steel! I am as surprised as you.',
      'Genuine, like my curls. Most of my curls.',
    ],
    youHonest: [
      'Real? How very unsporting.',
      'I was merely admiring the hilt!',
      'Curse you, coin. We shall speak at home.',
    ],
    reflectedMe: ['Undone by a mirror! My oldest friend!', 'I saw someone handsome, and lunged.'],
    reflectedYou: ['Behold! I always carry a mirror.', 'Ha! Run through by your own fib!'],
    youHit: [
      'My doublet! This was a gift from a duchess!',
      'A scratch! Fetch six surgeons!',
      'Not the face! Ah. Thank you.',
      'I was posing! One does not stab a pose!',
    ],
    iHit: [
      'A touch! Applaud when you are able!',
      'Ha! Did anyone sketch that?',
      'I call that one the Weeping Swan!',
      'A hit! The ballad gains a verse!',
    ],
    youStoodStill: ['You might at least duck! People are watching!', 'Stunned by my beauty. It happens.'],
    iParried: [
      'Ha-ha! And with my eyes shut! From fear!',
      'Parried! Observe the wrist! Adore the wrist!',
      'Not today! I have a fitting at six.',
    ],
    youParried: [
      'Hold still, you are spoiling my line!',
      'You have put your sword in the way of mine!',
      'That was the rehearsal!',
    ],
    stalemate: ['Clang, clang, clang! Oh, we are magnificent.', 'Shall we do this next bit on a staircase?'],
    youSkip: ['You pause to admire me. Take your time.', 'No attack? But I had a gasp prepared!'],
    youKeepSkipping: ['Is this a duel or a portrait sitting?', 'Attack, I beg you! My plume is wilting!'],
    iSkip: ['One moment. The feather has slipped.', 'I pause, for the ladies in the gallery.'],
    yourLastHeart: ['Any last words? Make them about me.', 'Yield! I have a speech for it!'],
    myLastHeart: ['I grow pale! It rather suits me.', 'One heart left, and promised to so many!'],
    lastHearts: ['A heart apiece! Somebody, a thunderstorm!', 'The final act! Stand a little to the left.'],
    longMatch: ['I told the carriage ten minutes.', 'This ballad will need an interval.'],
    nearlyTime: ['Dawn! Quickly, before my wife wakes!', 'The candles gutter! One of us must swoon!'],
    won: [
      'Victory! And not a feather out of place.',
      'Weep not. You were slain by the best dressed.',
      'I owe it all to skill, and to tails.',
      'I shall tell them you were twelve men.',
    ],
    lost: [
      'I die! I die. I… is anyone writing this down?',
      'Bury me in the hat. No, under it. With a plaque.',
      'Tell them… I was taller.',
      'Farewell, cruel coin!',
    ],
    wonOnTime: ['Dawn, and I am the less perforated! Huzzah!'],
    lostOnTime: ['Beaten on points! Like an accountant!'],
    draw: ['A draw! We shall both say that I won.', 'Honour is satisfied! It was never fussy.'],
  },
};
