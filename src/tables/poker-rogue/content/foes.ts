import { rankOf } from '../poker/cards.ts';
import { categoryOf, STRAIGHT_CATEGORY } from '../poker/hands.ts';
import type { Hand } from '../rules/types.ts';
import type { Action, BossId, EnemyId, FoeId } from './ids.ts';
import {
  become,
  type Entry,
  gain,
  type Hooks,
  healEnemy,
  inflict,
  percentOf,
  redraw,
  sortHole,
  tuned,
  when,
} from './kit.ts';

/** Its hooks run in the hands for which it is rolled. */
interface Trick extends Hooks {
  readonly text: string;
  /** Replaces the rolled intent. The one hook that may read hidden cards, so its text must say so. */
  intent?(hand: Readonly<Hand>): Action;
}

/** Its own hooks run in every hand. The three traits are percentages. */
export interface Foe extends Entry, Hooks {
  readonly hp: number;
  readonly aggression: number;
  readonly trickery: number;
  readonly cowardice: number;
  readonly trick?: Trick;
  /** The worse hand wins each showdown. */
  readonly lowball?: boolean;
  readonly mirrors?: boolean;
}

const ENEMIES: Readonly<Record<EnemyId, Foe>> = {
  'goblin-maniac': {
    name: 'Goblin Maniac',
    icon: 'goblin-head',
    text: 'Has never seen a hand he did not like.',
    hp: 38,
    aggression: 70,
    trickery: 15,
    cowardice: 5,
    trick: { text: 'Gains Pressure.', onDeal: () => [inflict('pressure')] },
  },
  'vampire-caller': {
    name: 'Vampire Caller',
    icon: 'vampire-dracula',
    text: 'Calls anything. He has all night.',
    hp: 42,
    aggression: 30,
    trickery: 35,
    cowardice: 5,
    trick: tuned(
      4,
      (hp): Trick => ({
        text: `If it wins this showdown, it heals ${hp} and you Bleed.`,
        onResolve: ({ winner }) => when(winner === 'opponent', healEnemy(hp), become('bleed')),
      }),
    ),
  },
  witch: {
    name: 'Witch',
    icon: 'witch-face',
    text: 'That was an Ace a moment ago.',
    hp: 36,
    aggression: 35,
    trickery: 45,
    cowardice: 20,
    trick: {
      text: 'Replaces your higher hole card, and Curses you.',
      onDeal: ({ hand }) => [redraw(sortHole(hand).high), become('cursed')],
    },
  },
  'knight-nit': {
    name: 'Knight Nit',
    icon: 'black-knight-helm',
    text: 'Sworn to defend his chips from all use.',
    hp: 40,
    aggression: 20,
    trickery: 20,
    cowardice: 30,
    trick: { text: 'Halves your Raise.', terms: () => ({ halvesRaise: true }) },
  },
  'loan-shark': {
    name: 'Loan Shark',
    icon: 'shark-jaws',
    text: 'Only here for the interest.',
    hp: 44,
    aggression: 45,
    trickery: 30,
    cowardice: 10,
    trick: tuned(
      150,
      (multiplier): Trick => ({ text: `Pot x${multiplier / 100}, for both sides.`, terms: () => ({ multiplier }) }),
    ),
  },
  'rat-pickpocket': {
    name: 'Rat Pickpocket',
    icon: 'rat',
    text: 'Plays your purse, not your cards.',
    hp: 34,
    aggression: 30,
    trickery: 45,
    cowardice: 35,
    trick: tuned(
      7,
      (gold): Trick => ({
        text: `Unless you STRIKE, it steals ${gold} gold.`,
        onResolve: ({ action }) => when(action !== 'strike', gain('gold', -gold)),
      }),
    ),
  },
  'golem-bouncer': {
    name: 'Golem Bouncer',
    icon: 'golem-head',
    text: 'You are not on the list. Nobody is. He cannot read.',
    hp: 40,
    aggression: 40,
    trickery: 30,
    cowardice: 0,
    trick: tuned(
      50,
      (percent): Trick => ({
        text: `A winning STRIKE deals ${percent}% less.`,
        damage: ({ action }, soFar) => (action === 'strike' ? -percentOf(soFar, percent) : 0),
      }),
    ),
  },
  'railbird-ghost': {
    name: 'Railbird Ghost',
    icon: 'floating-ghost',
    text: 'Folded the winning hand in 1891, and cannot let it go.',
    hp: 38,
    aggression: 55,
    trickery: 45,
    cowardice: 15,
    trick: tuned(
      9,
      (dodgeCost): Trick => ({ text: `A DODGE costs you ${dodgeCost} more.`, terms: () => ({ dodgeCost }) }),
    ),
  },
  'silent-monk': {
    name: 'Silent Monk',
    icon: 'monk-face',
    text: 'Took a vow against table talk.',
    hp: 42,
    aggression: 30,
    trickery: 45,
    cowardice: 10,
    trick: {
      text: 'You cannot use a skill.',
      forbids: (_now, play) => (play === 'skill' ? 'The Monk has silenced your skills.' : null),
    },
  },
  'rattlesnake-kid': {
    name: 'Rattlesnake Kid',
    icon: 'rattlesnake',
    text: 'The worst tell in the house, and no need to hide it.',
    hp: 36,
    aggression: 40,
    trickery: 40,
    cowardice: 20,
    trick: { text: 'If you STRIKE, you Bleed.', onResolve: ({ action }) => when(action === 'strike', become('bleed')) },
  },
};

