import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** Wrote the drill book, and has not had an idea since. Everything is done by numbers. */
export const script: Script<Occasion> = {
  name: 'The Colonel',
  voice: { pitch: 100, pace: 8, timbre: 'gruff' },
  lines: {
    greeting: [
      'By numbers, then. One, two. One, two.',
      'I wrote the manual. It has two pages.',
      'Left, right, left. It got me to the coast.',
    ],
    caught: ['A feint. As scheduled.', 'Wood, sir. It was wood’s turn.', 'Camouflage. Perfectly regular.'],
    caughtAgain: ['Who has been giving you my timetable?', 'There is a spy on my staff.'],
    caughtYou: ['Not regulation issue, that.', 'Wooden! I have had men shot for less.'],
    caughtYouAgain: ['You are on a charge.'],
    honest: ['Steel. Right foot follows left, you know.', 'Inspection passed. Next item.'],
    youHonest: ['Kit in order. Carry on.'],
    reflectedMe: ['Ambushed. As though they knew the hour.'],
    reflectedYou: ['Friendly fire, we call that.'],
    youHit: ['A setback. The plan is unchanged.', 'That leg was already wooden.', 'Casualties light. Mostly me.'],
    iHit: ['And, one. Next comes two.', 'Straight out of the manual.', 'Objective taken.'],
    youStoodStill: ['I did not say stand at ease.'],
    iParried: ['The line holds.'],
    youParried: ['Irregular. You were meant to be dead.'],
    stalemate: ['Trenches. I feel ten years younger.'],
    youSkip: ['Dawdling in the ranks.'],
    youKeepSkipping: ['A siege, is it? I have biscuits.'],
    iSkip: ['Mark time. Awaiting supplies.'],
    yourLastHeart: ['Blindfold? Cigarette?'],
    myLastHeart: ['Never changed step in my life. Shall not now.'],
    lastHearts: ['Last round, gentlemen. Fix bayonets.'],
    longMatch: ['They said it would be over by supper.'],
    nearlyTime: ['Lights out in five minutes.'],
    won: ['Dismissed.', 'Same drill for fifty years. Nobody counts.'],
    lost: ['The manual will need a third page.', 'Sound the retreat. In step, damn you.'],
    wonOnTime: ['Ground held. That is a medal.'],
    lostOnTime: ['An armistice. I was not consulted.'],
    draw: ['As you were.'],
  },
};
