import type { HOUSE_RELIC_IDS } from '../ids.ts';
import { gain, inflict, percentOf, type Relic, type Relics, tuned, when } from '../kit.ts';

/** For any build: the clock, the purse and the way out. */
export const HOUSE_RELICS: Relics<typeof HOUSE_RELIC_IDS> = {
  'bear-trap': tuned(
    7,
    (extra): Relic => ({
      name: 'Bear Trap',
      icon: 'wolf-trap',
      rarity: 'common',
      text: `STRIKE a dodging enemy: it loses ${extra} more.`,
      uncontested: ({ action, hand }, soFar) =>
        action === 'strike' && hand.intent === 'dodge' && soFar > 0 ? extra : 0,
    }),
  ),
  underdog: tuned(
    { limit: 55, extra: 11 },
    ({ limit, extra }): Relic => ({
      name: 'Underdog',
      icon: 'sitting-dog',
      rarity: 'uncommon',
      text: `A win from Odds under ${limit} deals ${extra} more.`,
      damage: (clash) => (clash.odds() < limit ? extra : 0),
    }),
  ),
  metronome: tuned(
    { tempo: 1, edge: 8 },
    ({ tempo, edge }): Relic => ({
      name: 'Metronome',
      icon: 'metronome',
      rarity: 'common',
      text: `Start each fight with ${tempo} Tempo. Edge +${edge} for each Tempo.`,
      onFightStart: () => [gain('tempo', tempo)],
      edge: ({ fight }) => edge * fight.tempo,
    }),
  ),
  'matador-cape': tuned(
    10,
    (amount): Relic => ({
      name: 'Matador Cape',
      icon: 'cape',
      rarity: 'uncommon',
      text: `DODGE a STRIKE: the enemy loses ${amount}.`,
      uncontested: ({ action, hand }) => (action === 'dodge' && hand.intent === 'strike' ? amount : 0),
    }),
  ),
  'members-card': tuned(
    40,
    (percent): Relic => ({
      name: "Member's Card",
      icon: 'id-card',
      rarity: 'common',
      text: `Shops charge ${percent}% less.`,
      tweaks: { price: -percent },
    }),
  ),
  'gold-tooth': tuned(
    { gold: 15, most: 10 },
    ({ gold, most }): Relic => ({
      name: 'Gold Tooth',
      icon: 'tooth',
      rarity: 'uncommon',
      text: `A win deals 1 more for every ${gold} gold you hold, up to ${most}.`,
      damage: ({ run }) => Math.min(most, Math.floor(run.gold / gold)),
    }),
  ),
  'cooked-books': tuned(
    { percent: 50, hand: 6, gold: 8 },
    ({ percent, hand, gold }): Relic => ({
      name: 'Cooked Books',
      icon: 'burning-book',
      rarity: 'common',
      text: `Collection takes ${percent}% less. Each hand from hand ${hand} on pays ${gold} gold.`,
      tweaks: { collection: -percent },
      onDeal: (now) => when(now.hand.number >= hand, gain('gold', gold)),
    }),
  ),
  'phoenix-feather': tuned(
    25,
    (revives): Relic => ({
      name: 'Phoenix Feather',
      icon: 'feather',
      rarity: 'rare',
      text: `When you fall, it burns instead, and you rise with ${revives} HP.`,
      revives,
    }),
  ),
  'closing-bell': tuned(
    { hand: 5, percent: 40 },
    ({ hand, percent }): Relic => ({
      name: 'Closing Bell',
      icon: 'ringing-bell',
      rarity: 'uncommon',
      text: `From hand ${hand} on, wins deal ${percent}% more.`,
      damage: (clash, soFar) => (clash.hand.number >= hand ? percentOf(soFar, percent) : 0),
    }),
  ),
  'lead-pipe': tuned(
    { pot: 20, extra: 7 },
    ({ pot, extra }): Relic => ({
      name: 'Lead Pipe',
      icon: 'lead-pipe',
      rarity: 'uncommon',
      text: `Win a showdown for ${pot} or more: deal ${extra} more and Stun the enemy.`,
      damage: (clash) => (clash.pot >= pot ? extra : 0),
      onResolve: (now) => when(now.winner === 'player' && now.pot >= pot, inflict('stun')),
    }),
  ),
  trophy: tuned(
    { hand: 4, maxHp: 12 },
    ({ hand, maxHp }): Relic => ({
      name: 'Trophy',
      icon: 'trophy-cup',
      rarity: 'rare',
      text: `Knock an enemy out by hand ${hand}: gain ${maxHp} max HP.`,
      onKnockout: (now) => when(now.hand.number <= hand, gain('maxHp', maxHp)),
    }),
  ),
};
