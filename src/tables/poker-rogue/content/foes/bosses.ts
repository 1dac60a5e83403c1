import { type Card, isRed } from '../../poker/cards.ts';
import { CATEGORY, hits } from '../../poker/hands.ts';
import type { BossId } from '../ids.ts';
import { gain, healEnemy, hurt, tuned, when } from '../kit.ts';
import { type Foe, type Trick, tell } from './foe.ts';

/** A phase's text is its rule. */
type Phase = Trick & Partial<Foe>;

function boss(both: Omit<Foe, 'text' | 'trickery'>, first: Phase, second: Phase): Foe {
  return { trickery: 0, ...both, ...first, second: { trickery: 0, ...both, ...second } };
}

const risingBlind = (rise: number): Pick<Trick, 'terms'> => ({
  terms: ({ hand }) => ({ blind: rise * (hand.number - 1) }),
});

const FORESIGHT: Trick = {
  text: 'She has read the turn and river: she STRIKEs only if she will hold a pair or better of her own.',
  intent: ({ hand }) => (hits(hand.enemyHole, hand.board) ? 'strike' : 'dodge'),
};

/** Nothing at his table would pay otherwise, since the hands that win there are the ones at the foot of the ladder. */
const FOOLS_RULES = { lowball: true, paysAs: (): number => CATEGORY.flush } as const;

const favouring = (colour: string, fits: (card: Card) => boolean): Phase =>
  tuned(
    { with: 1.25, without: 0.5 },
    (times): Phase => ({
      text: `With a ${colour} hole card you have x${times.with} Mult. Without one, x${times.without}.`,
      times: ({ hand }) => (hand.hole.some(fits) ? times.with : times.without),
    }),
  );

