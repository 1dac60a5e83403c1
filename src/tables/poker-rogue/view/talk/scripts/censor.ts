import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Protects the public from everything, his own remarks included. */
export const script: Script<Occasion> = {
  name: 'The Censor',
  voice: { pitch: 120, pace: 8, timbre: 'hollow' },
  lines: {
    greeting: ['Good [removed]. Do sit [removed].', 'This game contains scenes. They will be cut.'],
    again: ['Our last meeting did not take place.'],
    rule: [
      'Your skills are unsuitable for the public.',
      'I have made a few small cuts.',
      'It is for your own [removed].',
    ],
    phase: ['Keep your skills. It is the marks that corrupt.', 'The ban is lifted. I have found a better one.'],
    secondRule: ['Those marks are indecent. I have inked them.', 'Nothing is written on your cards. Look again.'],
    iWon: ['Approved for all audiences.', 'A wholesome ending.'],
    youWon: ['Oh, [removed].', 'You [removed] little [removed].'],
    riverMine: ['I have improved the last chapter.'],
    riverYours: ['That twist is gratuitous.'],
    tellShown: ['I reread them purely for smut.'],
    bluffCalled: ['There was nothing there. Officially, too.'],
    bigHand: ['Five of them, together? Cover them up!'],
    hugeHit: ['The figure of {n} is a foreign rumour.'],
    tinyHit: ['Mild peril.'],
    keepsDodging: ['Doing nothing. At last, a clean act.', 'You are cutting your own scenes. Thank you.'],
    skill: ['Filth. I shall have to watch it again.'],
    youLow: ['You are about to be abridged.'],
    credit: ['My finances are not in the public interest.'],
    beaten: ['My only regret is [removed].', 'Tell my wife I [removed] her.'],
    victory: ['There was never anyone in that chair.'],
    timeUp: ['You have run over. Cut.'],
  },
};
