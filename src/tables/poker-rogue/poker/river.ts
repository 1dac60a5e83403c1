import { combinations } from '../../../play/lists.ts';
import { type Card, DECK } from './cards.ts';
import type { Equity } from './equity.ts';
import { score } from './evaluator.ts';

/** Wins, ties and losses over every opposing hand, once the whole board shows. */
export function countOnRiver(hole: readonly Card[], board: readonly Card[], discards: readonly Card[]): Equity {
  const seen = [...hole, ...board, ...discards];
  const mine = score([...hole, ...board]);
  const total: Equity = { win: 0, tie: 0, lose: 0 };
  for (const rival of combinations(
    DECK.filter((card) => !seen.includes(card)),
    2,
  )) {
    const theirs = score([...rival, ...board]);
    total[mine === theirs ? 'tie' : mine > theirs ? 'win' : 'lose']++;
  }
  return total;
}
