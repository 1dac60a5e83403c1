import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Rules a kingdom where everything is the other way up. */
export const script: Script<Occasion> = {
  name: 'The Fool King',
  voice: { pitch: 186, pace: 11, timbre: 'warm' },
  lines: {
    greeting: ['All rise! No, the other way. All fall!', 'Farewell, stranger! Do come in!'],
    again: ['We banished you! Welcome home!'],
    rule: [
      'By royal decree, worse is better!',
      'The last shall be first! We came last!',
      'Bring Us your tired, your poor, your sevens!',
    ],
    phase: ['Losing? Us? Then raise the taxes!', 'New decree! The same, but louder!'],
    secondRule: ['Worse is still better! And dearer!', 'A bigger Pot! We shall wear it!'],
    iWon: ['Dreadful! We are so proud!', 'Long live Us, for some reason!'],
    youWon: ['You win! Arise, Sir Hopeless!', 'Treason! Give that traitor a castle!'],
    riverMine: ['What a catastrophe! Ring the bells!'],
    riverYours: ['Who put that there? Promote him!'],
    tellShown: ['We did not giggle! That was the anthem!'],
    bluffCalled: ['The King has no clothes! We checked!'],
    hugeHit: ['{n}! We declare it a holiday!'],
    tinyHit: ['A mighty blow! Fetch Our smallest bandage!'],
    keepsDodging: ['Retreating! You’ll make general!', 'Such cowardice! Have a medal!'],
    skill: ['Competence? In Our court? Guards!'],
    youLow: ['You look terrible! What’s your secret?'],
    credit: ['The treasury is empty! We’re rich!'],
    beaten: ['We have lost! At last! We win!', 'The King is dead. Good… one…'],
    victory: ['You died! Oh, well played!'],
    timeUp: ['Time’s up! Off with Our head! No, yours.'],
  },
};
