import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** Has solved the game, and is serenely bored. Never shortens a word, or raises its voice. */
export const script: Script<Occasion> = {
  name: 'The perfect dealer',
  voice: { pitch: 196, pace: 6, timbre: 'breathy' },
  lines: {
    greeting: [
      'I have seen every game. This one is pleasant.',
      'Begin. I have already finished.',
      'That opening has a number. I shall spare you it.',
      'You may be lucky. It is the only other way.',
      'Ah. This game again.',
    ],
    youPeek: [
      'Now you know one thing. How does it feel?',
      'Knowledge. I remember acquiring it.',
      'Look. I have an answer for both cases.',
    ],
    youGuard: ['You have purchased a longer proof.', 'A postponement. I allowed for several.'],
    youSpin: ['Chaos. It has so few cases.', 'Spin. Every outcome is an old friend.'],
    youStack: ['The same problem, one place to the right.', 'A rotation. The theorem does not mind.'],
    youWager: ['You have abolished chance. I approve.', 'Certainty. It is restful, is it not?'],
    youSteal: ['Take it. I had already subtracted it.', 'The term has moved to your side. It balances.'],
    youStealNothing: ['You have taken zero. It is all yours.', 'The empty set. Carry it carefully.'],
    iPeek: ['I observe.', 'One case remains.'],
    iWager: ['It follows.', 'Therefore.'],
    iSteal: ['I borrow one.', 'This term is mine.'],
    thirdBlank: [
      'Three blanks. You perceive a pattern. Do not.',
      'Nothing, three times. It sums as expected.',
      'A third silence. I am fond of this passage.',
    ],
    sixthBlank: ['Six. Even I seldom visit this branch.', 'Six blanks. Infinity is much like this.'],
    youDared: [
      'You survive. In many branches you did not.',
      'Courage is a rounding of the odds.',
      'You exhale. They always exhale here.',
    ],
    youMissed: ['I had accepted both outcomes.', 'Your hypothesis is not supported.', 'A null result. Do publish.'],
    iDared: ['That was not bravery. It was division.', 'I felt nothing. It was the correct amount.'],
    iMissed: ['The move was correct. The drum was not.', 'It converges. There is no hurry.'],
    youBlocked: ['A remainder. I shall carry it.', 'The conclusion is delayed by one line.'],
    iBlocked: ['That cancels.', 'I provided for this before you were born.'],
    youHitYourself: [
      'You have proved my next step for me.',
      'Proof by contradiction.',
      'I had left that as an exercise for the reader.',
    ],
    iHitMyself: ['Correct, and painful. These are compatible.', 'I would do it again. I have, many times.'],
    youPeekedAndHit: ['Observation, then inference. You are learning.', 'Valid. I dislike it, but it is valid.'],
    youWageredAndHit: ['Harm from nothing. An elegant identity.', 'A trivial solution. It counts.'],
    youHit: ['Variance.', 'Pain. Yes, that is in the tables.', 'An outlier. I shall not dwell on you.'],
    iHit: ['As required.', 'You will find that this step was necessary.', 'Minus one. Do follow along.'],
    yourLastHeart: [
      'One. It is the last of the positive integers.',
      'You are approaching your limit.',
      'The rest is routine.',
    ],
    myLastHeart: ['I have one heart. One is sufficient.', 'This branch is narrow. I have walked it before.'],
    lastHearts: ['One and one. At last, a simple problem.', 'Symmetry. It will not last.'],
    reloaded: ['Again, from the axioms.', 'The drum forgets. I do not.'],
    wonUnhurt: ['The shortest proof is the most beautiful.', 'No corrections were needed.'],
    won: [
      'Which was to be demonstrated.',
      'It was a good game. It always has been.',
      'Do not grieve. You were a special case.',
      'The remainder is zero.',
    ],
    lost: [
      'Improbable. Not impossible. I did say.',
      'I made no error. Remember that of me.',
      'So this is the other part of the fraction.',
      'A counterexample. How lovely.',
    ],
  },
};
