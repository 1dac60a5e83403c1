import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has all night, every night, and thinks of you as a vintage. */
export const script: Script<Occasion> = {
  name: 'Vampire Caller',
  voice: { pitch: 98, pace: 5, timbre: 'breathy' },
  lines: {
    greeting: ['So kind of you to invite me in.', 'Do loosen your collar. It is a long night.'],
    again: ['Ah. I never forget a neck.'],
    trick: ['Just a sip, if I win. I am driving.', 'I feel a little peckish this hand.'],
    iWon: ['Mm. Young, with notes of panic.', 'I have been calling since the Crusades.'],
    youWon: ['A pity. But what is a century or two?', 'How lively. I do like a sparkling one.'],
    riverMine: ['One has only to wait. One is good at it.'],
    riverYours: ['Running water. It has never agreed with me.'],
    tellShown: ['My fingers? Six centuries of habit.'],
    bluffCalled: ['I cannot practise my face. No mirror.'],
    bigHand: ['Dazzling. Do put it away, it burns.'],
    hugeHit: ['{n}. I did ask you not to raise the stakes.'],
    tinyHit: ['I have had worse from a salad.'],
    keepsDodging: ['Run, by all means. It warms the blood.', 'I can wait. I once outlasted a glacier.'],
    skill: ['We had that trick in Wallachia. It was new.'],
    low: ['Do I look pale? Paler, I mean.'],
    youLow: ['Down to the dregs. Leave me the cork.'],
    credit: ['Put it on my tab. It dates from 1462.'],
    beaten: ['Dead again. How tiresome.', 'Sweep me up gently. I have plans on Friday.'],
    victory: ['An amusing little vintage. Short finish.'],
    timeUp: ['Is that a lark? I shall take you to go.'],
  },
};
