import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** An obliging urchin, who is already wearing your watch. */
export const script: Script<Occasion> = {
  name: 'Rat Pickpocket',
  voice: { pitch: 390, pace: 11, timbre: 'gruff' },
  lines: {
    greeting: ['Evenin’, guv. Lovely pockets.', 'Oops, bumped into you. From over here.'],
    again: ['Guv! I’ve still got your other glove.'],
    trick: ['Look, guv! Behind you! A distraction!', 'That purse looks heavy. Think of your back.'],
    iWon: ['Won it honest! Feels all wrong.', 'Big cheese, me.'],
    youWon: ['Oi! That’s stealing, that is!', 'I’ve forty kids, guv. Since Tuesday.'],
    riverMine: ['Everything comes down the drain in the end.'],
    riverYours: ['I had that card! Which pocket was it?'],
    tellShown: ['I weren’t eyeing the door. Just pricing it.'],
    bluffCalled: ['Them’s not mine, guv. I’m minding ’em.'],
    bigHand: ['Cor. Who’d you lift those off?'],
    hugeHit: ['{n}! Most folk just use a broom!'],
    tinyHit: ['I’ve got fleas what hit harder, guv.'],
    keepsDodging: ['Nice scurry, guv. You got family in the sewers?', 'Keep moving. It shakes the coins loose.'],
    skill: ['Quick fingers! Want a job?'],
    low: ['This ship’s sinking. I know the signs.'],
    youLow: ['You won’t be needing them boots, guv?'],
    credit: ['Lend us a bit, guv. Here, use your wallet.'],
    beaten: ['Here’s your watch back. And your tooth.', 'It was the cheese. I knew it was too easy.'],
    victory: ['Sleep tight, guv. I’ll mind your things.'],
    timeUp: ['Must dash. Don’t count anything.'],
  },
};
