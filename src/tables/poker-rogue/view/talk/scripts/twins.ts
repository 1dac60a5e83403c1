import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Two heads on one suit. The second contradicts the first. */
export const script: Script<Occasion> = {
  name: 'The Twins',
  voice: { pitch: 168, pace: 10, timbre: 'warm' },
  faceWidth: 1.8,
  lines: {
    greeting: ['I am the honest one. “So am I.”', 'We are delighted. “We are not related.”'],
    again: ['We have met before. “Never seen you.”'],
    rule: ['I never bluff. “Nor do I.”', 'I hate a repeat. “I love a repeat.”', 'Do sit up, Edgar. “I am not Edgar.”'],
    phase: ['You talk, then. I feel faint. “Trust me.”', 'My brother will take over. “I wouldn’t dream.”'],
    secondRule: ['My brother bets only on rubbish. “Never.”', 'Don’t believe his eyes. “Do.”'],
    iWon: ['We won. “I’m so sorry.”', 'Bad luck. “You played it beautifully.”'],
    youWon: ['That hurt. “Didn’t feel a thing.”', 'That was your fault. “I was out.”'],
    riverMine: ['Pure luck. “Pure skill.”'],
    riverYours: ['I did not see that coming. “I did.”'],
    tellShown: ['I never glanced at him. “He never did.”'],
    bluffCalled: ['We had nothing. “We had nine aces.”'],
    bigHand: ['What a fine hand. “I’ve seen better on a clock.”'],
    hugeHit: ['That was {n}. “It was four.”'],
    tinyHit: ['Barely a scratch. “I am dying.”'],
    keepsDodging: ['You keep running away. “So brave.”', 'This is dull. “I’m riveted.”'],
    skill: ['That’s cheating. “We would never.”'],
    youLow: ['You look awful. “You’re glowing.”'],
    credit: ['We are penniless. “My treat.”'],
    beaten: ['Goodbye, brother. “I never loved you.”', 'We are dying. “Never better.”'],
    victory: ['We shall forget you. “We’ll visit the grave.”'],
    timeUp: ['Time is up. “Take as long as you like.”'],
  },
};
