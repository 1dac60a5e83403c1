import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** A gunslinger with no hands, and a tail that he does not discuss. */
export const script: Script<Occasion> = {
  name: 'Rattlesnake Kid',
  voice: { pitch: 158, pace: 6, timbre: 'nasal' },
  lines: {
    greeting: ['Thisss table ain’t big enough, partner.', 'Howdy. I’d tip my hat, if I had the arms.'],
    again: ['Well, look what the tumbleweed dragged in.'],
    trick: ['Go on, partner. Tread on me.', 'Ssstrike me and see what sticks.'],
    iWon: ['Fastest draw in the West. No hands.', 'Yee, and I do not say this lightly, haw.'],
    youWon: ['Well, tie me in a bow.', 'That’s low, partner. And I’d know.'],
    riverMine: ['Sssaved by the creek.'],
    riverYours: ['Bushwhacked at the crossing. Dang.'],
    tellShown: ['That noise? That’s… maracas. Next door.'],
    bluffCalled: ['Shucks. That was all snake oil.'],
    bigHand: ['That’s a whole posse you got there.'],
    hugeHit: ['{n}! Knocked me clean outta my skin!'],
    tinyHit: ['My mama bit harder, sayin’ goodnight.'],
    keepsDodging: ['And they call me yellow-bellied.', 'That’s some fine ssslitherin’, partner.'],
    skill: ['Fancy. Must be nice, havin’ thumbs.'],
    low: ['Ain’t got a leg to stand on. Never did.'],
    youLow: ['Them buzzards with you, partner?'],
    credit: ['Ssstake me, partner. I’m good for it.'],
    beaten: ['Don’t let ’em make me into boots.', 'Tell Ma I died with my boot on.'],
    victory: ['Happy trailsss.'],
    timeUp: ['Sundown, partner. One for the road.'],
  },
};
