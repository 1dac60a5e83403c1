import type { BLEED_RELIC_IDS } from '../ids.ts';
import {
  become,
  enemyBleeds,
  heal,
  healEnemy,
  inflict,
  percentOf,
  type Relic,
  type Relics,
  tuned,
  when,
} from '../kit.ts';

/** Open a wound early, and let the hands do the work. Most can open one themselves, so none is a dead pick. */
export const BLEED_RELICS: Relics<typeof BLEED_RELIC_IDS> = {
  razor: {
    name: 'Razor',
    icon: 'razor',
    rarity: 'common',
    text: 'Win a showdown: the enemy Bleeds.',
    onResolve: ({ winner }) => when(winner === 'player', inflict('bleed')),
  },
  'salt-cellar': tuned(
    2,
    (enemyBleed): Relic => ({
      name: 'Salt Cellar',
      icon: 'salt-shaker',
      rarity: 'uncommon',
      text: `Enemies lose ${enemyBleed} more to Bleed. Lose a showdown with a STRIKE: the enemy Bleeds.`,
      tweaks: { enemyBleed },
      onResolve: ({ winner, action }) => when(winner === 'opponent' && action === 'strike', inflict('bleed')),
    }),
  ),
  'crimson-cup': tuned(
    2,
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
    (prick): Relic => ({
      name: 'Thorned Rose',
      icon: 'rose',
      rarity: 'common',
      text: `GUARD or DODGE a STRIKE: the enemy loses ${prick} and Bleeds.`,
      onResolve: ({ action, hand }) =>
        when(action !== 'strike' && hand.intent === 'strike', healEnemy(-prick), inflict('bleed')),
    }),
  ),
  bloodhound: tuned(
    30,
    (edge): Relic => ({
      name: 'Bloodhound',
      icon: 'hound',
      rarity: 'common',
      text: `Edge +${edge} against a Bleeding enemy. An enemy that DODGEs Bleeds.`,
      edge: (now) => (enemyBleeds(now) ? edge : 0),
      onResolve: ({ hand }) => when(hand.intent === 'dodge', inflict('bleed')),
    }),
  ),
  'martyrs-crown': tuned(
    35,
    (percent): Relic => ({
      name: "Martyr's Crown",
      icon: 'crown-of-thorns',
      rarity: 'rare',
      text: `Start each fight Bleeding. While you Bleed, wins deal ${percent}% more.`,
      onFightStart: () => [become('bleed')],
      damage: ({ fight }, soFar) => (fight.statuses.player.bleed ? percentOf(soFar, percent) : 0),
    }),
  ),
};
