import { type Card, RANK, rankOf } from '../../poker/cards.ts';
import { CATEGORY, hits } from '../../poker/hands.ts';
import { flopOf, ofRank, plant, sortHole } from '../card-changes.ts';
import { countOf, gain, multipliesBy, type Relic, type Relics, tuned } from '../kit.ts';

const isRag = (card: Card): boolean => rankOf(card) <= RANK.seven;
const RAG = '7 or lower';

/** The cards that everyone else throws out. They win less often, and for far more. */
export const RAGS_RELICS: Relics<'rags'> = {
  underdog: tuned(
    { limit: 55, times: 3 },
    ({ limit, times }): Relic => ({
      name: 'Underdog',
      icon: 'sitting-dog',
      rarity: 'uncommon',
      text: `From Odds under ${limit}: x${times} Mult.`,
      times: (win) => (win.odds() < limit ? times : 1),
    }),
  ),
  'begging-bowl': tuned(
    { mult: 1, shield: 3 },
    ({ mult, shield }): Relic => ({
      name: 'Begging Bowl',
      icon: 'noodles',
      rarity: 'common',
      text: `Each hole card of ${RAG}: +${mult} Mult, and ${shield} Shield when dealt.`,
      onDeal: ({ hand }) => hand.hole.filter(isRag).map(() => gain('shield', shield)),
      mult: ({ hand }) => mult * countOf(hand.hole, isRag),
    }),
  ),
  'bent-penny': tuned(
    2.5,
    (each): Relic => ({
      name: 'Bent Penny',
      icon: 'credits-currency',
      rarity: 'uncommon',
      text: `Each card of yours of ${RAG} that plays: x${each} Mult.`,
      times: ({ scored }) => each ** countOf(scored, isRag),
    }),
  ),
  'paper-crown': tuned(
    0.1,
    (each): Relic => ({
      name: 'Paper Crown',
      icon: 'party-hat',
      rarity: 'rare',
      text: `x${each} more Mult for each card of ${RAG} in your deck.`,
      ...multipliesBy(({ deck }) => each * countOf(deck, isRag)),
    }),
  ),
  soapbox: tuned(
    2,
    (steps): Relic => ({
      name: 'Soapbox',
      icon: 'wooden-crate',
      rarity: 'common',
      text: `If a card of yours of ${RAG} plays, your hand is paid ${steps} ranks higher.`,
      paysAs: ({ scored }, soFar) => (scored.some(isRag) ? Math.min(CATEGORY.straightFlush, soFar + steps) : soFar),
    }),
  ),
  'alley-cat': {
    name: 'Alley Cat',
    icon: 'paw-front',
    rarity: 'uncommon',
    text: `If your lower hole card is ${RAG} and nothing pairs, a card of the flop takes its rank.`,
    onDeal({ hand }) {
      const { lowCard } = sortHole(hand);
      return isRag(lowCard) && !hits(hand.hole, flopOf(hand)) ? plant(hand, ofRank(rankOf(lowCard))) : [];
    },
  },
};
