import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** The management: a grand hotel’s manners, and no shame about looking in the drum. */
export const script: Script<Occasion> = {
  name: 'The house dealer',
  voice: { pitch: 112, pace: 7, timbre: 'hollow' },
  lines: {
    greeting: [
      'Good evening. Your usual chair has been wiped.',
      'The house welcomes you, and has looked already.',
      'Will you be staying long? Few guests do.',
      'Drinks are on the house. The rest is on you.',
      'Your coat will be sent to your next of kin.',
    ],
    youPeek: [
      'Guests may look once. The staff, as we please.',
      'Do enjoy the view. It is extra.',
      'The house finds peeking so vulgar in others.',
    ],
    youGuard: ['Outdoor wear at the table. As you wish.', 'The house is hurt that you feel unsafe.'],
    youSpin: ['Gently, please. It is on the inventory.', 'Spin away. The house will simply look again.'],
    youStack: ['Guests are asked not to move the furniture.', 'Housekeeping had only just arranged that.'],
    youWager: ['Ah. The guest is ordering off the menu.', 'There is a corkage charge on blood.'],
    youSteal: ['That is house property. So are the towels.', 'We shall add it to your bill.'],
    youStealNothing: ['The house keeps no valuables on the premises.', 'Lost property is down the hall.'],
    iPeek: ['A formality.', 'Routine inspection.'],
    iWager: ['A small surcharge.', 'Service is included.'],
    iSteal: ['May I take your coat?', 'Cloakroom policy.'],
    thirdBlank: [
      'Three blanks. We apologise for the delay.',
      'A third vacancy. It is the off season.',
      'Three clicks. Your patience is valued.',
    ],
    sixthBlank: ['Six. I shall have a word with the supplier.', 'Six blanks. The kitchen closes at two.'],
    youDared: [
      'Self-service. How modern.',
      'The house does have staff for that.',
      'Still with us? I shall cancel the flowers.',
    ],
    youMissed: [
      'Your complaint has been noted.',
      'Please do not point at the staff.',
      'The management is not available just now.',
    ],
    iDared: ['The house tests all of its own equipment.', 'You see? Perfectly safe for staff.'],
    iMissed: ['Your order is on its way.', 'Merely checking that you had everything.'],
    youBlocked: ['Sent back to the kitchen. I see.', 'The guest declines. We shall call again later.'],
    iBlocked: ['The house is insured.', 'Staff only beyond this point.'],
    youHitYourself: [
      'The house thanks you for your custom.',
      'If only all our guests were so helpful.',
      'And you did not even ring for assistance.',
    ],
    iHitMyself: ['That was a drill.', 'A staff matter. Pray carry on.'],
    youPeekedAndHit: ['You looked first. Have you worked in hotels?', 'Looking, then shooting. That is our policy.'],
    youWageredAndHit: ['With a blank. The house feels short-changed.', 'That chamber was listed as unoccupied.'],
    youHit: [
      'That will come out of your deposit.',
      'The house regrets the noise.',
      'I shall have to fetch the manager. It is me.',
    ],
    iHit: ['With the compliments of the house.', 'Will there be anything else?', 'Mind the carpet, if you would.'],
    yourLastHeart: [
      'Last orders, please.',
      'Shall I call you a cab? A long, black one?',
      'A reminder that checkout is at any moment.',
    ],
    myLastHeart: ['The house is briefly short-staffed.', 'We are experiencing a slight draught.'],
    lastHearts: ['One each. The house dislikes a fair game.', 'One of us is about to give notice.'],
    reloaded: ['Fresh linen.', 'Allow me to turn down the drum.'],
    wonUnhurt: ['Not a mark on the furniture. Do come again.', 'An ideal guest. Quiet, and brief.'],
    won: [
      'The house thanks you. Next, please.',
      'We hope that you enjoyed your stay.',
      'Table for one has just come free.',
      'No need to get up. We have a man for that.',
    ],
    lost: [
      'The house… is closed for repairs.',
      'Kindly do not mention this in the guest book.',
      'But I looked. I distinctly looked.',
      'Gratuities… are at your discretion.',
    ],
  },
};
