import type { Script } from '../../../../talk/script.ts';
import type { Occasion } from './occasions.ts';

/** A racecourse hustler who counts everything, and nearly always gets it right. */
export const script: Script<Occasion> = {
  name: 'The sharp dealer',
  voice: { pitch: 138, pace: 10, timbre: 'nasal' },
  lines: {
    greeting: [
      'Evening, sport. Never played before, me.',
      'Friendly game, eh? I’ll just count along.',
      'Six holes, two mugs. Lovely odds.',
      'No tricks, sport. I’ve gone straight. Ish.',
      'I had you at seven to two when you walked in.',
    ],
    youPeek: [
      'Inside information! I’m proud of you, sport.',
      'Go on, give us a tip.',
      'Straight from the horse’s mouth, is it?',
    ],
    youGuard: ['Hedging, eh? Your mother would be pleased.', 'An each-way bet. No romance, you lot.'],
    youSpin: ['Oi! I was counting that!', 'All my lovely sums, down the drain.'],
    youStack: ['Plus one, carry the… hang on.', 'Nobbling the drum. I did time for that.'],
    youWager: ['Ooh, a punter. I love a punter.', 'Backing both horses, sport? Cheeky.'],
    youSteal: ['Picked my pocket! Who taught you? Was it me?', 'Oi. I nicked that fair and square.'],
    youStealNothing: ['Skint, sport. Try the other pocket.', 'Nothing up my sleeve. For once.'],
    iPeek: ['Just checking the form.', 'Quick butcher’s.'],
    iWager: ['Dead cert, this.', 'Fancy a flutter?'],
    iSteal: ['Ta very much.', 'Fell off a cart, that.'],
    thirdBlank: [
      'Three clicks. I’m shortening the odds.',
      'That’s a treble, sport. Pays nothing.',
      'Three non-runners. Call this a race?',
    ],
    sixthBlank: ['Six on the trot! And I had no money on it.', 'Six! I’ve run out of hand to count on.'],
    youDared: [
      'Backed yourself and it came in. Flash.',
      'I’d have laid you fives against that.',
      'Nerve, sport. Can’t bank it, mind.',
    ],
    youMissed: ['Unlucky, sport. Tear up your slip.', 'Fell at the first.', 'Never in doubt. Is my eyeglass steaming?'],
    iDared: ['Worked that out on my cuff. Phew.', 'Percentage play, sport. Knees always do that.'],
    iMissed: ['That one was a sighter.', 'Letting you win a bit. It’s how it’s done.'],
    youBlocked: ['Stewards! I want an inquiry!', 'Had that down as a winner. Spent it, too.'],
    iBlocked: ['Always lay a bit off, sport.', 'Void bet. Read the back of the ticket.'],
    youHitYourself: [
      'I wasn’t even hustling you yet.',
      'Own goal! Nobody had that.',
      'Steady, sport. Leave some for the bookie.',
    ],
    iHitMyself: ['Forgot to carry the one.', 'Ah. That was a seven, not a one.'],
    youPeekedAndHit: ['You had a tip! That’s barely gambling!', 'Insider dealing. And no cut for me.'],
    youWageredAndHit: ['Done by a blank. Don’t tell the lads.', 'Paid out on a non-runner. Criminal.'],
    youHit: [
      'Ow. Beginner’s luck. I should know, I sell it.',
      'All part of the hustle. Ow.',
      'Who’s been coaching you, sport?',
    ],
    iHit: [
      'And the favourite romps home.',
      'Nothing personal, sport. Just fractions.',
      'Ooh, that’s beginner’s luck, that is. Honest.',
    ],
    yourLastHeart: [
      'You’re out to twenty to one, sport.',
      'Last furlong. Want to sell me that watch?',
      'Down to your bus fare, eh?',
    ],
    myLastHeart: ['Right. Now I start trying.', 'Call it a draw? I’ll throw in a watch.'],
    lastHearts: ['Neck and neck. I hate a photo finish.', 'Evens. There’s no living in evens.'],
    reloaded: ['New race, new prices.', 'And they’re back in the stalls.'],
    wonUnhurt: ['Led from the off. Sorry, sport.', 'Never played before, did I say? Slip of the tongue.'],
    won: [
      'No hard feelings. No refunds, either.',
      'Weighed in. Pleasure doing business.',
      'You ran a lovely race, sport. Second of two.',
      'Double or quits? Nod if you can.',
    ],
    lost: [
      'I slipped. Put that on the stone.',
      'Hustled. Me! Oh, that’s lovely work.',
      'The sum was right. It was the answer…',
      'Tell my bookie… I’ve moved.',
    ],
  },
};
