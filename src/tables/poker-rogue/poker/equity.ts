import { type Card, codeOf, DECK } from './cards.ts';
import { countBits, flushScore, type Masks, rankMasks, rankScore, suitMasks, withRank } from './evaluator.ts';

/*
 * Exact counting without visiting each case. Suits matter only where the full board holds three of one, so:
 * 1. run-outs that differ only in idle suits are counted once, and weighted;
 * 2. opposing hands are counted by their two ranks, 91 pairs in place of 990 hands;
 * 3. the few of those hands that make a flush are then moved to the right column.
 */

export interface Equity {
  win: number;
  tie: number;
  lose: number;
}

const RANKS = 13;
const PAIRS = RANKS * RANKS;
const NO_SUIT = 4;
const ALL_RANKS = (1 << RANKS) - 1;
const CODES = DECK.map(codeOf);
const LOWEST_FLUSH = flushScore(0b101111);
/** A run-out leaves fewer than 2 ** 10 opposing hands. */
const TIE_SHIFT = 10;

// Scratch space, refilled by each count. Reads are cast, not checked: these loops are the game's hottest.
/** By the run-out's rank pair, then the opposing hand's: that hand's score with suits ignored. */
const rivalScores = new Int32Array(PAIRS * PAIRS);
/** How many cards of each rank the opposing hand can be drawn from. */
const left = new Int32Array(RANKS);
/** By the run-out's rank pair: the tally with suits ignored, or -1 until it is needed. */
const plainTallies = new Int32Array(PAIRS);
/** By `kindOf`: how many run-outs are alike. */
const weights = new Int32Array(PAIRS * 32);

function pairOf(a: number, b: number): number {
  return a < b ? a * RANKS + b : b * RANKS + a;
}

/** Four added ranks give one score however they are split between the board and the hand. */
function fillRivalScores(flop: Masks): void {
  for (let a = 0; a < RANKS; a++) {
    for (let b = a; b < RANKS; b++) {
      const five = withRank(withRank(flop, a), b);
      for (let c = b; c < RANKS; c++) {
        const six = withRank(five, c);
        for (let d = c; d < RANKS; d++) {
          const value = scoreWith(six, d);
          setBothWays(a * RANKS + b, c * RANKS + d, value);
          setBothWays(a * RANKS + c, b * RANKS + d, value);
          setBothWays(a * RANKS + d, b * RANKS + c, value);
        }
      }
    }
  }
}

function setBothWays(first: number, second: number, value: number): void {
  rivalScores[first * PAIRS + second] = value;
  rivalScores[second * PAIRS + first] = value;
}

function scoreWith(six: Masks, rank: number): number {
  const bit = 1 << rank;
  return rankScore(six[0] | bit, six[1] | (six[0] & bit), six[2] | (six[1] & bit), six[3] | (six[2] & bit));
}

/** Packs all that matters of a run-out: its ranks, the suit that could make a flush, and which cards are of it. */
function kindOf(low: number, high: number, flopCounts: readonly number[], flopSuit: number): number {
  const lowSuit = low & 3;
  const highSuit = high & 3;
  const added = lowSuit === highSuit ? 2 : 1;
  let suit = flopSuit;
  if ((flopCounts[lowSuit] as number) + added >= 3) suit = lowSuit;
  if ((flopCounts[highSuit] as number) + added >= 3) suit = highSuit;
  return (pairOf(low >> 2, high >> 2) << 5) | (suit << 2) | (+(lowSuit === suit) << 1) | +(highSuit === suit);
}

/** Fills `weights`, and lists the kinds that occur. `unseen` is in rising order. */
function groupRunOuts(unseen: readonly number[], turn: number | undefined, flopSuits: Masks): number[] {
  const flopCounts = flopSuits.map(countBits);
  const flopSuit = flopCounts.includes(3) ? flopCounts.indexOf(3) : NO_SUIT;
  const kinds: number[] = [];
  weights.fill(0);
  for (let first = 0; first < unseen.length; first++) {
    const low = unseen[first] as number;
    for (let second = first + 1; second < unseen.length; second++) {
      const high = unseen[second] as number;
      if (turn !== undefined && low !== turn && high !== turn) continue;
      const kind = kindOf(low, high, flopCounts, flopSuit);
      if ((weights[kind] as number)++ === 0) kinds.push(kind);
    }
  }
  return kinds;
}

/** One showdown as a tally, which holds its wins in the low bits and its ties above, so that tallies simply add. */
function tallyOf(mine: number, theirs: number): number {
  return +(mine > theirs) | (+(mine === theirs) << TIE_SHIFT);
}

