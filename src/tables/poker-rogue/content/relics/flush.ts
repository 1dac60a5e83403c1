import { at } from '../../../../play/lists.ts';
import { SUIT, suitOf } from '../../poker/cards.ts';
import { CATEGORY } from '../../poker/hands.ts';
import type { Holdings } from '../../rules/types.ts';
import { dyed, dyeFlop, flopOf, inSuit, isSuited, redraw, sortHole } from '../card-changes.ts';
import {
  addsBy,
  countOf,
  GROW,
  gain,
  grown,
  heal,
  inflict,
  multipliesBy,
  type Relic,
  type Relics,
  tuned,
  type Win,
  when,
} from '../kit.ts';

const scoredIn = ({ scored }: Win, suit: number): number => countOf(scored, inSuit(suit));
const isFlush = ({ rank }: Win): boolean => rank === CATEGORY.flush || rank === CATEGORY.straightFlush;
const longestSuit = ({ deck }: Holdings): number =>
  Math.max(...Object.values(SUIT).map((suit) => countOf(deck, inSuit(suit))));

/** A deck of one or two suits, a flop that follows them, and Flushes that come often. */
export const FLUSH_RELICS: Relics<'flush'> = {
  'suit-dye': tuned(
    0.5,
    (mult): Relic => ({
      name: 'Suit Dye',
      icon: 'ink-swirl',
      rarity: 'common',
      text: `Your lower hole card takes the suit of the higher, unless it has a mark. Suited hole cards: +${mult} Mult.`,
      onDeal({ hand, run }) {
        const { low, lowCard, highCard } = sortHole(hand);
        return when(!run.marks[lowCard], redraw(low, dyed(lowCard, suitOf(highCard))));
      },
      mult: ({ hand }) => (isSuited(hand) ? mult : 0),
    }),
  ),
  'short-measure': tuned(
    1.25,
    (times): Relic => ({
      name: 'Short Measure',
      icon: 'martini',
      rarity: 'common',
      text: `Four cards of a suit are paid as a Flush. A Flush has x${times} Mult.`,
      times: (win) => (isFlush(win) ? times : 1),
      paysAs: ({ hasFourOfSuit }, soFar) => (hasFourOfSuit ? Math.max(soFar, CATEGORY.flush) : soFar),
    }),
  ),
  lodestone: tuned(
    2,
    (count): Relic => ({
      name: 'Lodestone',
      icon: 'magnet-blast',
      rarity: 'uncommon',
      text: `If your hole cards are suited, cards of the flop take that suit until ${count} have it.`,
      onDeal({ hand }) {
        const suit = suitOf(at(hand.hole, 0));
        return isSuited(hand) ? dyeFlop(hand, suit, count - countOf(flopOf(hand), inSuit(suit))) : [];
      },
    }),
  ),
  'club-tie': tuned(
    2,
    (times): Relic => ({
      name: 'Old School Tie',
      icon: 'tie',
      rarity: 'common',
      text: `Suited hole cards: x${times} Mult.`,
      times: ({ hand }) => (isSuited(hand) ? times : 1),
    }),
  ),
  'ruby-pin': tuned(
    { mult: 1, hp: 3 },
    ({ mult, hp }): Relic => ({
      name: 'Ruby Pin',
      icon: 'hearts',
      rarity: 'common',
      text: `Each Heart of yours that plays: +${mult} Mult, and a won showdown heals ${hp}.`,
      mult: (win) => mult * scoredIn(win, SUIT.hearts),
      onWin: (win) => [heal(hp * scoredIn(win, SUIT.hearts))],
    }),
  ),
  'diamond-stud': tuned(
    { mult: 1.5, gold: 4 },
    ({ mult, gold }): Relic => ({
      name: 'Diamond Stud',
      icon: 'diamonds',
      rarity: 'common',
      text: `Each Diamond of yours that plays: +${mult} Mult, and a won showdown pays ${gold} gold.`,
      mult: (win) => mult * scoredIn(win, SUIT.diamonds),
      onWin: (win) => [gain('gold', gold * scoredIn(win, SUIT.diamonds))],
    }),
  ),
  'sextons-spade': tuned(
    12,
    (pot): Relic => ({
      name: "Sexton's Spade",
      icon: 'spades',
      rarity: 'common',
      text: `Each Spade of yours that plays: +${pot} Pot.`,
      pot: (win) => pot * scoredIn(win, SUIT.spades),
    }),
  ),
  'policemans-club': tuned(
    1.5,
    (mult): Relic => ({
      name: "Constable's Club",
      icon: 'clubs',
      rarity: 'common',
      text: `Each Club of yours that plays: +${mult} Mult, and a won showdown Stuns the enemy.`,
      mult: (win) => mult * scoredIn(win, SUIT.clubs),
      onWin: (win) => when(scoredIn(win, SUIT.clubs), inflict('stun')),
    }),
  ),
  'dye-vat': tuned(
    { step: 0.15, flush: 3 },
    ({ step, flush }): Relic => ({
      name: 'Dye Vat',
      icon: 'cooking-pot',
      rarity: 'rare',
      text: `Gains x${step} Mult for each showdown won with suited hole cards, and ${flush} times that for a Flush.`,
      onWin: (win) => (isFlush(win) ? [{ kind: 'grow', times: flush }] : when(isSuited(win.hand), GROW)),
      ...multipliesBy(grown('dye-vat', step)),
    }),
  ),
  'matching-luggage': tuned(
    0.15,
    (each): Relic => ({
      name: 'Matching Luggage',
      icon: 'suitcase',
      rarity: 'uncommon',
      text: `+${each} Mult for each card of your deck's longest suit.`,
      ...addsBy((holdings) => each * longestSuit(holdings)),
    }),
  ),
};
