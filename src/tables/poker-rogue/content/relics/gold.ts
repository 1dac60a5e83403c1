import { addsBy, GROW, gain, grown, multipliesBy, percentOf, type Relic, type Relics, tuned } from '../kit.ts';

/** Money, kept or spent, as a weapon. */
export const GOLD_RELICS: Relics<'gold'> = {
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
    { each: 0.1, gold: 5, most: 4 },
    ({ each, gold, most }): Relic => ({
      name: 'Gold Tooth',
      icon: 'tooth',
      rarity: 'common',
      text: `+${each} Mult for every ${gold} gold you hold, up to +${most}.`,
      ...addsBy((holdings) => Math.min(most, each * Math.floor(holdings.gold / gold))),
    }),
  ),
  'cooked-books': tuned(
    { percent: 50, gold: 4 },
    ({ percent, gold }): Relic => ({
      name: 'Cooked Books',
      icon: 'burning-book',
      rarity: 'common',
      text: `The Rake takes ${percent}% less, and hands on credit pay double. Each showdown that you win pays ${gold} gold.`,
      tweaks: { rake: -percent, creditGold: 100 },
      onWin: () => [gain('gold', gold)],
    }),
  ),
  'piggy-bank': tuned(
    { percent: 25, most: 35 },
    ({ percent, most }): Relic => ({
      name: 'Piggy Bank',
      icon: 'pig',
      rarity: 'uncommon',
      text: `Knock an enemy out: your gold grows by ${percent}%, up to ${most}.`,
      onKnockout: ({ run }) => [gain('gold', Math.min(most, percentOf(run.gold, percent)))],
    }),
  ),
  'receipt-spike': tuned(
    { first: 0.5, step: 0.4 },
    ({ first, step }): Relic => ({
      name: 'Receipt Spike',
      icon: 'coiled-nail',
      rarity: 'uncommon',
      text: `+${first} Mult, and gains +${step} with each purchase.`,
      onPurchase: () => [GROW],
      ...addsBy((holdings) => first + grown('receipt-spike', step)(holdings)),
    }),
  ),
  'golden-goose': tuned(
    { each: 0.1, gold: 10, most: 3 },
    ({ each, gold, most }): Relic => ({
      name: 'Golden Goose',
      icon: 'goose',
      rarity: 'rare',
      text: `x${each} more Mult for every ${gold} gold you hold, up to x${most}.`,
      ...multipliesBy((holdings) => Math.min(most - 1, each * Math.floor(holdings.gold / gold))),
    }),
  ),
};
