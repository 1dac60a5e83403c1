import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Has few words, and has had them a long time. */
export const script: Script<Occasion> = {
  name: 'Golem Bouncer',
  voice: { pitch: 62, pace: 5, timbre: 'gruff' },
  lines: {
    greeting: ['Not in those shoes.', 'Name. …No.'],
    again: ['You. Still not on list.'],
    trick: ['Golem is wall now.', 'Go on. Punch rock.'],
    iWon: ['Out.', 'Rock beats everything. Golem checked.'],
    youWon: ['Golem chipped.', 'That is warning one. Golem has one number.'],
    riverMine: ['Late card. Golem let it in.'],
    riverYours: ['That card not on list.'],
    tellShown: ['Golem not rub neck. Golem has no neck.'],
    bluffCalled: ['Golem has stone face. Thought that was enough.'],
    bigHand: ['Party of five. Hm. They can come in.'],
    hugeHit: ['{n}. Golem is patio.'],
    tinyHit: ['Was that rain.'],
    keepsDodging: ['In or out. Not both.', 'You block doorway.'],
    skill: ['No outside tricks.'],
    low: ['Golem has gravel in shoe. It is foot.'],
    youLow: ['You have had enough, pal.'],
    credit: ['Golem on break. Golem is break.'],
    beaten: ['Fine. Go in. Have nice night.', 'List was blank. Whole time.'],
    victory: ['And stay out.'],
    timeUp: ['Closing. No home to go to?'],
    'back-room': ['Private game. You fit in bucket? Go in.'],
    'bare-knuckles': ['Arthur is Golem’s friend. Arthur scares Golem.'],
  },
};
