import {
  addsBy,
  become,
  type Clash,
  GROW,
  gain,
  grown,
  heal,
  inflict,
  percentOf,
  type Relic,
  type Relics,
  tuned,
  when,
} from '../kit.ts';

const isHeavy = ({ multiplied, action, hand }: Clash): boolean =>
  multiplied || (action === 'strike' && hand.intent === 'strike');

/** Swing often, and get something back for the misses. */
export const GRIT_RELICS: Relics<'grit'> = {
  'brass-knuckles': tuned(
    0.5,
    (each): Relic => ({
      name: 'Brass Knuckles',
      icon: 'brass-knuckles',
      rarity: 'common',
      text: `A STRIKE has +${each} Mult for each Grit you hold.`,
      mult: ({ action, fight }) => (action === 'strike' ? each * fight.grit : 0),
    }),
  ),
  'hip-flask': tuned(
    { grit: 3, mult: 0.75 },
    ({ grit, mult }): Relic => ({
      name: 'Hip Flask',
      icon: 'brandy-bottle',
      rarity: 'common',
      text: `Start each fight with ${grit} more Grit. A hand in which you use a skill has +${mult} Mult.`,
      onFightStart: () => [gain('grit', grit)],
      mult: ({ hand }) => (hand.played.length > 0 ? mult : 0),
    }),
  ),
  'old-grudge': tuned(
    0.25,
    (step): Relic => ({
      name: 'Old Grudge',
      icon: 'broken-bottle',
      rarity: 'common',
      text: `Lose a showdown: gain Pressure, and this gains +${step} Mult.`,
      onResolve: ({ winner }) => when(winner === 'opponent', become('pressure'), GROW),
      ...addsBy(grown('old-grudge', step)),
    }),
  ),
  'war-drum': tuned(
    { tempo: 1, step: 0.3 },
    ({ tempo, step }): Relic => ({
      name: 'War Drum',
      icon: 'drum',
      rarity: 'uncommon',
      text: `Use a Grit skill: gain ${tempo} Tempo, and this gains +${step} Mult.`,
      onSkill: (_now, paidWith) => when(paidWith === 'grit', gain('tempo', tempo), GROW),
      ...addsBy(grown('war-drum', step)),
    }),
  ),
  'red-mask': tuned(
    2.5,
    (times): Relic => ({
      name: 'Red Mask',
      icon: 'devil-mask',
      rarity: 'rare',
      text: `At half HP or less: x${times} Mult.`,
      times: ({ run }) => (run.hp * 2 <= run.maxHp ? times : 1),
    }),
  ),
  'leech-ring': tuned(
    6,
    (each): Relic => ({
      name: 'Leech Ring',
      icon: 'skull-ring',
      rarity: 'common',
      text: `Win a showdown with a STRIKE: heal ${each} for each step that your rank stands above High Card.`,
      onWin: ({ action, rank }) => when(action === 'strike', heal(each * rank)),
    }),
  ),
  anvil: tuned(
    { times: 1.5, percent: 35 },
    ({ times, percent }): Relic => ({
      name: 'Anvil',
      icon: 'anvil',
      rarity: 'uncommon',
      text: `If both sides STRIKE or the Pot is multiplied: x${times} Mult, and a loss costs ${percent}% less.`,
      times: (win) => (isHeavy(win) ? times : 1),
      harm: (clash, soFar) => (isHeavy(clash) ? -percentOf(soFar, percent) : 0),
    }),
  ),
  'lead-pipe': tuned(
    { least: 25, times: 1.5 },
    ({ least, times }): Relic => ({
      name: 'Lead Pipe',
      icon: 'lead-pipe',
      rarity: 'uncommon',
      text: `With ${least} or more bet into the Pot: x${times} Mult, and a won showdown Stuns the enemy.`,
      times: ({ pot }) => (pot >= least ? times : 1),
      onWin: ({ pot }) => when(pot >= least, inflict('stun')),
    }),
  ),
};
