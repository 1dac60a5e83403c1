import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Everybody’s oldest friend, at a very special price. */
export const script: Script<Occasion> = {
  name: 'The merchant',
  voice: { pitch: 116, pace: 10, timbre: 'gruff' },
  lines: {
    shop: [
      'My friend! For you, the special prices. Higher.',
      'Come in, my friend! Everything is nearly new.',
      'Touch anything! Touching is buying.',
      'Ah, my favourite customer. You are which one?',
      'All guaranteed for life, my friend. Yours.',
      'You look terrible! Wonderful! Come in!',
    ],
    boughtRelic: [
      'The last owner never complained. No time.',
      'An heirloom! Since this morning.',
      'It was my mother’s, my friend. They all were.',
      'If it whispers, that is normal.',
    ],
    boughtSkill: [
      'Knowledge! No refunds, I cannot get it out.',
      'I use this one myself. I am using it now.',
      'A trade secret, my friend. Tell everybody.',
    ],
    boughtCards: ['Hardly marked at all! Only on the front.', 'A better deck, a better life. Briefly.'],
    boughtHealing: ['Drink quickly, my friend. Before it settles.', 'My own recipe! Also good for brass.'],
    bought: [
      'You rob me, my friend. Do it again.',
      'Such an eye! I have another, in a jar.',
      'Sold! My children eat tonight. Lobster.',
    ],
    spree: ['A third! I am naming a boat after you.', 'Stop, my friend, stop! No, go on.'],
    event: ['My friend! Today I am in a different business.', 'No, we have not met. That is my brother.'],
    'coin-toss': ['It is honest, my friend. I have tried everything.'],
    eventHurt: ['That is not covered, my friend.', 'It does that! It is a feature.'],
    eventPaid: ['A pleasure, my friend. Mostly mine.', 'Such warm coins. You held them so tightly.'],
    eventEarned: ['I am paying you? Let me sit down.'],
    eventOver: ['Tell your friends! Have you friends?', 'Go well, my friend. Come back richer.'],
  },
};
