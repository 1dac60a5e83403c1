import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Went down with all hands, and does not like to make a fuss. */
export const script: Script<Occasion> = {
  name: 'Drowned Sailor',
  voice: { pitch: 90, pace: 6, timbre: 'wet' },
  lines: {
    greeting: ['Ahoy. Pardon the puddle, shipmate.', 'Forty year on shore leave, and still not dry.'],
    again: ['Washed up again, shipmate? Aye, me too.'],
    trick: ['Tide’s comin’ in. Lift yer feet.', 'She’s risin’, shipmate. She always does.'],
    iWon: ['Salvage, that is. Law o’ the sea.', 'Down ye go. Ye get used to it.'],
    youWon: ['Holed again. Lets the crab out, mind.', 'Arr. That’s put a damper on me.'],
    riverMine: ['All rivers come to me in the end.'],
    riverYours: ['Sunk in sight o’ harbour. Again.'],
    tellShown: ['I weren’t lollin’. I were listin’.'],
    bluffCalled: ['False colours. They ran in the wash.'],
    bigHand: ['All hands! I’ve not seen that since we lost ours.'],
    hugeHit: ['{n}! The iceberg were gentler!'],
    tinyHit: ['I’ve barnacles bite deeper.'],
    keepsDodging: ['Tack all ye like. Sea’s got all day.', 'First in the lifeboat, eh? I knew yer sort.'],
    skill: ['Don’t tell me. Unsinkable, is it?'],
    low: ['I’ve a sinkin’ feelin’. I’d know.'],
    youLow: ['Ye’re low in the water, shipmate.'],
    credit: ['Me gold’s in me locker. Well, Davy’s.'],
    beaten: ['Should’ve… learned to swim.', 'Oh. Dry land. So that’s what it’s… glub.'],
    victory: ['Welcome aboard. Breathe in. It’s quicker.'],
    timeUp: ['Tide’s turned. She takes her share.'],
  },
};
