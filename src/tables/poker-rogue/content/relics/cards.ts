import { RANK, rankOf, suitOf } from '../../poker/cards.ts';
import type { CARD_RELIC_IDS } from '../ids.ts';
import { become, type Relic, type Relics, redraw, sortHole, tuned, when } from '../kit.ts';

/** Bend the cards. The Odds are counted afterwards, so they stay true. */
export const CARD_RELICS: Relics<typeof CARD_RELIC_IDS> = {
  'sleeved-ace': {
    name: 'Sleeved Ace',
    icon: 'card-ace-spades',
    rarity: 'uncommon',
    text: "In a fight's first hand, your lower hole card becomes an Ace.",
    onDeal: ({ hand }) =>
      when(
        hand.number === 1,
        redraw(sortHole(hand).low, (card) => rankOf(card) === RANK.ace),
      ),
  },
  horseshoe: {
    name: 'Horseshoe',
    icon: 'horseshoe',
    rarity: 'common',
    text: 'Start each fight Lucky.',
    onFightStart: () => [become('lucky')],
  },
  'marked-deck': tuned(
    1,
    (tempo): Relic => ({
      name: 'Marked Deck',
      icon: 'card-pick',
      rarity: 'rare',
      text: `With ${tempo} Tempo or more, the turn is dealt face up.`,
      onDeal: ({ fight }) => when(fight.tempo >= tempo, { kind: 'showTurn' }),
    }),
  ),
  'shaved-deck': {
    name: 'Shaved Deck',
    icon: 'card-discard',
    rarity: 'rare',
    text: 'If your lower hole card is a 5 or less and pairs nothing, it is redrawn.',
    onDeal({ hand }) {
      const { low, lowCard, highCard } = sortHole(hand);
      const pairs = [highCard, ...hand.board.slice(0, 3)].some((card) => rankOf(card) === rankOf(lowCard));
      return when(rankOf(lowCard) <= RANK.five && !pairs, redraw(low));
    },
  },
  'suit-dye': {
    name: 'Suit Dye',
    icon: 'ink-swirl',
    rarity: 'uncommon',
    text: 'In odd hands, if the flop repeats a suit, your hole cards change to it where they can.',
    onDeal({ hand }) {
      const suit = hand.board
        .slice(0, 3)
        .map(suitOf)
        .find((each, index, suits) => suits.indexOf(each) !== index);
      return hand.hole.flatMap((held, index) =>
        when(
          hand.number % 2 && suit !== undefined && suitOf(held) !== suit,
          redraw(index, (card) => rankOf(card) === rankOf(held) && suitOf(card) === suit),
        ),
      );
    },
  },
  'twin-locket': tuned(
    4,
    (number): Relic => ({
      name: 'Twin Locket',
      icon: 'gemini',
      rarity: 'rare',
      text: `In hand ${number}, your lower hole card becomes the twin of the higher.`,
      onDeal({ hand }) {
        const { low, highCard } = sortHole(hand);
        return when(
          hand.number === number,
          redraw(low, (card) => rankOf(card) === rankOf(highCard)),
        );
      },
    }),
  ),
  ashtray: tuned(
    9,
    (each): Relic => ({
      name: 'Ashtray',
      icon: 'cigar',
      rarity: 'common',
      text: `A win deals ${each} more for each card discarded in that hand.`,
      damage: ({ hand }) => each * hand.discards.length,
    }),
  ),
  'pity-coin': tuned(
    36,
    (limit): Relic => ({
      name: 'Pity Coin',
      icon: 'coinflip',
      rarity: 'uncommon',
      text: `Dealt Odds under ${limit}, you become Lucky.`,
      onDeal: (now) => when(now.odds() < limit, become('lucky')),
    }),
  ),
  'royal-favour': tuned(
    6,
    (each): Relic => ({
      name: 'Royal Favour',
      icon: 'queen-crown',
      rarity: 'common',
      text: `A loss costs ${each} less for each Jack, Queen or King in your hole.`,
      harm: ({ hand }) =>
        -each * hand.hole.filter((card) => rankOf(card) >= RANK.jack && rankOf(card) <= RANK.king).length,
    }),
  ),
};
