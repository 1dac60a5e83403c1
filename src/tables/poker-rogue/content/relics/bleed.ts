import { SUIT } from '../../poker/cards.ts';
import { CATEGORY } from '../../poker/hands.ts';
import { inSuit } from '../card-changes.ts';
import {
  become,
  enemyBleeds,
  GROW,
  grown,
  heal,
  healEnemy,
  inflict,
  multipliesBy,
  type Relic,
  type Relics,
  tuned,
  when,
} from '../kit.ts';
import { FIGHT } from '../numbers.ts';

/** Open a wound early, and let the hands do the work. Most can open one themselves, so none is a dead pick. */
export const BLEED_RELICS: Relics<'bleed'> = {
  razor: tuned(
    1,
    (mult): Relic => ({
      name: 'Razor',
      icon: 'razor',
      rarity: 'common',
      text: `Win a showdown: the enemy Bleeds. Against a Bleeding enemy: +${mult} Mult.`,
      onWin: () => [inflict('bleed')],
      mult: (win) => (enemyBleeds(win) ? mult : 0),
    }),
  ),
  'salt-cellar': tuned(
    3,
    (enemyBleed): Relic => ({
      name: 'Salt Cellar',
      icon: 'salt-shaker',
      rarity: 'uncommon',
      text: `Bleed takes ${FIGHT.enemyBleed + enemyBleed}% of an enemy, not ${FIGHT.enemyBleed}%. Lose a showdown: the enemy Bleeds.`,
      tweaks: { enemyBleed },
      onResolve: ({ winner }) => when(winner === 'opponent', inflict('bleed')),
    }),
  ),
  'crimson-cup': tuned(
    4,
    (hp): Relic => ({
      name: 'Crimson Cup',
      icon: 'wine-glass',
      rarity: 'uncommon',
      text: `Enemies start Bleeding. While one Bleeds, GUARD heals ${hp}.`,
      onFightStart: () => [inflict('bleed')],
      onResolve: (now) => when(enemyBleeds(now) && now.action === 'guard', heal(hp)),
    }),
  ),
  'thorned-rose': tuned(
    3,
    (percent): Relic => ({
      name: 'Thorned Rose',
      icon: 'rose',
      rarity: 'common',
      text: `GUARD or DODGE a STRIKE: the enemy loses ${percent}% of its max HP, and Bleeds.`,
      onResolve: ({ action, hand }) =>
        when(action !== 'strike' && hand.intent === 'strike', healEnemy(-percent), inflict('bleed')),
    }),
  ),
  bloodhound: tuned(
    { edge: 25, pot: 10 },
    ({ edge, pot }): Relic => ({
      name: 'Bloodhound',
      icon: 'hound',
      rarity: 'common',
      text: `Against a Bleeding enemy: Edge +${edge} and +${pot} Pot. An enemy that DODGEs Bleeds.`,
      edge: (now) => (enemyBleeds(now) ? edge : 0),
      pot: (win) => (enemyBleeds(win) ? pot : 0),
      onResolve: ({ hand }) => when(hand.intent === 'dodge', inflict('bleed')),
    }),
  ),
  'martyrs-crown': tuned(
    2,
    (times): Relic => ({
      name: "Martyr's Crown",
      icon: 'crown-of-thorns',
      rarity: 'rare',
      text: `Both sides start each fight Bleeding. While you Bleed: x${times} Mult.`,
      onFightStart: () => [become('bleed'), inflict('bleed')],
      times: ({ fight }) => (fight.statuses.player.bleed ? times : 1),
    }),
  ),
  'leech-jar': tuned(
    0.05,
    (step): Relic => ({
      name: 'Jar of Leeches',
      icon: 'mason-jar',
      rarity: 'rare',
      text: `Gains x${step} Mult in each hand that ends with the enemy Bleeding. A Straight or better makes it Bleed.`,
      onWin: ({ rank }) => when(rank >= CATEGORY.straight, inflict('bleed')),
      onResolve: (now) => when(enemyBleeds(now), GROW),
      ...multipliesBy(grown('leech-jar', step)),
    }),
  ),
  'bleeding-heart': tuned(
    1.15,
    (times): Relic => ({
      name: 'Bleeding Heart',
      icon: 'heart-drop',
      rarity: 'uncommon',
      text: `Dealt a Heart, you make the enemy Bleed. Against a Bleeding enemy: x${times} Mult.`,
      onDeal: ({ hand }) => when(hand.hole.some(inSuit(SUIT.hearts)), inflict('bleed')),
      times: (win) => (enemyBleeds(win) ? times : 1),
    }),
  ),
};
