import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has buried seven husbands, and is bearing up wonderfully. */
export const script: Script<Occasion> = {
  name: 'Merry Widow',
  voice: { pitch: 236, pace: 8, timbre: 'warm' },
  lines: {
    greeting: ['Forgive the veil, darling. It saves changing.', 'Are you married? Are you insured?'],
    again: ['Darling! Still alive? How original.'],
    trick: ['Do be bold, darling. The bold ones go first.', 'Lunge at me. There’s a clause for that.'],
    iWon: ['I am always being left things.', 'So sudden. So sad. So much.'],
    youWon: ['You brute. Gerald was a brute. Briefly.', 'I shall grieve for that. There. Done.'],
    riverMine: ['A last-minute change to the will!'],
    riverYours: ['I lost Edmund to a river. It took two goes.'],
    tellShown: ['Did I look away? I thought I saw a bachelor.'],
    bluffCalled: ['The tears were real, darling. Real onion.'],
    bigHand: ['What a handsome family. Are they well?'],
    hugeHit: ['{n}! I haven’t felt a thing like it since Paris.'],
    tinyHit: ['Just like poor Cecil. Every anniversary.'],
    keepsDodging: ['Afraid of commitment? So wise.', 'Number four ran too. Towards the stairs.'],
    skill: ['Clever. I do so hate that in a spouse.'],
    low: ['Is this what it’s like? They never said.'],
    youLow: ['You look dreadful, darling. Marry me.'],
    credit: ['I’m between inheritances, darling.'],
    beaten: ['Oh dear. They’ll all be waiting for me.', 'At least I’m dressed for it.'],
    victory: ['And I never even learned your name. Eight.'],
    timeUp: ['Must fly. I’ve a wedding, then a funeral.'],
  },
};