function readTheFuture({ enemyHole, board }: Readonly<Hand>): Action {
  const all = [...enemyHole, ...board];
  const pairs = enemyHole.some((held) => all.some((card) => card !== held && rankOf(card) === rankOf(held)));
  return pairs || categoryOf(all) >= STRAIGHT_CATEGORY ? 'strike' : 'dodge';
}

/** A boss's text is its rule. */
const BOSSES: Readonly<Record<BossId, Foe>> = {
  'tax-collector': tuned(
    2,
    (rise): Foe => ({
      name: 'The Tax Collector',
      icon: 'abacus',
      text: `The Blind rises by ${rise} after every hand.`,
      hp: 62,
      aggression: 45,
      trickery: 0,
      cowardice: 5,
      terms: ({ hand }) => ({ blind: rise * (hand.number - 1) }),
    }),
  ),
  'pit-boss': {
    name: 'The Pit Boss',
    icon: 'top-hat',
    text: 'You may not take the same action two hands running.',
    hp: 44,
    aggression: 50,
    trickery: 0,
    cowardice: 5,
    forbids: ({ fight }, play) =>
      play === fight.lastAction ? 'The Pit Boss bars the same action twice running.' : null,
  },
  oracle: {
    name: 'The Oracle',
    icon: 'crystal-ball',
    text: 'She can read the turn and river, and says when she has.',
    hp: 64,
    aggression: 40,
    trickery: 50,
    cowardice: 20,
    trick: {
      text: 'She has read the turn and river: she STRIKEs if a hole card of hers will pair or she will hold a straight or better, else DODGEs. Your Odds ignore this tell.',
      intent: readTheFuture,
    },
  },
  'fool-king': {
    name: 'The Fool King',
    icon: 'jester-hat',
    text: 'The worse hand wins every showdown. Your Odds count it so.',
    hp: 105,
    aggression: 45,
    trickery: 0,
    cowardice: 10,
    lowball: true,
  },
  'mirror-dealer': {
    name: 'The Mirror Dealer',
    icon: 'mirror-mirror',
    text: 'Copies your skill in the next hand.',
    hp: 170,
    aggression: 40,
    trickery: 0,
    cowardice: 10,
    mirrors: true,
  },
  'long-shot-countess': {
    name: 'The Long-Shot Countess',
    icon: 'carnival-mask',
    text: 'Your Edge is 100 less your Odds: long shots hit hardest.',
    hp: 155,
    aggression: 50,
    trickery: 0,
    cowardice: 10,
    edge: (now) => 100 - 2 * now.odds(),
  },
};

export const FOES: Readonly<Record<FoeId, Foe>> = { ...ENEMIES, ...BOSSES };

export const BOSSES_BY_ACT: readonly (readonly BossId[])[] = [
  ['tax-collector', 'pit-boss'],
  ['oracle', 'fool-king'],
  ['mirror-dealer', 'long-shot-countess'],
];
