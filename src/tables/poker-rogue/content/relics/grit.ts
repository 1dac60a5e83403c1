import type { GRIT_RELIC_IDS } from '../ids.ts';
import { become, gain, heal, percentOf, type Relic, type Relics, tuned, when } from '../kit.ts';

/** Swing often, and get something back for the misses. */
export const GRIT_RELICS: Relics<typeof GRIT_RELIC_IDS> = {
  'brass-knuckles': tuned(
    2,
    (each): Relic => ({
      name: 'Brass Knuckles',
      icon: 'brass-knuckles',
      rarity: 'common',
      text: `A winning STRIKE deals ${each} more for each Grit you hold.`,
      damage: ({ action, fight }) => (action === 'strike' ? each * fight.grit : 0),
    }),
  ),
  'hip-flask': tuned(
    4,
    (grit): Relic => ({
      name: 'Hip Flask',
      icon: 'brandy-bottle',
      rarity: 'common',
      text: `Start each fight with ${grit} more Grit.`,
      onFightStart: () => [gain('grit', grit)],
    }),
  ),
  'old-grudge': tuned(
    8,
    (shield): Relic => ({
      name: 'Old Grudge',
      icon: 'broken-bottle',
      rarity: 'common',
      text: `Lose a showdown: gain Pressure and ${shield} Shield.`,
      onResolve: ({ winner }) => when(winner === 'opponent', become('pressure'), gain('shield', shield)),
    }),
  ),
  'war-drum': tuned(
    { hp: 2, tempo: 1 },
    ({ hp, tempo }): Relic => ({
      name: 'War Drum',
      icon: 'drum',
      rarity: 'uncommon',
      text: `Use a Grit skill: first heal ${hp} and gain ${tempo} Tempo.`,
      onSkill: (_now, paidWith) => when(paidWith === 'grit', heal(hp), gain('tempo', tempo)),
    }),
  ),
  'red-mask': tuned(
    60,
    (percent): Relic => ({
      name: 'Red Mask',
      icon: 'devil-mask',
      rarity: 'rare',
      text: `At half HP or less, wins deal ${percent}% more.`,
      damage: ({ run }, soFar) => (run.hp * 2 <= run.maxHp ? percentOf(soFar, percent) : 0),
    }),
  ),
  'leech-ring': tuned(
    8,
    (hp): Relic => ({
      name: 'Leech Ring',
      icon: 'skull-ring',
      rarity: 'common',
      text: `Win a showdown with a STRIKE: heal ${hp}.`,
      onResolve: ({ winner, action }) => when(winner === 'player' && action === 'strike', heal(hp)),
    }),
  ),
  anvil: tuned(
    45,
    (percent): Relic => ({
      name: 'Anvil',
      icon: 'anvil',
      rarity: 'rare',
      text: `Losing a multiplied Pot costs ${percent}% less.`,
      harm: ({ multiplied }, soFar) => (multiplied ? -percentOf(soFar, percent) : 0),
    }),
  ),
};
