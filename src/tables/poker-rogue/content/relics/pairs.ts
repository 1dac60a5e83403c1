import { at } from '../../../../play/lists.ts';
import { rankOf } from '../../poker/cards.ts';
import { CATEGORY } from '../../poker/hands.ts';
import type { Holdings } from '../../rules/types.ts';
import { isPaired, ofRank, plant, redraw, sortHole } from '../card-changes.ts';
import { addsBy, countOf, GROW, grown, type Relic, type Relics, tuned, when } from '../kit.ts';

const SETS: readonly number[] = [CATEGORY.trips, CATEGORY.fullHouse, CATEGORY.quads];
const ranksHeld = ({ deck }: Holdings, least: number): number =>
  new Set(deck.map(rankOf).filter((rank) => countOf(deck, ofRank(rank)) >= least)).size;

/** A deck of few ranks, so that they come in twos and threes. */
export const PAIRS_RELICS: Relics<'pairs'> = {
  'twin-locket': {
    name: 'Twin Locket',
    icon: 'gemini',
    rarity: 'rare',
    text: 'Every third hand, your lower hole card becomes the twin of the higher.',
    onDeal({ hand }) {
      const { low, highCard } = sortHole(hand);
      return when(hand.number % 3 === 0, redraw(low, ofRank(rankOf(highCard))));
    },
  },
  cufflinks: tuned(
    { times: 3, mult: 0.5 },
    ({ times, mult }): Relic => ({
      name: 'Cufflinks',
      icon: 'linked-rings',
      rarity: 'common',
      text: `Paired hole cards: x${times} Mult. Any others: +${mult} Mult if both play.`,
      mult: ({ hand, scored }) => (!isPaired(hand) && scored.length === 2 ? mult : 0),
      times: ({ hand }) => (isPaired(hand) ? times : 1),
    }),
  ),
  'third-wheel': tuned(
    { twoPair: 1.4, set: 2.5 },
    ({ twoPair, set }): Relic => ({
      name: 'Third Wheel',
      icon: 'unicycle',
      rarity: 'uncommon',
      text: `Two Pair has x${twoPair} Mult. Three or four of a rank have x${set}.`,
      times: ({ rank }) => (SETS.includes(rank) ? set : rank === CATEGORY.twoPair ? twoPair : 1),
    }),
  ),
  'wedding-ring': tuned(
    0.25,
    (step): Relic => ({
      name: 'Wedding Ring',
      icon: 'diamond-ring',
      rarity: 'common',
      text: `Gains +${step} Mult for each showdown won with Two Pair, or three or four of a rank.`,
      onWin: ({ rank }) => when(rank === CATEGORY.twoPair || SETS.includes(rank), GROW),
      ...addsBy(grown('wedding-ring', step)),
    }),
  ),
  'carbon-paper': tuned(
    6,
    (pot): Relic => ({
      name: 'Carbon Paper',
      icon: 'papers',
      rarity: 'uncommon',
      text: `If your hole cards are paired, a card of the flop takes their rank. Any Pair or better: +${pot} Pot.`,
      onDeal: ({ hand }) => (isPaired(hand) ? plant(hand, ofRank(rankOf(at(hand.hole, 0)))) : []),
      pot: ({ rank }) => (rank >= CATEGORY.pair ? pot : 0),
    }),
  ),
  'open-house': {
    name: 'Open House',
    icon: 'family-house',
    rarity: 'rare',
    text: 'Two Pair is paid as a Full House, if both hole cards play.',
    paysAs: ({ category, scored }, soFar) =>
      category === CATEGORY.twoPair && scored.length === 2 ? Math.max(soFar, CATEGORY.fullHouse) : soFar,
  },
  'odd-sock': tuned(
    2,
    (times): Relic => ({
      name: 'Odd Sock',
      icon: 'slippers',
      rarity: 'common',
      text: `A single Pair has x${times} Mult.`,
      times: ({ rank }) => (rank === CATEGORY.pair ? times : 1),
    }),
  ),
  'family-album': tuned(
    { each: 0.15, least: 2, more: 3 },
    ({ each, least, more }): Relic => ({
      name: 'Family Album',
      icon: 'photo-camera',
      rarity: 'uncommon',
      text: `+${each} Mult for each rank that your deck has ${least} of, and twice that for ${more} or more.`,
      ...addsBy((holdings) => each * (ranksHeld(holdings, least) + ranksHeld(holdings, more))),
    }),
  ),
};
