import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** A paladin of thrift, who has never been parted from a chip. */
export const script: Script<Occasion> = {
  name: 'Knight Nit',
  voice: { pitch: 124, pace: 7, timbre: 'metallic' },
  lines: {
    greeting: ['Halt! None shall raise.', 'I come to do battle, within a budget.'],
    again: ['We meet anew. I have the same chips.'],
    trick: ['Prithee, half of that is plenty.', 'I deem thy wager excessive, and halve it.'],
    iWon: ['Huzzah. It shall go straight into savings.', 'Fortune favours the extremely careful.'],
    youWon: ['Alas! I knew each of those chips by name.', 'This is what cometh of taking part.'],
    riverMine: ['A miracle! I shall not risk another.'],
    riverYours: ['Treachery! I should have stayed behind the moat.'],
    tellShown: ['I looked twice only lest they be stolen.'],
    bluffCalled: ['My first bluff. I go now to confess it.'],
    bigHand: ['Gadzooks. I have been waiting years for those.'],
    hugeHit: ['{n}! Knowest thou what dents cost?'],
    tinyHit: ['A modest blow. I commend thy thrift.'],
    keepsDodging: ['Thou fleest beautifully. Who was thy tutor?', 'At last, a foe who understandeth valour.'],
    skill: ['Sorcery! And at such expense!'],
    low: ['Squire! Sound the prudent withdrawal!'],
    youLow: ['Thou art living beyond thy means, varlet.'],
    credit: ['Debt! O, that my father should hear of it!'],
    beaten: ['Bury me… in the cheaper field.', 'I die as I lived. Nearly unused.'],
    victory: ['Slain, and I barely touched the capital.'],
    timeUp: ['The siege is ended. I have sat thee out.'],
  },
};
