import { at } from '../../../play/lists.ts';
import { cardOf, RANK, rankOf, suitOf } from '../poker/cards.ts';
import { categoryOf } from '../poker/hands.ts';
import type { OwnedSkill } from '../rules/types.ts';
import { dyed, flopOf, ofRank, redraw, redrawFlop, sortHole, straighten } from './card-changes.ts';
import { ACTIONS, type Action, SKILL_IDS, type SkillId } from './ids.ts';
import {
  become,
  type Effect,
  type Entry,
  enemyBleeds,
  gain,
  type Hooks,
  heal,
  inflict,
  type Moment,
  percentOf,
  tuned,
  when,
} from './kit.ts';
import { RUN } from './numbers.ts';

/** Its hooks run for the rest of the hand in which it is used. */
export interface Skill extends Entry, Hooks {
  readonly cost: readonly [amount: number, resource: 'focus' | 'grit'];
  /** The following hands in which it cannot be used. */
  readonly cooldown: number | 'fight';
  /** It takes one of these actions. Without any, the player still acts afterwards. */
  readonly actions?: readonly Action[];
  /** Its action is the first of two, with the turn shown between them. */
  readonly stopsTime?: boolean;
  /** The enemy intents that it can answer. Left out, it needs an enemy who is not dodging. */
  readonly against?: readonly Action[];
  /** The player picks one of these cards for `bend`. */
  readonly picks?: 'hole' | 'flop';
  /** What it does at once, for a skill that takes no action. */
  bend?(now: Moment, index: number): Effect[];
}

