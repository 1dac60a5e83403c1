import type { Script } from '../../../../../talk/script.ts';
import type { Occasion } from '../occasions.ts';

/** Runs the floor, has seen it all, and does not want to see it twice. */
export const script: Script<Occasion> = {
  name: 'The Pit Boss',
  voice: { pitch: 82, pace: 8, timbre: 'gruff' },
  lines: {
    greeting: ['My floor. My rules. My, you look nervous.', 'I’ve had my eye on you. The one in the ceiling.'],
    again: ['Thought I barred you, kid.'],
    rule: ['Same move twice? Not on my floor.', 'Mix it up, kid. I bore easy.', 'I seen that one. Show me another.'],
    phase: ['Jacket’s coming off. No more covering up.', 'New rule, kid. Hands where I can hit ’em.'],
    secondRule: ['No guarding, kid. It’s a casino.', 'Nowhere to hide. I had the corners removed.'],
    iWon: ['That’s how we pay for the carpet.', 'Somebody get this loser a free drink.'],
    youWon: ['Change the deck. Change the dealer.', 'Enjoy it, kid. We got your picture.'],
    riverMine: ['Good dealer. Give that dealer a raise.'],
    riverYours: ['Who dealt that? Take him for a walk.'],
    tellShown: ['It’s a tight collar. Quit looking at it.'],
    bluffCalled: ['Nobody saw that. Right, boys?'],
    bigHand: ['Roll up your sleeves. Slowly.'],
    hugeHit: ['{n}? I gotta phone upstairs.'],
    tinyHit: ['We leave more than that on the pillows.'],
    keepsDodging: ['Seats are for players, kid.', 'You here to gamble or to dance?'],
    skill: ['I broke a guy’s thumbs for that. Nice guy.'],
    youLow: ['Boys, go warm up the alley.'],
    credit: ['I’m comping myself. Deal.'],
    beaten: ['Upstairs… ain’t gonna like this.', 'Thirty years. Never once saw a window.'],
    victory: ['Clean-up on table one.'],
    timeUp: ['Shift’s over, kid. So are you.'],
  },
};
