import type { FOCUS_RELIC_IDS } from '../ids.ts';
import { gain, heal, type Relic, type Relics, tuned, when } from '../kit.ts';
import { FIGHT } from '../numbers.ts';

/** Guard, bank Focus and Shield, and cash them in. */
export const FOCUS_RELICS: Relics<typeof FOCUS_RELIC_IDS> = {
  monocle: tuned(
    2,
    (each): Relic => ({
      name: 'Monocle',
      icon: 'magnifying-glass',
      rarity: 'common',
      text: `A win deals ${each} more for each Focus you hold.`,
      damage: ({ fight }) => each * fight.focus,
    }),
  ),
  'cold-tea': tuned(
    { focus: 1, hp: 1 },
    ({ focus, hp }): Relic => ({
      name: 'Cold Tea',
      icon: 'teapot',
      rarity: 'common',
      text: `STRIKE also gives ${focus} Focus and heals ${hp}.`,
      onResolve: ({ action }) => when(action === 'strike', gain('focus', focus), heal(hp)),
    }),
  ),
  'prayer-beads': tuned(
    { focus: 2, shield: 5 },
    ({ focus, shield }): Relic => ({
      name: 'Prayer Beads',
      icon: 'prayer-beads',
      rarity: 'uncommon',
      text: `Start a hand with ${focus} Focus or more: gain ${shield} Shield.`,
      onDeal: ({ fight }) => when(fight.focus >= focus, gain('shield', shield)),
    }),
  ),
  'third-hand': tuned(
    { skillsPerHand: 1, grit: 1 },
    ({ skillsPerHand, grit }): Relic => ({
      name: 'Third Hand',
      icon: 'gloves',
      rarity: 'rare',
      text: `Use ${FIGHT.skillsPerHand + skillsPerHand} skills a hand. Each Focus skill gives ${grit} Grit.`,
      tweaks: { skillsPerHand },
      onSkill: (_now, paidWith) => when(paidWith === 'focus', gain('grit', grit)),
    }),
  ),
  'pocket-watch': tuned(
    1,
    (amount): Relic => ({
      name: 'Pocket Watch',
      icon: 'pocket-watch',
      rarity: 'uncommon',
      text: `GUARD or DODGE readies every skill, even a spent one, and gives ${amount} more Focus and ${amount} Grit.`,
      onResolve: ({ action }) =>
        when(action !== 'strike', { kind: 'readySkills' }, gain('focus', amount), gain('grit', amount)),
    }),
  ),
  'spiked-buckler': {
    name: 'Spiked Buckler',
    icon: 'spiked-shield',
    rarity: 'uncommon',
    text: 'A win also deals your Shield.',
    damage: ({ shield }) => shield,
  },
  'iron-corset': tuned(
    8,
    (shieldCap): Relic => ({
      name: 'Iron Corset',
      icon: 'chest-armor',
      rarity: 'uncommon',
      text: `Shield stacks up to ${FIGHT.shieldCap + shieldCap}, starts each fight full, and lasts until it is hit.`,
      onFightStart: () => [gain('shield', FIGHT.shieldCap + shieldCap)],
      tweaks: { shieldCap, shieldKept: 1 },
    }),
  ),
};
