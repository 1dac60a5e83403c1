import { at } from '../../../play/lists.ts';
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

// Scratch space, refilled by each count. Reads are cast, not checked: these loops are the game's hottest.
/** By the run-out's rank pair, then the opposing hand's: that hand's score with suits ignored. */
const rivalScores = new Int32Array(PAIRS * PAIRS);
/** How many cards of each rank the opposing hand can be drawn from. */
const left = new Int32Array(RANKS);
/** By `kindOf`: how many run-outs are alike. */
const weights = new Int32Array(PAIRS * 32);

function pairOf(a: number, b: number): number {
  return a < b ? a * RANKS + b : b * RANKS + a;
}

/** Four added ranks give one score however they are split between the board and the hand. */
function fillRivalScores(flop: Masks): void {
  const split = (board: number, hand: number, value: number): void => {
    rivalScores[board * PAIRS + hand] = value;
    rivalScores[hand * PAIRS + board] = value;
  };
  for (let a = 0; a < RANKS; a++) {
    for (let b = a; b < RANKS; b++) {
      const five = withRank(withRank(flop, a), b);
      for (let c = b; c < RANKS; c++) {
        const six = withRank(five, c);
        for (let d = c; d < RANKS; d++) {
          const seven = withRank(six, d);
          const value = rankScore(seven[0], seven[1], seven[2], seven[3]);
          split(a * RANKS + b, c * RANKS + d, value);
          split(a * RANKS + c, b * RANKS + d, value);
          split(a * RANKS + d, b * RANKS + c, value);
        }
      }
    }
  }
}

/** Packs all that matters of a run-out: its ranks, the suit that could make a flush, and which cards are of it. */
function kindOf(low: number, high: number, flopCounts: readonly number[]): number {
  const [lowSuit, highSuit] = [low & 3, high & 3];
  let suit = NO_SUIT;
  for (let each = 0; each < 4; each++) {
    if ((flopCounts[each] as number) + +(lowSuit === each) + +(highSuit === each) >= 3) suit = each;
  }
  return (pairOf(low >> 2, high >> 2) << 5) | (suit << 2) | (+(lowSuit === suit) << 1) | +(highSuit === suit);
}

function add(equity: Equity, mine: number, theirs: number, cases: number): void {
  if (mine > theirs) equity.win += cases;
  else if (mine < theirs) equity.lose += cases;
  else equity.tie += cases;
}

function countByRanks(mine: number, row: number): Equity {
  let [win, tie, all] = [0, 0, 0];
  for (let a = 0; a < RANKS; a++) {
    const ofA = left[a] as number;
    for (let b = a; b < RANKS; b++) {
      const hands = a === b ? (ofA * (ofA - 1)) >> 1 : ofA * (left[b] as number);
      const theirs = rivalScores[row + a * RANKS + b] as number;
      win += hands * +(mine > theirs);
      tie += hands * +(mine === theirs);
      all += hands;
    }
  }
  return { win, tie, lose: all - win - tie };
}

/** `board` and `unseen` are the ranks of the flush suit. */
function correctFlushes(total: Equity, weight: number, mine: number, row: number, board: number, unseen: number): void {
  const onBoard = countBits(board);
  const move = (a: number, b: number, flush: number, hands: number): void => {
    add(total, mine, rivalScores[row + pairOf(a, b)] as number, -hands * weight);
    add(total, mine, flush, hands * weight);
  };
  const offSuit = (rank: number): number => (left[rank] as number) - ((unseen >> rank) & 1);
  // Below a flush, it does not matter which flush is lost to.
  const anyFlush = flushScore(0b101111);
  for (let a = 0; a < RANKS; a++) {
    if ((unseen >> a) & 1) {
      const withA = board | (1 << a);
      for (let b = a + 1; b < RANKS; b++) {
        if ((unseen >> b) & 1) move(a, b, mine < anyFlush ? anyFlush : flushScore(withA | (1 << b)), 1);
      }
      const flush = onBoard >= 4 ? flushScore(withA) : 0;
      for (let b = 0; flush && b < RANKS; b++) move(a, b, flush, offSuit(b));
    }
    for (let b = a; onBoard === 5 && b < RANKS; b++) {
      move(a, b, flushScore(board), a === b ? (offSuit(a) * (offSuit(a) - 1)) / 2 : offSuit(a) * offSuit(b));
    }
  }
}

/** Fills `weights`, and lists the kinds that occur. */
function groupRunOuts(unseen: readonly number[], turn: number | undefined, flopSuits: Masks): number[] {
  const flopCounts = flopSuits.map(countBits);
  const kinds: number[] = [];
  weights.fill(0);
  for (const first of turn === undefined ? unseen : [turn]) {
    for (const second of unseen) {
      if (turn === undefined ? second <= first : second === turn) continue;
      const kind = kindOf(Math.min(first, second), Math.max(first, second), flopCounts);
      if ((weights[kind] as number)++ === 0) kinds.push(kind);
    }
  }
  return kinds;
}

/** Wins, ties and losses over every opposing hand and run-out. `board` is a flop, or a flop and the turn. */
export function countEquity(hole: readonly Card[], board: readonly Card[], discards: readonly Card[] = []): Equity {
  const flop = board.slice(0, 3);
  const held = [...hole, ...flop];
  // The turn counts as unseen here, because each run-out takes its own two cards away.
  const unseen = DECK.filter((card) => !held.includes(card) && !discards.includes(card));
  const [flopSuits, heldSuits, unseenSuits] = [suitMasks(flop), suitMasks(held), suitMasks(unseen)];
  const heldRanks = rankMasks(held);
  const codes = unseen.map(codeOf);
  left.fill(0);
  for (const code of codes) (left[code >> 2] as number)++;
  fillRivalScores(rankMasks(flop));

  const total: Equity = { win: 0, tie: 0, lose: 0 };
  const withoutFlush = new Array<Equity | undefined>(PAIRS);
  for (const kind of groupRunOuts(codes, board[3] && codeOf(board[3]), flopSuits)) {
    const [weight, pair, suit] = [weights[kind] as number, kind >> 5, (kind >> 2) & 7];
    const [low, high, row] = [Math.floor(pair / RANKS), pair % RANKS, pair * PAIRS];
    const suited = (((kind >> 1) & 1) << low) | ((kind & 1) << high);
    const mySuited = suit === NO_SUIT ? 0 : at(heldSuits, suit) | suited;
    const hasFlush = countBits(mySuited) >= 5;
    const seven = withRank(withRank(heldRanks, low), high);
    const mine = hasFlush ? flushScore(mySuited) : rankScore(seven[0], seven[1], seven[2], seven[3]);
    (left[low] as number)--;
    (left[high] as number)--;
    const byRanks = (hasFlush ? undefined : withoutFlush[pair]) ?? countByRanks(mine, row);
    if (!hasFlush) withoutFlush[pair] = byRanks;
    total.win += weight * byRanks.win;
    total.tie += weight * byRanks.tie;
    total.lose += weight * byRanks.lose;
    if (suit !== NO_SUIT) {
      correctFlushes(total, weight, mine, row, at(flopSuits, suit) | suited, at(unseenSuits, suit) & ~suited);
    }
    (left[low] as number)++;
    (left[high] as number)++;
  }
  return total;
}
