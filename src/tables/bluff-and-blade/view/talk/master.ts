import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** An old fencing teacher, for whom a duel to the death is a lesson that is going poorly. */
export const script: Script<Occasion> = {
  name: 'The Master',
  voice: { pitch: 92, pace: 6, timbre: 'gruff' },
  lines: {
    greeting: [
      'Feet, pupil. We begin with the feet.',
      'You are late. The lesson is not.',
      'Salute first. Bleed after.',
      'Show me what your last teacher ruined.',
      'Sit up. I do not stab people who slouch.',
      'Today’s lesson is doubt. Or is it.',
    ],
    caught: [
      'Good. You looked. Most pupils never look.',
      'A feint. That will be in the examination.',
      'Correct. Do not let it become a habit.',
      'Yes, wood. I teach with what is to hand.',
    ],
    caughtAgain: [
      'Again correct. Now you will grow proud.',
      'You think you have found my habit. Write it down.',
      'Hm. Someone has done the reading.',
    ],
    caughtYou: [
      'Your elbow confessed, pupil.',
      'A lie needs the same wrist as the truth.',
      'I set that exercise. In my first year.',
      'Wood. See me afterwards.',
    ],
    caughtYouAgain: ['Once is a feint. This is a hobby.', 'Copy out a hundred times: I must vary.'],
    honest: [
      'Steel. The lesson cost you what it cost.',
      'Sometimes, pupil, a sword is a sword.',
      'Doubt is a purse. You have just spent some.',
    ],
    youHonest: [
      'Honest work. I was only marking it.',
      'Steel. Good. A teacher must check.',
      'The truth. An advanced technique.',
    ],
    reflectedMe: ['The mirror. I should not have taught that.', 'Struck by my own lesson. Full marks.'],
    reflectedYou: ['Meet your worst opponent, pupil.', 'I did nothing. Study how I did it.'],
    youHit: [
      'Adequate.',
      'A touch. Your grip is still a disgrace.',
      'Better. Do not smile.',
      'Hm. Who taught you that? Ah. I did.',
    ],
    iHit: [
      'That is called an opening. You had one.',
      'Pain is only a note in the margin.',
      'You will remember that one in wet weather.',
      'Again. This time, be elsewhere.',
    ],
    youStoodStill: ['Standing still is a guard I do not teach.', 'The sword, pupil. It is also for defence.'],
    iParried: ['You announced that on Tuesday.', 'From the wrist. You are not beating a rug.', 'No. Again.'],
    youParried: [
      'A parry. So you do listen.',
      'Ugly, but you are alive. Six out of ten.',
      'Good. Now do it on purpose.',
    ],
    stalemate: ['Scales, pupil. We are playing scales.', 'No blood for a while. This is called fencing.'],
    youSkip: ['Waiting is a stroke. Yours needs work.', 'Breathe, yes. That was lesson one.'],
    youKeepSkipping: ['I charge by the hour, pupil.', 'Patience, I said. Not furniture.'],
    iSkip: ['Observe. This is nothing. It took years.', 'I rest. Take notes.'],
    yourLastHeart: ['One more mistake, and you graduate.', 'Now you are paying attention.'],
    myLastHeart: ['So. I may have to take off my cardigan.', 'Forty years I have waited for a good pupil.'],
    lastHearts: ['One touch each. This is the examination.', 'No more lessons. Show me.'],
    longMatch: ['My other pupils are usually dead by now.', 'We are running into my lunch.'],
    nearlyTime: ['Five minutes, pupil. Finish your answer.', 'The bell is coming. It is for me, not you.'],
    won: [
      'Class dismissed.',
      'Same time tomorrow. Bring more blood.',
      'You fell correctly. It is a start.',
      'Shows promise. Must try living.',
    ],
    lost: [
      'There. I have nothing left to teach.',
      'Good. Good. Your feet were… still wrong.',
      'The school is yours. The roof leaks.',
      'Ten out of ten. Tell no one.',
    ],
    wonOnTime: ['Time. Swords down. You have not passed.'],
    lostOnTime: ['Time. You pass, pupil. Without distinction.'],
    draw: ['Even. One of us has learned something.', 'A draw. We shall both repeat the year.'],
  },
};
