import { type Card, codeOf } from './cards.ts';

/**
 * A score is one integer, and the higher one wins: the category, then a 13-bit mask of the ranks that make it, then a
 * mask of the kickers. Masks of equal size compare just as their sorted ranks do, so no table is needed.
 */
export const CATEGORY_SHIFT = 26;
export const MADE_SHIFT = 13;
const PAIR = 1 << CATEGORY_SHIFT;
const TWO_PAIR = 2 << CATEGORY_SHIFT;
const TRIPS = 3 << CATEGORY_SHIFT;
const STRAIGHT = 4 << CATEGORY_SHIFT;
const FLUSH = 5 << CATEGORY_SHIFT;
const FULL_HOUSE = 6 << CATEGORY_SHIFT;
const QUADS = 7 << CATEGORY_SHIFT;
const STRAIGHT_FLUSH = 8 << CATEGORY_SHIFT;

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

function highest(mask: number): number {
  return mask && 1 << (31 - Math.clz32(mask));
}

function top(mask: number, count: number): number {
  let rest = mask;
  for (let taken = 0; taken < count; taken++) rest ^= highest(rest);
  return mask ^ rest;
}

/** The bit of the best straight's top card, or 0. */
function straightTop(ranks: number): number {
  const aceBothEnds = (ranks << 1) | (ranks >> 12);
  const runs = aceBothEnds & (aceBothEnds >> 1) & (aceBothEnds >> 2) & (aceBothEnds >> 3) & (aceBothEnds >> 4);
  return highest(runs) << 3;
}

/** The score of five or more cards of one suit. With seven cards at most, they rule out a full house and quads. */
export function flushScore(ranks: number): number {
  const straight = straightTop(ranks);
  return straight ? STRAIGHT_FLUSH | (straight << MADE_SHIFT) : FLUSH | (top(ranks, 5) << MADE_SHIFT);
}

/** The score with suits ignored, from the masks of the ranks held at least once, twice, three and four times. */
export function rankScore(once: number, twice: number, thrice: number, four: number): number {
  if (four) return QUADS | (four << MADE_SHIFT) | highest(once ^ four);
  const trips = highest(thrice);
  if (trips && twice !== trips) return FULL_HOUSE | (trips << MADE_SHIFT) | highest(twice ^ trips);
  const straight = straightTop(once);
  if (straight) return STRAIGHT | (straight << MADE_SHIFT);
  if (trips) return TRIPS | (trips << MADE_SHIFT) | top(once ^ trips, 2);
  if (!twice) return top(once, 5) << MADE_SHIFT;
  const pairs = top(twice, 2);
  if (pairs & (pairs - 1)) return TWO_PAIR | (pairs << MADE_SHIFT) | highest(once ^ pairs);
  return PAIR | (pairs << MADE_SHIFT) | top(once ^ pairs, 3);
}

export type Masks = [number, number, number, number];

/** The masks that `rankScore` takes, with one more card of this rank. */
export function withRank(held: Masks, rank: number): Masks {
  const bit = 1 << rank;
  return [held[0] | bit, held[1] | (held[0] & bit), held[2] | (held[1] & bit), held[3] | (held[2] & bit)];
}

export function rankMasks(cards: readonly Card[]): Masks {
  return cards.reduce<Masks>((held, card) => withRank(held, codeOf(card) >> 2), [0, 0, 0, 0]);
}

/** The ranks held in each suit. */
export function suitMasks(cards: readonly Card[]): Masks {
  const masks: Masks = [0, 0, 0, 0];
  for (const card of cards) {
    const code = codeOf(card);
    masks[(code & 3) as 0 | 1 | 2 | 3] |= 1 << (code >> 2);
  }
  return masks;
}

/** The best five of five to seven cards. */
export function score(cards: readonly Card[]): number {
  const flush = suitMasks(cards).find((ranks) => countBits(ranks) >= 5);
  return flush ? flushScore(flush) : rankScore(...rankMasks(cards));
}