/** Each skill in both its forms: `up` is true for the upgrade. */
const FORMS: Readonly<Record<SkillId, (up: boolean) => Skill>> = {
  reroll: (up) => ({
    name: 'Reroll',
    icon: 'card-exchange',
    cost: [up ? 1 : 2, 'focus'],
    cooldown: 1,
    text: 'Replace a chosen hole card from your deck.',
    picks: 'hole',
    bend: (_now, index) => [redraw(index)],
  }),
  'power-raise': (up) =>
    tuned(
      up ? 175 : 150,
      (multiplier): Skill => ({
        name: 'Power Raise',
        icon: 'punch-blast',
        cost: [2, 'grit'],
        cooldown: 1,
        text: `STRIKE with Pot x${multiplier / 100}, for both sides. Shield does not count.`,
        actions: ['strike'],
        terms: () => ({ multiplier, ignoresShield: true }),
      }),
    ),
  'clean-fold': (up) =>
    tuned(
      2,
      (tempo): Skill => ({
        name: 'Clean Fold',
        icon: 'smoke-bomb',
        cost: [up ? 0 : 1, 'focus'],
        cooldown: up ? 1 : 2,
        text: `DODGE, losing no HP to it. Keep your Tempo, gain ${tempo} more, and become Lucky.`,
        actions: ['dodge'],
        against: ACTIONS,
        terms: () => ({ cleanDodge: true }),
        onResolve: () => [gain('tempo', tempo), become('lucky')],
      }),
    ),
  'time-stop': (up) => ({
    name: 'Time Stop',
    icon: 'hourglass',
    cost: [up ? 1 : 2, 'focus'],
    cooldown: up ? 2 : 3,
    text: 'STRIKE or GUARD, see the turn, then act again. Raises and Shields add up; all else follows the last.',
    actions: ['strike', 'guard'],
    stopsTime: true,
  }),
  'all-in-slam': (up) =>
    tuned(
      300,
      (multiplier): Skill => ({
        name: 'All-In Slam',
        icon: 'thor-fist',
        cost: [up ? 3 : 4, 'grit'],
        cooldown: 'fight',
        text: `STRIKE with Pot x${multiplier / 100}, for both sides.`,
        actions: ['strike'],
        terms: () => ({ multiplier }),
      }),
    ),
  'burn-card': (up) =>
    tuned(
      up ? 1.5 : 0.5,
      (mult): Skill => ({
        name: 'Burn Card',
        icon: 'card-burn',
        cost: [1, 'grit'],
        cooldown: 1,
        text: `Replace a chosen card of the flop, for +${mult} Mult.`,
        picks: 'flop',
        bend: (_now, index) => [redrawFlop(index)],
        mult: () => mult,
      }),
    ),
  forgery: (up) => ({
    name: 'Forgery',
    icon: 'fountain-pen',
    cost: [up ? 2 : 3, 'focus'],
    cooldown: 'fight',
    text: "Replace a chosen hole card with one of the flop's lowest rank.",
    picks: 'hole',
    bend: ({ hand }, index) => [redraw(index, ofRank(Math.min(...flopOf(hand).map(rankOf))))],
  }),
  'paper-cut': (up) => ({
    name: 'Paper Cut',
    icon: 'bleeding-wound',
    cost: [1, 'grit'],
    cooldown: 1,
    text: `${up ? 'STRIKE, GUARD or DODGE' : 'STRIKE or GUARD'}. Whatever happens, the enemy Bleeds.`,
    actions: up ? ACTIONS : ['strike', 'guard'],
    against: up ? ACTIONS : undefined,
    onResolve: () => [inflict('bleed')],
  }),
  'twist-the-knife': (up) =>
    tuned(
      up ? 2.5 : 1.75,
      (times): Skill => ({
        name: 'Twist the Knife',
        icon: 'dripping-knife',
        cost: [2, 'focus'],
        cooldown: 1,
        text: `STRIKE, with x${times} Mult against a Bleeding enemy. A won showdown makes it Bleed.`,
        actions: ['strike'],
        times: (win) => (enemyBleeds(win) ? times : 1),
        onWin: () => [inflict('bleed')],
      }),
    ),
  'check-raise': (up) =>
    tuned(
      up ? 10 : 5,
      (shield): Skill => ({
        name: 'Check-Raise',
        icon: 'shield-bash',
        cost: [1, 'focus'],
        cooldown: 1,
        text: `GUARD with your Raise in the Pot. A loss costs ${shield} less.`,
        actions: ['guard'],
        terms: () => ({ raisesOnGuard: true }),
        harm: () => -shield,
      }),
    ),
  'stare-down': (up) =>
    tuned(
      up ? 60 : 40,
      (percent): Skill => ({
        name: 'Stare Down',
        icon: 'beast-eye',
        cost: [1, 'grit'],
        cooldown: 1,
        text: `GUARD a STRIKE, and Stun the enemy. A win has x${1 + percent / 100} Mult; a loss costs ${percent}% less.`,
        actions: ['guard'],
        against: ['strike'],
        times: () => 1 + percent / 100,
        harm: (_clash, soFar) => -percentOf(soFar, percent),
        onResolve: () => [inflict('stun')],
      }),
    ),
  shakedown: (up) =>
    tuned(
      { blind: up ? 9 : 5, gold: 5 },
      ({ blind, gold }): Skill => ({
        name: 'Shakedown',
        icon: 'robber-hand',
        cost: [1, 'grit'],
        cooldown: 1,
        text: `STRIKE, even at a dodging enemy, with the Blind ${blind} higher. Unless you lose, take ${gold} gold.`,
        actions: ['strike'],
        against: ACTIONS,
        terms: () => ({ blind }),
        onResolve: ({ winner }) => when(winner !== 'opponent', gain('gold', gold)),
      }),
    ),
  'second-wind': (up) =>
    tuned(
      up ? 30 : 20,
      (amount): Skill => ({
        name: 'Second Wind',
        icon: 'lungs',
        cost: [2, 'grit'],
        cooldown: 'fight',
        text: `STRIKE, GUARD or DODGE, then heal ${amount} if you still stand.`,
        actions: ACTIONS,
        against: ACTIONS,
        onResolve: () => [heal(amount)],
      }),
    ),
  'stone-bluff': (up) => ({
    name: 'Stone Bluff',
    icon: 'domino-mask',
    cost: [up ? 2 : 3, 'grit'],
    cooldown: 3,
    text: 'STRIKE a guarding enemy with no showdown: it takes a whole win, with your cards as they stand.',
    actions: ['strike'],
    against: ['guard'],
    terms: () => ({ skipsShowdown: true, share: 1 }),
  }),
  insurance: (up) =>
    tuned(
      up ? 9 : 14,
      (cap): Skill => ({
        name: 'Insurance',
        icon: 'umbrella',
        cost: [3, 'focus'],
        cooldown: 2,
        text: `STRIKE. A loss costs at most ${cap}.`,
        actions: ['strike'],
        harmCap: cap,
      }),
    ),
  'dead-read': (up) =>
    tuned(
      up ? 0.4 : 0.25,
      (each): Skill => ({
        name: 'Dead Read',
        icon: 'dead-eye',
        cost: [1, 'focus'],
        cooldown: 2,
        text: `STRIKE or GUARD, with x${each} more Mult for each Focus you have left.`,
        actions: ['strike', 'guard'],
        times: ({ fight }) => 1 + each * fight.focus,
      }),
    ),
  'ink-blot': (up) =>
    tuned(
      up ? 1.5 : 0.5,
      (mult): Skill => ({
        name: 'Ink Blot',
        icon: 'splash',
        cost: [1, 'focus'],
        cooldown: 0,
        text: `A chosen card of the flop takes the suit of your higher hole card, for +${mult} Mult.`,
        picks: 'flop',
        bend: ({ hand }, index) => [redrawFlop(index, dyed(at(hand.board, index), suitOf(sortHole(hand).highCard)))],
        mult: () => mult,
      }),
    ),
  nudge: (up) => ({
    name: 'Nudge',
    icon: 'up-card',
    cost: [1, 'grit'],
    cooldown: up ? 0 : 1,
    text: 'A chosen hole card rises one rank, for this hand. An Ace becomes a Two.',
    picks: 'hole',
    bend({ hand }, index) {
      const held = at(hand.hole, index);
      return [redraw(index, (card) => card === cardOf((rankOf(held) + 1) % (RANK.ace + 1), suitOf(held)))];
    },
  }),
  'inside-job': (up) => ({
    name: 'Inside Job',
    icon: 'lockpicks',
    cost: [up ? 1 : 2, 'focus'],
    cooldown: 2,
    text: 'A chosen card of the flop takes the rank that brings you nearest to a Straight.',
    picks: 'flop',
    bend: ({ hand }, index) => [straighten(hand, index)],
  }),
  shiner: (up) =>
    tuned(
      up ? 1.5 : 0.5,
      (mult): Skill => ({
        name: 'Shiner',
        icon: 'brass-eye',
        cost: [1, 'focus'],
        cooldown: 1,
        text: `Learn for certain whether the enemy is strong, and gain +${mult} Mult.`,
        bend: () => [{ kind: 'read' }],
        mult: () => mult,
      }),
    ),
  mulligan: (up) => ({
    name: 'Mulligan',
    icon: 'card-draw',
    cost: [up ? 1 : 2, 'grit'],
    cooldown: 1,
    text: 'Replace both hole cards from your deck.',
    bend: () => [redraw(0), redraw(1)],
  }),
  'called-shot': (up) =>
    tuned(
      up ? 3 : 2,
      (times): Skill => ({
        name: 'Called Shot',
        icon: 'archery-target',
        cost: [2, 'focus'],
        cooldown: 1,
        text: `STRIKE or GUARD. If you are paid for a better rank than you flopped: x${times} Mult.`,
        actions: ['strike', 'guard'],
        times: ({ hand, rank }) => (rank > categoryOf([...hand.hole, ...flopOf(hand)]) ? times : 1),
      }),
    ),
  'hero-call': (up) =>
    tuned(
      up ? 4 : 3,
      (times): Skill => ({
        name: 'Hero Call',
        icon: 'pointing',
        cost: [1, 'focus'],
        cooldown: 1,
        text: `GUARD a STRIKE. If it was a bluff, from a weak hand: x${times} Mult.`,
        actions: ['guard'],
        against: ['strike'],
        readsStrength: true,
        times: ({ strong }) => (strong === false ? times : 1),
      }),
    ),
  'tear-up': (up) => ({
    name: 'Tear Up',
    icon: 'tearing',
    cost: [1, 'grit'],
    cooldown: up ? 2 : 'fight',
    text: `Replace a chosen hole card from your deck. It leaves the deck for good, if that has over ${RUN.leastDeck} cards.`,
    picks: 'hole',
    bend: ({ hand }, index) => [
      redraw(index),
      { kind: 'edit', edit: { kind: 'remove', count: 1 }, cards: at(hand.hole, index) },
    ],
  }),
};

const BUILT = Object.fromEntries(
  SKILL_IDS.map((id): [SkillId, Skill[]] => [
    id,
    [FORMS[id](false), { ...FORMS[id](true), name: `${FORMS[id](true).name}+` }],
  ]),
) as Record<SkillId, Skill[]>;

export function skillOf({ id, upgraded }: OwnedSkill): Skill {
  return at(BUILT[id], Number(upgraded));
}
