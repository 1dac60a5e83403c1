import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Takes no pleasure in this, and has a form that says so. */
export const script: Script<Occasion> = {
  name: 'The Tax Collector',
  voice: { pitch: 132, pace: 9, timbre: 'nasal' },
  lines: {
    greeting: ['You have been enjoying yourself. Undeclared.', 'Two things are certain. I am the other one.'],
    again: ['A new tax year. How they fly.'],
    rule: [
      'The rate has gone up. It does that.',
      'Kindly note the revised schedule.',
      'This increase is temporary, like yourself.',
    ],
    phase: ['Very well. We move to the higher band.', 'This is now a final demand. Note the red ink.'],
    secondRule: ['Arrears. Such a warm word.', 'It is all backdated, naturally.'],
    iWon: ['Deducted at source.', 'Thank you. It will go towards a bridge.'],
    youWon: ['That counts as income.', 'A rebate. I feel unclean.'],
    riverMine: ['A late filing. Accepted, as it is mine.'],
    riverYours: ['A loophole. I shall have it bricked up.'],
    tellShown: ['Recounting the Pot is a statutory duty.'],
    bluffCalled: ['That was an estimated assessment.'],
    bigHand: ['Five dependants? I shall need their names.'],
    hugeHit: ['{n}. There are not enough boxes on the form.'],
    tinyHit: ['That falls below the threshold.'],
    keepsDodging: ['Avoidance is legal. This is evasion.', 'I have a special drawer for dodgers.'],
    skill: ['Is that wholly for business use?'],
    youLow: ['Have you given thought to death duties?'],
    credit: ['I should like to pay by instalments.'],
    beaten: ['Keep… your receipts.', 'So the other thing is certain too.'],
    victory: ['Your affairs are now in order.'],
    timeUp: ['The deadline has passed. So, shortly, will you.'],
  },
};
