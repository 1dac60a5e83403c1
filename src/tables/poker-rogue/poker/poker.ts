import { type Card, parseCards, repeatedCard } from './cards.ts';
import { countEquity, type Equity } from './equity.ts';
import { score } from './evaluator.ts';

function requireOneDeck(cards: readonly Card[]): void {
  const repeated = repeatedCard(cards);
  if (repeated) throw new Error(`${repeated} appears twice, and a deck holds one.`);
}

/** Who wins with the best five of seven. Cards are written as 'AsKd7h'. */
export function pokerShowdown(board: string, a: string, b: string): 'a' | 'b' | 'tie' {
  const shared = parseCards(board, 'The board', [5]);
  const [first, second] = [parseCards(a, 'Hand a', [2]), parseCards(b, 'Hand b', [2])];
  requireOneDeck([...shared, ...first, ...second]);
  const lead = score([...shared, ...first]) - score([...shared, ...second]);
  if (lead === 0) return 'tie';
  return lead > 0 ? 'a' : 'b';
}

/** Exact counts of cases against any hand, on a flop or a turn. */
export function pokerEquity(hole: string, board: string): Equity {
  const [held, shared] = [parseCards(hole, 'The hole', [2]), parseCards(board, 'The board', [3, 4])];
  requireOneDeck([...held, ...shared]);
  return countEquity(held, shared);
}
