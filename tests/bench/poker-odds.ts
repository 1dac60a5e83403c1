import { evaluate, getCardCode } from '@pokertools/evaluator';
import { at, times } from '../../src/play/lists.ts';
import { DECK, parseCards } from '../../src/tables/poker-rogue/poker/cards.ts';
import type { Equity } from '../../src/tables/poker-rogue/poker/equity.ts';
import { pokerEquity } from '../../src/tables/poker-rogue/poker/poker.ts';

/** Our cost depends on how suits and ranks repeat, so these cover each pattern, with and without a flush of our own. */
const DEALS = [
  ['AsKs', 'QsJsTs'],
  ['7s2s', 'Ks9s4s'],
  ['As2d', 'Ks9s4s'],
  ['3d2c', 'AsKsQs'],
  ['Ah5h', 'Kh9h4c'],
  ['9c8c', 'Kh9h4c'],
  ['Ad7c', 'Kh9h4c'],
  ['7d2c', 'AsKhQd'],
  ['As2s', 'Js8h4d'],
  ['2s2h', '3d3c4s'],
  ['2h3c', 'JhJs6s'],
  ['2c2d', 'KsKhKd'],
] as const;

export interface OddsSpeed {
  /** The deal on which our lead is smallest. */
  readonly worst: string;
  readonly exactMs: number;
  readonly plainMs: number;
  /** How many times faster exact counting is there. */
  readonly ratio: number;
}

/** The yardstick and oracle: every run-out and opposing hand, one at a time, through the fastest evaluator on npm. */
export function plainEquity(hole: string, board: string, discards = ''): Equity {
  const [held, shown] = [parseCards(hole, 'hole', [2]), parseCards(board, 'board', [3, 4])];
  const rest = DECK.filter((card) => !`${hole}${board}${discards}`.includes(card)).map(getCardCode);
  const mine = [0, 0, ...shown.slice(0, 3).map(getCardCode), ...held.map(getCardCode)];
  const theirs = [...mine];
  const turns = shown.length === 4 ? shown.slice(3).map(getCardCode) : rest;
  let [win, tie, lose] = [0, 0, 0];
  for (const [index, turn] of turns.entries()) {
    for (const river of shown.length === 4 ? rest : rest.slice(index + 1)) {
      mine[0] = theirs[0] = turn;
      mine[1] = theirs[1] = river;
      const myRank = evaluate(mine);
      const left = rest.filter((code) => code !== turn && code !== river);
      for (let first = 0; first < left.length; first++) {
        theirs[5] = left[first] as number;
        for (let second = first + 1; second < left.length; second++) {
          theirs[6] = left[second] as number;
          // The library ranks the best hand lowest.
          const theirRank = evaluate(theirs);
          if (myRank < theirRank) win++;
          else if (myRank > theirRank) lose++;
          else tie++;
        }
      }
    }
  }
  return { win, tie, lose };
}

function medianMs(repeats: number, work: () => unknown): number {
  const samples = times(repeats, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return at(
    samples.sort((a, b) => a - b),
    repeats >> 1,
  );
}

/** `pokerEquity` keeps nothing between calls, so each repeat is a whole count. */
export function measurePokerOdds(): OddsSpeed {
  for (const [hole, flop] of DEALS) {
    const [exact, plain] = [pokerEquity(hole, flop), plainEquity(hole, flop)].map((counts) => JSON.stringify(counts));
    if (exact !== plain) throw new Error(`${hole} on ${flop}: counted ${exact}, but the plain loop gives ${plain}`);
  }
  const speeds = DEALS.map(([hole, flop]) => {
    const exactMs = medianMs(101, () => pokerEquity(hole, flop));
    const plainMs = medianMs(3, () => plainEquity(hole, flop));
    return { worst: `${hole} on ${flop}`, exactMs, plainMs, ratio: plainMs / exactMs };
  });
  return at(
    speeds.sort((a, b) => a.ratio - b.ratio),
    0,
  );
}
