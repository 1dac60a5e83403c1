import { type Card, DECK } from './cards.ts';
import type { Equity } from './equity.ts';
import { score } from './evaluator.ts';

/** Wins, ties and losses over every opposing hand, once the whole board shows. */
export function countOnRiver(hole: readonly Card[], board: readonly Card[], discards: readonly Card[]): Equity {
  const seen = [...hole, ...board, ...discards];
  const mine = score([...hole, ...board]);
  const total: Equity = { win: 0, tie: 0, lose: 0 };
  const unseen = DECK.filter((card) => !seen.includes(card));
  for (const [index, first] of unseen.entries()) {
    for (const second of unseen.slice(index + 1)) {
      const theirs = score([first, second, ...board]);
      total[mine === theirs ? 'tie' : mine > theirs ? 'win' : 'lose']++;
    }
  }
  return total;
}
