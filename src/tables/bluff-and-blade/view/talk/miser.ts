import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** Feels each point of Will leave him. Would sooner be stabbed than pay to find out with what. */
export const script: Script<Occasion> = {
  name: 'The Miser',
  voice: { pitch: 152, pace: 7, timbre: 'wet' },
  lines: {
    greeting: [
      'Must we have so many candles?',
      'Questions cost money. I never ask any.',
      'Be quick. I am wearing out the chair.',
    ],
    caught: ['Wood is cheaper. It is only sense.', 'You paid to learn that? Spendthrift.'],
    caughtAgain: ['It is the same stick. I have had it for years.'],
    caughtYou: ['Wood! And I never paid a penny to know it.'],
    caughtYouAgain: ['More wood. May I keep it?'],
    honest: ['Steel. Do not remind me what it cost.', 'A whole Will, just to look. I feel faint.'],
    youHonest: ['Real steel. Some people have money to burn.'],
    reflectedMe: ['Returned goods. I do not give refunds.', 'I have been made to pay. Me.'],
    reflectedYou: ['At your own expense. Lovely.'],
    youHit: [
      'Was it real? No, do not tell me. You might charge.',
      'That blood was nearly new.',
      'Cheaper to bleed than to enquire.',
    ],
    iHit: ['That will be added to your bill.', 'I shall want the point back.'],
    youStoodStill: ['Free of charge? How kind.'],
    iParried: ['I shall take your word that it was steel.', 'Real or not, it is all one price to me.'],
    youParried: ['A good guard, I assume. Assuming is free.', 'All that outlay, and nothing to show.'],
    stalemate: ['Nobody is gaining. I can bear that.'],
    youSkip: ['Saving up? I could grow fond of you.'],
    youKeepSkipping: ['What a beautiful nature you have.'],
    iSkip: ['Ah. Feel it accrue.', 'Not at these prices.'],
    yourLastHeart: ['Who gets your boots?'],
    myLastHeart: ['One left. I shall make it last.'],
    lastHearts: ['A penny each. Mine is older.'],
    longMatch: ['Is the room by the hour?'],
    nearlyTime: ['They will be wanting to close. Good.'],
    won: ['And change left over.', 'You paid full price for everything. I noticed.'],
    lost: ['A plain box. No handles.', 'Robbed. And I never asked with what.'],
    wonOnTime: ['Compound interest.'],
    lostOnTime: ['I had so much left to not spend.'],
    draw: ['We shall split the bill. You first.'],
  },
};
