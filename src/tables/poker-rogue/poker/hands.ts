import { at } from '../../../play/lists.ts';
import { type Card, RANK, rankOf, suitOf } from './cards.ts';
import { CATEGORY_SHIFT, MADE_SHIFT, score } from './evaluator.ts';

/** The ranking chart, weakest first: a hand's category is its index here. */
export const HAND_RANKING: readonly { readonly name: string; readonly example: readonly Card[] }[] = [
  { name: 'High Card', example: ['As', 'Jd', '8c', '5h', '2s'] },
  { name: 'Pair', example: ['Ts', 'Th', 'Kd', '7c', '3s'] },
  { name: 'Two Pair', example: ['Js', 'Jd', '4h', '4c', 'As'] },
  { name: 'Three of a Kind', example: ['7s', '7h', '7d', 'Kc', '2s'] },
  { name: 'Straight', example: ['9c', '8h', '7s', '6d', '5c'] },
  { name: 'Flush', example: ['Kh', 'Jh', '8h', '6h', '3h'] },
  { name: 'Full House', example: ['Qs', 'Qh', 'Qd', '9c', '9s'] },
  { name: 'Four of a Kind', example: ['5s', '5h', '5d', '5c', 'Ks'] },
  { name: 'Straight Flush', example: ['Js', 'Ts', '9s', '8s', '7s'] },
];
export const CATEGORY = {
  highCard: 0,
  pair: 1,
  twoPair: 2,
  trips: 3,
  straight: 4,
  flush: 5,
  fullHouse: 6,
  quads: 7,
  straightFlush: 8,
} as const;

const RANK_NAMES = 'Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace'.split(' ');
export const SUIT_NAMES = ['Spades', 'Hearts', 'Diamonds', 'Clubs'] as const;
const RANK_MASK = (1 << MADE_SHIFT) - 1;

/** Such as "Ace of Spades". */
export function cardName(card: Card): string {
  return `${at(RANK_NAMES, rankOf(card))} of ${at(SUIT_NAMES, suitOf(card))}`;
}

export function categoryOf(cards: readonly Card[]): number {
  return score(cards) >> CATEGORY_SHIFT;
}

/** Whether the hole cards make a pair or better of their own with this board. */
export function hits(hole: readonly Card[], board: readonly Card[]): boolean {
  const all = [...hole, ...board];
  const pairs = hole.some((held) => all.some((card) => card !== held && rankOf(card) === rankOf(held)));
  return pairs || categoryOf(all) >= CATEGORY.straight;
}

/** Such as "Pair of Kings" or "Full House, Sixes over Twos". */
export function handName(cards: readonly Card[]): string {
  const value = score(cards);
  const made = (value >> MADE_SHIFT) & RANK_MASK;
  const one = (mask: number): string => at(RANK_NAMES, 31 - Math.clz32(mask));
  const many = (mask: number): string => `${one(mask).replace('x', 'xe')}s`;
  const category = value >> CATEGORY_SHIFT;
  const { name } = at(HAND_RANKING, category);
  switch (name) {
    case 'High Card':
      return `${one(made)} High`;
    case 'Pair':
      return `Pair of ${many(made)}`;
    case 'Two Pair':
      return `${name}, ${many(made)} and ${many(made & -made)}`;
    case 'Three of a Kind':
      return `Three ${many(made)}`;
    case 'Four of a Kind':
      return `Four ${many(made)}`;
    case 'Full House':
      return `${name}, ${many(made)} over ${many(value & RANK_MASK)}`;
    default:
      return name === 'Straight Flush' && made === 1 << RANK.ace ? 'Royal Flush' : `${name}, ${one(made)} high`;
  }
}

/** The five cards that count, highest first. Between equal choices, earlier cards are kept. */
export function bestFive(cards: readonly Card[]): Card[] {
  const best = score(cards);
  let kept = [...cards];
  for (const card of cards.toReversed()) {
    const without = kept.filter((each) => each !== card);
    if (without.length >= 5 && score(without) === best) kept = without;
  }
  return kept.sort((a, b) => rankOf(b) - rankOf(a));
}
