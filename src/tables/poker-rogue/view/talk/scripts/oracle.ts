import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has seen how it ends, and is tired of sitting through it. */
export const script: Script<Occasion> = {
  name: 'The Oracle',
  voice: { pitch: 204, pace: 6, timbre: 'breathy' },
  lines: {
    greeting: ['You are late. I knew, but still.', 'Goodbye. Sorry. Hello. I get them mixed up.'],
    again: ['This is the second time. Or the first. Sit.'],
    trick: ['I have read ahead. I always do.', 'I have seen the river. No, I shan’t say.', 'Bless you. …Wait for it.'],
    phase: ['Ah. This is the part where I get cross.', 'Now I open the third eye. It has a stye.'],
    iWon: ['It was better the first time I saw it.', 'I did warn you. Tomorrow.'],
    youWon: ['I said ow last week, to save time.', 'Yes, yes. And then you look smug.'],
    riverMine: ['Surprise. I am told that is the word.'],
    riverYours: ['I hoped I had misread that one.'],
    tellShown: ['The fingertips. Yes. You notice that about now.'],
    bluffCalled: ['I knew you would call. One goes through with it.'],
    bigHand: ['I have been dreading those since I was six.'],
    hugeHit: ['{n}. I thought that was the date.'],
    tinyHit: ['I cleared my whole afternoon for that.'],
    keepsDodging: ['You cannot dodge fate. You are just jogging.', 'You meet it on the road you take to avoid it.'],
    skill: ['And now you do the little trick. There.'],
    youLow: ['I would not start any long books.'],
    credit: ['I have already paid you. Next spring.'],
    beaten: ['Well. I did not see that com… no, I did.', 'At last. I don’t know what happens next.'],
    victory: ['I sent flowers on Monday.'],
    timeUp: ['And that is all that was written.'],
  },
};