function tallyByRanks(mine: number, row: number): number {
  let tally = 0;
  for (let a = 0; a < RANKS; a++) {
    const ofA = left[a] as number;
    const start = row + a * RANKS;
    tally += ((ofA * (ofA - 1)) >> 1) * tallyOf(mine, rivalScores[start + a] as number);
    for (let b = a + 1; b < RANKS; b++)
      tally += ofA * (left[b] as number) * tallyOf(mine, rivalScores[start + b] as number);
  }
  return tally;
}

/** What the opposing hands that make a flush change in a tally. `board` and `unseen` are the ranks of that suit. */
function flushCorrection(mine: number, row: number, board: number, unseen: number): number {
  const onBoard = countBits(board);
  const againstFlush = mine >= LOWEST_FLUSH;
  let correction = 0;
  for (let rest = unseen; rest; rest &= rest - 1) {
    const a = lowestRank(rest);
    const withA = board | (1 << a);
    for (let higher = rest & (rest - 1); higher; higher &= higher - 1) {
      const b = lowestRank(higher);
      if (againstFlush) correction += tallyOf(mine, flushScore(withA | (1 << b)));
      correction -= tallyOf(mine, rivalScores[row + a * RANKS + b] as number);
    }
    if (onBoard < 4) continue;
    const withOne = tallyOf(mine, flushScore(withA));
    for (let b = 0; b < RANKS; b++) {
      correction += offSuit(b, unseen) * (withOne - tallyOf(mine, rivalScores[row + pairOf(a, b)] as number));
    }
  }
  if (onBoard < 5) return correction;
  const withNone = tallyOf(mine, flushScore(board));
  for (let a = 0; a < RANKS; a++) {
    const ofA = offSuit(a, unseen);
    for (let b = a; b < RANKS; b++) {
      const hands = a === b ? (ofA * (ofA - 1)) >> 1 : ofA * offSuit(b, unseen);
      correction += hands * (withNone - tallyOf(mine, rivalScores[row + a * RANKS + b] as number));
    }
  }
  return correction;
}

function lowestRank(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

function offSuit(rank: number, suited: number): number {
  return (left[rank] as number) - ((suited >> rank) & 1);
}

/** Wins, ties and losses over every opposing hand and run-out. `board` is a flop, or a flop and the turn. */
export function countEquity(hole: readonly Card[], board: readonly Card[], discards: readonly Card[] = []): Equity {
  const flop = board.slice(0, 3);
  const held = [...hole, ...flop];
  const flopSuits = suitMasks(flop);
  const heldSuits = suitMasks(held);
  const heldRanks = rankMasks(held);
  // The turn counts as unseen here, because each run-out takes its own two cards away.
  const unseenSuits = suitMasks([...held, ...discards]).map((seen) => ALL_RANKS ^ seen);
  const unseen = CODES.filter((code) => ((unseenSuits[code & 3] as number) >> (code >> 2)) & 1);
  left.fill(0);
  for (const code of unseen) (left[code >> 2] as number)++;
  fillRivalScores(rankMasks(flop));
  plainTallies.fill(-1);

  const total: Equity = { win: 0, tie: 0, lose: 0 };
  const hands = ((unseen.length - 2) * (unseen.length - 3)) / 2;
  for (const kind of groupRunOuts(unseen, board[3] && codeOf(board[3]), flopSuits)) {
    const pair = kind >> 5;
    const low = (pair / RANKS) | 0;
    const high = pair % RANKS;
    const suit = (kind >> 2) & 7;
    const suited = (((kind >> 1) & 1) << low) | ((kind & 1) << high);
    const mySuited = suit === NO_SUIT ? 0 : (heldSuits[suit] as number) | suited;
    const hasFlush = countBits(mySuited) >= 5;
    const mine = hasFlush ? flushScore(mySuited) : scoreWith(withRank(heldRanks, low), high);
    (left[low] as number)--;
    (left[high] as number)--;
    let tally = hasFlush ? -1 : (plainTallies[pair] as number);
    if (tally < 0) tally = tallyByRanks(mine, pair * PAIRS);
    if (!hasFlush) plainTallies[pair] = tally;
    if (suit !== NO_SUIT) {
      tally += flushCorrection(
        mine,
        pair * PAIRS,
        (flopSuits[suit] as number) | suited,
        (unseenSuits[suit] as number) & ~suited,
      );
    }
    (left[low] as number)++;
    (left[high] as number)++;
    const weight = weights[kind] as number;
    const win = tally & ((1 << TIE_SHIFT) - 1);
    const tie = tally >> TIE_SHIFT;
    total.win += weight * win;
    total.tie += weight * tie;
    total.lose += weight * (hands - win - tie);
  }
  return total;
}
