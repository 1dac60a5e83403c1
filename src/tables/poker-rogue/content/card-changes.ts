import { at, times } from '../../../play/lists.ts';
import { type Card, cardOf, RANK, rankOf, suitOf } from '../poker/cards.ts';
import { countBits } from '../poker/evaluator.ts';
import type { Hand } from '../rules/types.ts';
import type { Effect, Redraw } from './kit.ts';

/** The ways in which content bends a deal. The Odds are counted afterwards, so they stay true. */

type Dealt = Readonly<Pick<Hand, 'hole' | 'board' | 'discards'>>;

export const flopOf = ({ board }: Dealt): readonly Card[] => board.slice(0, 3);
export const isPaired = ({ hole }: Dealt): boolean => rankOf(at(hole, 0)) === rankOf(at(hole, 1));
export const isSuited = ({ hole }: Dealt): boolean => suitOf(at(hole, 0)) === suitOf(at(hole, 1));
export const gapOf = ({ hole }: Dealt): number => Math.abs(rankOf(at(hole, 0)) - rankOf(at(hole, 1)));
export const hasRank = (cards: readonly Card[], rank: number): boolean => cards.some((card) => rankOf(card) === rank);
export const ofRank =
  (rank: number) =>
  (card: Card): boolean =>
    rankOf(card) === rank;
export const inSuit =
  (suit: number) =>
  (card: Card): boolean =>
    suitOf(card) === suit;
/** The same rank as `from`, in this suit. */
export const dyed =
  (from: Card, suit: number) =>
  (card: Card): boolean =>
    card === cardOf(rankOf(from), suit);

export const redraw = (index: number, fits?: Redraw['fits']): Redraw => ({
  kind: 'redraw',
  place: 'hole',
  index,
  fits,
});
export const redrawFlop = (index: number, fits?: Redraw['fits']): Redraw => ({
  ...redraw(index, fits),
  place: 'board',
});

/** The hole cards by rank. Of a pair, the left one counts as higher. */
export function sortHole({ hole }: Dealt): { high: number; low: number; highCard: Card; lowCard: Card } {
  const high = rankOf(at(hole, 1)) > rankOf(at(hole, 0)) ? 1 : 0;
  return { high, low: 1 - high, highCard: at(hole, high), lowCard: at(hole, 1 - high) };
}

/** The first cards of the flop that can take this suit do, but none of the other hole card's suit. */
export function dyeFlop(hand: Dealt, suit: number, count = 1): Effect[] {
  const flop = flopOf(hand);
  const seen = [...hand.hole, ...flop, ...hand.discards];
  // Of two cards of one rank, only the first can take the suit.
  const canTake = (card: Card, index: number): boolean =>
    !hand.hole.some(inSuit(suitOf(card))) &&
    !seen.some(dyed(card, suit)) &&
    !hasRank(flop.slice(0, index), rankOf(card));
  return flop
    .flatMap((card, index) => (canTake(card, index) ? redrawFlop(index, dyed(card, suit)) : []))
    .slice(0, Math.max(0, count));
}

/** Replaces the last card of the flop that pairs no hole card. */
export function plant(hand: Dealt, fits: (card: Card) => boolean): Effect[] {
  const index = flopOf(hand).findLastIndex((card) => !hasRank(hand.hole, rankOf(card)));
  return index < 0 ? [] : [redrawFlop(index, fits)];
}

const RANKS = times(RANK.ace + 1, (rank) => rank);

/** How near these ranks are to a straight: first by how many lie within five, then by how many straights share that. */
function nearness(ranks: readonly number[]): number {
  const held = ranks.reduce((mask, rank) => mask | (2 << rank) | Number(rank === RANK.ace), 0);
  const within = times(10, (low) => countBits((held >> low) & 0b11111));
  const most = Math.max(...within);
  return 100 * most + within.filter((count) => count === most).length;
}

/** Replaces this card of the flop with a rank that brings the hand nearest to a straight. */
export function straighten(hand: Dealt, index: number): Redraw & { readonly reaches: number } {
  const others = [...hand.hole, ...flopOf(hand).toSpliced(index, 1)].map(rankOf);
  const byRank = RANKS.map((rank) => nearness([...others, rank]));
  const reaches = Math.max(...byRank);
  return { ...redrawFlop(index, (card) => byRank[rankOf(card)] === reaches), reaches };
}

/** The same, for whichever card of the flop gains most by it and pairs no hole card. */
export function fillStraight(hand: Dealt): Effect[] {
  return flopOf(hand)
    .flatMap((card, index) => (hasRank(hand.hole, rankOf(card)) ? [] : straighten(hand, index)))
    .sort((a, b) => b.reaches - a.reaches)
    .slice(0, 1);
}
