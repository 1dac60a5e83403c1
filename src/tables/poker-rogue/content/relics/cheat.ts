import { hits } from '../../poker/hands.ts';
import { flopOf, redraw, sortHole } from '../card-changes.ts';
import { become, gain, grown, multipliesBy, type Relic, type Relics, tuned, when } from '../kit.ts';

/** Never play the hand that you were dealt, and be paid for each card that you throw away. */
export const CHEAT_RELICS: Relics<'cheat'> = {
  horseshoe: {
    name: 'Horseshoe',
    icon: 'horseshoe',
    rarity: 'common',
    text: 'Start each fight Lucky, and become Lucky again after each lost showdown.',
    onFightStart: () => [become('lucky')],
    onResolve: ({ winner }) => when(winner === 'opponent', become('lucky')),
  },
  'marked-deck': tuned(
    { tempo: 1, times: 1.25 },
    ({ tempo, times }): Relic => ({
      name: 'Bent Corner',
      icon: 'card-pick',
      rarity: 'rare',
      text: `With ${tempo} Tempo or more, the turn is dealt face up and you have x${times} Mult.`,
      onDeal: ({ fight }) => when(fight.tempo >= tempo, { kind: 'showTurn' }),
      times: ({ fight }) => (fight.tempo >= tempo ? times : 1),
    }),
  ),
  'shaved-deck': {
    name: 'Shaved Deck',
    icon: 'card-discard',
    rarity: 'uncommon',
    text: 'If neither hole card makes a pair, the lower is redrawn, unless it has a mark.',
    onDeal({ hand, run }) {
      const { low, lowCard } = sortHole(hand);
      return when(!hits(hand.hole, flopOf(hand)) && !run.marks[lowCard], redraw(low));
    },
  },
  ashtray: tuned(
    1.5,
    (each): Relic => ({
      name: 'Ashtray',
      icon: 'cigar',
      rarity: 'common',
      text: `+${each} Mult for each card replaced in this hand.`,
      mult: ({ hand }) => each * hand.discards.length,
    }),
  ),
  'pity-coin': tuned(
    { limit: 45, gold: 4 },
    ({ limit, gold }): Relic => ({
      name: 'Pity Coin',
      icon: 'coinflip',
      rarity: 'common',
      text: `Dealt Odds under ${limit}, you become Lucky and gain ${gold} gold.`,
      onDeal: (now) => when(now.odds() < limit, become('lucky'), gain('gold', gold)),
    }),
  ),
  'waste-basket': tuned(
    0.04,
    (step): Relic => ({
      name: 'Waste Basket',
      icon: 'trash-can',
      rarity: 'uncommon',
      text: `Gains x${step} Mult for each card replaced.`,
      onResolve: ({ hand }) => when(hand.discards.length, { kind: 'grow', times: hand.discards.length }),
      ...multipliesBy(grown('waste-basket', step)),
    }),
  ),
  'sticky-fingers': tuned(
    1.5,
    (times): Relic => ({
      name: 'Sticky Fingers',
      icon: 'honeypot',
      rarity: 'rare',
      text: `A hole card that is redrawn pairs the flop, if your deck allows. Once any card is replaced: x${times} Mult.`,
      tweaks: { pairingRedraws: 1 },
      times: ({ hand }) => (hand.discards.length > 0 ? times : 1),
    }),
  ),
};
