import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has found a discrepancy, and it is you. */
export const script: Script<Occasion> = {
  name: 'The Auditor',
  voice: { pitch: 108, pace: 8, timbre: 'metallic' },
  lines: {
    greeting: [
      'Carry on as normal. I am only here to observe.',
      'There is a discrepancy. It is sitting in your chair.',
    ],
    again: ['This is the follow-up review.'],
    rule: [
      'These items are held pending inquiry.',
      'I find no invoice for this relic.',
      'You will get it back. That is a figure of speech.',
    ],
    phase: ['I am widening the scope of the inquiry.', 'I have found the second set of books.'],
    secondRule: ['I shall need to see all of it.', 'Empty the other pockets, please.'],
    iWon: ['Reconciled.', 'An adjustment. Initial it, please.'],
    youWon: ['Irregular.', 'I am putting a small tick by that. A bad tick.'],
    riverMine: ['It all comes out in the last column.'],
    riverYours: ['That card was entered after the year end.'],
    tellShown: ['The pencil is not part of the accounts.'],
    bluffCalled: ['A test transaction. You passed.'],
    bigHand: ['Too neat. Real figures are never so neat.'],
    hugeHit: ['{n}. Walk me through that multiplier.'],
    tinyHit: ['Immaterial.'],
    keepsDodging: ['Declined to comment. Declined again. Noted.', 'Three nil returns. I do love a pattern.'],
    skill: ['Who authorised that?'],
    youLow: ['I doubt that you are a going concern.'],
    credit: ['I seem to be a liability.'],
    beaten: ['It balances. Good heavens. It all balances.', 'I was out… by one.'],
    victory: ['Written off.'],
    timeUp: ['The books are closed. You were in them.'],
  },
};
