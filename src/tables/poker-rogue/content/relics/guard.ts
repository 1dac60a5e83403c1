import { isRed } from '../../poker/cards.ts';
import { gain, heal, type Relic, type Relics, tuned, when } from '../kit.ts';
import { FIGHT } from '../numbers.ts';

/** Guard, bank Focus and Shield, and cash them in. */
export const GUARD_RELICS: Relics<'guard'> = {
  monocle: tuned(
    0.3,
    (each): Relic => ({
      name: 'Monocle',
      icon: 'magnifying-glass',
      rarity: 'common',
      text: `+${each} Mult for each Focus you hold.`,
      mult: ({ fight }) => each * fight.focus,
    }),
  ),
  'cold-tea': tuned(
    { focus: 1, hp: 3 },
    ({ focus, hp }): Relic => ({
      name: 'Cold Tea',
      icon: 'teapot',
      rarity: 'common',
      text: `Each black hole card that you are dealt gives ${focus} Focus and heals ${hp}.`,
      onDeal: ({ hand }) => hand.hole.flatMap((card) => when(!isRed(card), gain('focus', focus), heal(hp))),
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
    { skillsPerHand: 1, grit: 1, times: 1.4 },
    ({ skillsPerHand, grit, times }): Relic => ({
      name: 'Third Hand',
      icon: 'gloves',
      rarity: 'rare',
      text: `Use ${FIGHT.skillsPerHand + skillsPerHand} skills a hand, each for x${times} Mult. A Focus skill gives ${grit} Grit.`,
      tweaks: { skillsPerHand },
      onSkill: (_now, paidWith) => when(paidWith === 'focus', gain('grit', grit)),
      times: ({ hand }) => times ** hand.played.length,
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
  'spiked-buckler': tuned(
    2,
    (each): Relic => ({
      name: 'Spiked Buckler',
      icon: 'spiked-shield',
      rarity: 'common',
      text: `+${each} Pot for each point of your Shield.`,
      pot: ({ shield }) => each * shield,
    }),
  ),
  'iron-corset': tuned(
    10,
    (shieldCap): Relic => ({
      name: 'Iron Corset',
      icon: 'chest-armor',
      rarity: 'uncommon',
      text: `Shield stacks up to ${FIGHT.shieldCap + shieldCap}, starts each fight full, and lasts until it is hit.`,
      onFightStart: () => [gain('shield', FIGHT.shieldCap + shieldCap)],
      tweaks: { shieldCap, shieldKept: 1 },
    }),
  ),
  'tortoise-shell': tuned(
    2.5,
    (times): Relic => ({
      name: 'Tortoise Shell',
      icon: 'turtle-shell',
      rarity: 'rare',
      text: `A GUARD has x${times} Mult.`,
      times: ({ action }) => (action === 'guard' ? times : 1),
    }),
  ),
};