export const BOSSES: Readonly<Record<BossId, Foe>> = {
  'tax-collector': boss(
    {
      name: 'The Tax Collector',
      icon: 'abacus',
      hp: 115,
      aggression: 45,
      cowardice: 5,
      bluff: 25,
      tell: tell('chips', 'Recounts the Pot', 'strong'),
    },
    tuned(2, (rise): Phase => ({ text: `The Blind rises by ${rise} after every hand.`, ...risingBlind(rise) })),
    tuned(
      4,
      (rise): Phase => ({ text: `Arrears: the Blind is ${rise} higher for every hand played.`, ...risingBlind(rise) }),
    ),
  ),
  'pit-boss': boss(
    {
      name: 'The Pit Boss',
      icon: 'top-hat',
      hp: 90,
      aggression: 50,
      cowardice: 5,
      bluff: 35,
      tell: tell('neck', 'Loosens his collar', 'weak'),
    },
    {
      text: 'You may not take the same action two hands running.',
      forbids: ({ fight }, play) =>
        play === fight.lastAction ? 'The Pit Boss bars the same action twice running.' : null,
    },
    {
      text: 'No more hiding: you may not GUARD.',
      forbids: (_now, play) => (play === 'guard' ? 'The Pit Boss bars GUARD.' : null),
    },
  ),
  landlady: boss(
    {
      name: 'The Landlady',
      icon: 'house-keys',
      hp: 100,
      aggression: 40,
      cowardice: 5,
      bluff: 15,
      tell: tell('tap', 'Drums her fingers', 'weak'),
    },
    tuned(
      6,
      (gold): Phase => ({
        text: `Rent: each hand that you do not win costs ${gold} gold.`,
        onResolve: ({ winner }) => when(winner !== 'player', gain('gold', -gold)),
      }),
    ),
    tuned(
      6,
      (hp): Phase => ({
        text: `Eviction: each hand that you do not win costs ${hp} HP.`,
        onResolve: ({ winner }) => when(winner !== 'player', hurt(hp)),
      }),
    ),
  ),
  twins: boss(
    {
      name: 'The Twins',
      icon: 'duality-mask',
      hp: 100,
      aggression: 35,
      cowardice: 5,
      bluff: 0,
      tell: tell('glance', 'Glances at his brother', 'strong'),
    },
    tuned(
      0.6,
      (times): Phase => ({
        text: `The honest twin never bluffs, and hates a repeat: a rank that has won already has x${times} Mult.`,
        times: ({ fight, rank }) => (fight.wonWith.includes(rank) ? times : 1),
      }),
    ),
    {
      text: 'The lying twin STRIKEs only with weak hands, and his tell means the opposite.',
      aggression: 50,
      bluff: 100,
      tell: tell('glance', 'Glances at his brother', 'weak'),
    },
  ),
  oracle: boss(
    {
      name: 'The Oracle',
      icon: 'crystal-ball',
      hp: 95,
      aggression: 40,
      cowardice: 10,
      bluff: 25,
      tell: tell('steeple', 'Joins her fingertips', 'strong'),
      trick: FORESIGHT,
    },
    { text: 'She can read the turn and river, and says when she has.', trickery: 40 },
    { text: 'Her third eye is open: she reads the turn and river in every hand.', trickery: 100 },
  ),
  'fool-king': boss(
    {
      name: 'The Fool King',
      icon: 'jester-hat',
      hp: 90,
      aggression: 45,
      cowardice: 5,
      bluff: 15,
      tell: tell('shiver', 'Giggles', 'strong'),
      ...FOOLS_RULES,
    },
    { text: 'The worse hand wins, and is paid as a Flush. Your Odds count it so.' },
    tuned(
      150,
      (multiplier): Phase => ({
        text: `The worse hand still wins, and the Pot is x${multiplier / 100} for both sides.`,
        terms: () => ({ multiplier }),
      }),
    ),
  ),
  censor: boss(
    {
      name: 'The Censor',
      icon: 'nothing-to-say',
      hp: 90,
      aggression: 45,
      cowardice: 5,
      bluff: 25,
      tell: tell('peek', 'Rereads his cards', 'weak'),
    },
    {
      text: 'You cannot use a skill.',
      forbids: (_now, play) => (play === 'skill' ? 'The Censor has banned your skills.' : null),
    },
    { text: 'Skills are allowed again, and your marks do nothing.', tweaks: { marksOff: 1 } },
  ),
  'red-duchess': boss(
    {
      name: 'The Red Duchess',
      icon: 'crowned-heart',
      hp: 100,
      aggression: 55,
      cowardice: 5,
      bluff: 40,
      tell: tell('recline', 'Reclines', 'strong'),
    },
    favouring('red', isRed),
    favouring('black', (card) => !isRed(card)),
  ),
  'mirror-dealer': boss(
    {
      name: 'The Mirror Dealer',
      icon: 'mirror-mirror',
      hp: 105,
      aggression: 40,
      cowardice: 5,
      bluff: 25,
      tell: tell('lean', 'Leans in as you do', 'strong'),
      mirrors: true,
    },
    { text: 'Copies your skill in the next hand.' },
    { text: 'Copies your skill, or else your last action, whatever it holds.', intent: ({ lastAction }) => lastAction },
  ),
  'long-shot-countess': boss(
    {
      name: 'The Long-Shot Countess',
      icon: 'carnival-mask',
      hp: 90,
      aggression: 55,
      cowardice: 5,
      bluff: 60,
      tell: tell('chin', 'Rests her chin on her hand', 'weak'),
    },
    { text: 'Your Edge is 100 less your Odds: long shots hit hardest.', edge: (now) => 100 - 2 * now.odds() },
    tuned(
      { limit: 60, under: 2, over: 0.7 },
      ({ limit, under, over }): Phase => ({
        text: `From Odds under ${limit} you have x${under} Mult. From any better, x${over}.`,
        times: (win) => (win.odds() < limit ? under : over),
      }),
    ),
  ),
  auditor: boss(
    {
      name: 'The Auditor',
      icon: 'archive-research',
      hp: 90,
      aggression: 40,
      cowardice: 5,
      bluff: 15,
      tell: tell('tap', 'Taps a pencil', 'strong'),
    },
    tuned(2, (seizes): Phase => ({ text: `Your first ${seizes} relics are seized, and do nothing.`, seizes })),
    tuned(5, (seizes): Phase => ({ text: `A full audit: your first ${seizes} relics are seized.`, seizes })),
  ),
  undertaker: boss(
    {
      name: 'The Undertaker',
      icon: 'coffin',
      hp: 105,
      aggression: 50,
      cowardice: 5,
      bluff: 30,
      tell: tell('steeple', 'Measures you by eye', 'strong'),
    },
    tuned(
      10,
      (maxHp): Phase => ({
        text: `Each lost showdown also costs ${maxHp} max HP.`,
        onResolve: ({ winner }) => when(winner === 'opponent', gain('maxHp', -maxHp)),
      }),
    ),
    tuned(
      8,
      (percent): Phase => ({
        text: `He will not stay buried: he heals ${percent}% in each hand that you do not STRIKE.`,
        onResolve: ({ action }) => when(action !== 'strike', healEnemy(percent)),
      }),
    ),
  ),
};
