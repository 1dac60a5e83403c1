import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Deals in other people’s things, and cannot finish a thought near a shiny one. */
export const script: Script<Occasion> = {
  name: 'Magpie Fence',
  voice: { pitch: 300, pace: 11, timbre: 'gruff' },
  lines: {
    greeting: ['Psst. Want to buy a… ooh, is that a button?', 'All legitimate, all found. Some in houses.'],
    again: ['One for sorrow! That’s me. Hello again.'],
    trick: ['Ooh, shiny. I’ll just hold that for you.', 'Lovely relic. Always wanted one. Have one now.'],
    iWon: ['Mine. Mine. Also mine.', 'Straight in the nest, no questions.'],
    youWon: ['Careful! That’s somebody’s heirloom!', 'Ruffled. I am visibly… ooh, a spoon.'],
    riverMine: ['Finders keepers!'],
    riverYours: ['I saw that card first! It glinted!'],
    tellShown: ['I wasn’t fiddling. They needed sorting by gleam.'],
    bluffCalled: ['Paste. All right? They’re paste.'],
    bigHand: ['A matching set! I know a man in Antwerp.'],
    hugeHit: ['{n}! I see stars! Shiny, shiny stars!'],
    tinyHit: ['Chicken feed. No offence to Maureen.'],
    keepsDodging: ['Flighty, aren’t you? And I’m a bird.', 'Browsing, are we? This isn’t a museum.'],
    skill: ['Nice trick. Got the receipt? Me neither.'],
    low: ['Closing down sale! Everything must… ow.'],
    youLow: ['Those fillings. Spoken for, are they?'],
    credit: ['Take this ring. Ignore the finger.'],
    beaten: ['Go towards the light? Ooh. Shiny.', 'I never saw this coat before in my life.'],
    victory: ['House clearance! My favourite.'],
    timeUp: ['Coppers! No, the bad kind. Must flap.'],
  },
};
