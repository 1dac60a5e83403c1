import { at } from '../../../play/lists.ts';
import { rankOf } from '../poker/cards.ts';
import type { OwnedSkill } from '../rules/types.ts';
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
  redraw,
  tuned,
  when,
} from './kit.ts';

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
  bend?(now: Moment, index: number): Effect;
}

/** Each skill in both its forms: `up` is true for the upgrade. */
const FORMS: Readonly<Record<SkillId, (up: boolean) => Skill>> = {
  reroll: (up) => ({
    name: 'Reroll',
    icon: 'card-exchange',
    cost: [up ? 1 : 2, 'focus'],
    cooldown: 1,
    text: 'Replace a chosen hole card.',
    picks: 'hole',
    bend: (_now, index) => redraw(index),
  }),
  'power-raise': (up) =>
    tuned(
      up ? 175 : 150,
      (multiplier): Skill => ({
        name: 'Power Raise',
        icon: 'punch-blast',
        cost: [2, 'grit'],
        cooldown: 1,
        text: `STRIKE with Pot x${multiplier / 100}. Shield does not count.`,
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
      up ? 14 : 7,
      (extra): Skill => ({
        name: 'Burn Card',
        icon: 'card-burn',
        cost: [1, 'grit'],
        cooldown: 1,
        text: `Replace a chosen card of the flop. A win in this hand deals ${extra} more.`,
        picks: 'flop',
        bend: (_now, index) => ({ kind: 'redraw', place: 'board', index }),
        damage: () => extra,
      }),
    ),
  forgery: (up) => ({
    name: 'Forgery',
    icon: 'fountain-pen',
    cost: [up ? 3 : 4, 'focus'],
    cooldown: 'fight',
    text: "Replace a chosen hole card with one of the flop's lowest rank.",
    picks: 'hole',
    bend: ({ hand }, index) =>
      redraw(index, (card) => rankOf(card) === Math.min(...hand.board.slice(0, 3).map(rankOf))),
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
      up ? 22 : 15,
      (extra): Skill => ({
        name: 'Twist the Knife',
        icon: 'dripping-knife',
        cost: [2, 'focus'],
        cooldown: 1,
        text: `STRIKE. A win deals ${extra} more to a Bleeding enemy, and makes it Bleed.`,
        actions: ['strike'],
        damage: (clash) => (enemyBleeds(clash) ? extra : 0),
        onResolve: ({ winner }) => when(winner === 'player', inflict('bleed')),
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
      up ? 75 : 50,
      (percent): Skill => ({
        name: 'Stare Down',
        icon: 'beast-eye',
        cost: [1, 'grit'],
        cooldown: 1,
        text: `GUARD a STRIKE, and Stun the enemy. A win deals ${percent}% more; a loss costs ${percent}% less.`,
        actions: ['guard'],
        against: ['strike'],
        damage: (_clash, soFar) => percentOf(soFar, percent),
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
      up ? 38 : 26,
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
    cost: [up ? 3 : 4, 'grit'],
    cooldown: 3,
    text: 'STRIKE a guarding enemy with no showdown: it loses the bare Pot.',
    actions: ['strike'],
    against: ['guard'],
    terms: () => ({ stealsPot: true }),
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
        harm: (_clash, soFar) => Math.min(0, cap - soFar),
      }),
    ),
  'dead-read': (up) =>
    tuned(
      up ? 5 : 3,
      (each): Skill => ({
        name: 'Dead Read',
        icon: 'dead-eye',
        cost: [1, 'focus'],
        cooldown: 2,
        text: `STRIKE or GUARD. A win deals ${each} more for each Focus you have left.`,
        actions: ['strike', 'guard'],
        damage: ({ fight }) => each * fight.focus,
      }),
    ),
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
