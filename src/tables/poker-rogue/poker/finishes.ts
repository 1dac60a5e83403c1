import { type Card, codeOf, DECK } from './cards.ts';
import { CATEGORY_SHIFT, countBits, flushScore, type Masks, rankScore, suitMasks } from './evaluator.ts';

/** All that matters to a payout about how a hand ends up. */
export interface Finish {
  readonly category: number;
  /** The hole cards among the best five. Between equal choices, the board's are used. */
  readonly scored: readonly Card[];
  readonly hasFourOfSuit: boolean;
  readonly hasFourInRow: boolean;
}

export interface CountedFinish extends Finish {
  readonly cases: number;
}

// A finish is packed as its category above these four bits, so that like run-outs are counted together.
const [FIRST_PLAYS, SECOND_PLAYS, FOUR_OF_SUIT, FOUR_IN_ROW] = [1, 2, 4, 8];
const FLAG_BITS = 4;
const BITS_SET = Uint8Array.from({ length: 1 << 13 }, (_, mask) => countBits(mask));

function longestSuit(suits: Masks): number {
  let longest = suits[0];
  for (const ranks of suits) if ((BITS_SET[ranks] as number) > (BITS_SET[longest] as number)) longest = ranks;
  return longest;
}

function scoreOf(suits: Masks): number {
  const longest = longestSuit(suits);
  if ((BITS_SET[longest] as number) >= 5) return flushScore(longest);
  const [a, b, c, d] = [suits[0], suits[1], suits[2], suits[3]];
  return rankScore(
    a | b | c | d,
    (a & b) | (c & d) | ((a | b) & (c | d)),
    (a & b & (c | d)) | (c & d & (a | b)),
    a & b & c & d,
  );
}

/** Adds the card if it is absent, and takes it away if it is there. */
function toggle(suits: Masks, code: number): void {
  suits[(code & 3) as 0 | 1 | 2 | 3] ^= 1 << (code >> 2);
}

/** Leaves `suits` as it found them. */
function packedFinish(suits: Masks, first: number, second: number): number {
  const best = scoreOf(suits);
  const ranks = suits[0] | suits[1] | suits[2] | suits[3];
  const aceBothEnds = (ranks << 1) | (ranks >> 12);
  let packed = (best >> CATEGORY_SHIFT) << FLAG_BITS;
  if ((BITS_SET[longestSuit(suits)] as number) >= 4) packed |= FOUR_OF_SUIT;
  if (aceBothEnds & (aceBothEnds >> 1) & (aceBothEnds >> 2) & (aceBothEnds >> 3)) packed |= FOUR_IN_ROW;
  toggle(suits, second);
  const secondPlays = scoreOf(suits) < best;
  if (secondPlays) toggle(suits, second);
  toggle(suits, first);
  if (scoreOf(suits) < best) packed |= FIRST_PLAYS;
  toggle(suits, first);
  if (!secondPlays) toggle(suits, second);
  return secondPlays ? packed | SECOND_PLAYS : packed;
}

function unpack(packed: number, hole: readonly Card[]): Finish {
  return {
    category: packed >> FLAG_BITS,
    scored: hole.filter((_card, index) => packed & (FIRST_PLAYS << index)),
    hasFourOfSuit: (packed & FOUR_OF_SUIT) > 0,
    hasFourInRow: (packed & FOUR_IN_ROW) > 0,
  };
}

/** The hand as it stands, with three to five cards on the board. */
export function finishOf(hole: readonly Card[], board: readonly Card[]): Finish {
  const [first = 0, second = 0] = hole.map(codeOf);
  return unpack(packedFinish(suitMasks([...hole, ...board]), first, second), hole);
}

/** Each way that the hand can end up, and in how many run-outs. `board` is a flop, or a flop and the turn. */
export function countFinishes(
  hole: readonly Card[],
  board: readonly Card[],
  discards: readonly Card[],
): CountedFinish[] {
  const [first = 0, second = 0] = hole.map(codeOf);
  const suits = suitMasks([...hole, ...board]);
  const seen = [...hole, ...board, ...discards];
  const unseen = DECK.filter((card) => !seen.includes(card)).map(codeOf);
  const cases = new Map<number, number>();
  const deal = (left: number, from: number): void => {
    for (let index = from; index < unseen.length; index++) {
      toggle(suits, unseen[index] as number);
      if (left > 1) deal(left - 1, index + 1);
      else {
        const packed = packedFinish(suits, first, second);
        cases.set(packed, (cases.get(packed) ?? 0) + 1);
      }
      toggle(suits, unseen[index] as number);
    }
  };
  deal(5 - board.length, 0);
  return [...cases].map(([packed, count]) => ({ ...unpack(packed, hole), cases: count }));
}
