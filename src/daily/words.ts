import { at } from '../play/lists.ts';
import type { RatedMove } from '../tables/chamber-deck/solver/solver.ts';
import { nameOf, percent } from '../tables/chamber-deck/view/solved/words.ts';
import { RULE_SET_WORDS } from '../tables/chamber-deck/view/words.ts';
import type { Choice, Puzzle } from './puzzle.ts';
import { SLIPS_FORGIVEN, TURNS } from './record.ts';

export function titleOf({ day }: Puzzle): string {
  const date = new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return `Daily Puzzle, ${date}`;
}

export function briefingOf({ turns }: Puzzle): string {
  const { name, summary } = RULE_SET_WORDS[at(turns, 0).card.state.rules];
  const task = `Play the best card and choose the best target for ${TURNS} turns running, and you will win. Beware the obvious move.`;
  return `${task} You are forgiven ${SLIPS_FORGIVEN} slips.\n\n${name}: ${summary}`;
}

export function slipsLeft(left: number): string {
  return left === 0 ? 'No slips left' : `${left} ${left === 1 ? 'slip' : 'slips'} left`;
}

/** It gives the best move's worth, and not its name. */
export function slipText({ rated, view }: Choice, { move, winChance }: RatedMove): string {
  return `${nameOf(move, view)} would win ${percent(winChance)} of the time. Something here wins ${percent(at(rated, 0).winChance)}.`;
}

/** Such as "Wild Spin 64%, Cold Read 50%". */
export function worseMoves({ rated, view }: Choice): string {
  return rated
    .slice(1)
    .map(({ move, winChance }) => `${nameOf(move, view)} ${percent(winChance)}`)
    .join(', ');
}

export function trapText({ view }: Choice, { move, winChance }: RatedMove): string {
  return `The obvious line, ${nameOf(move, view)} and a shot at the dealer, wins only ${percent(winChance)}.`;
}

export function streakText(streak: number): string {
  if (streak === 0) return 'A new puzzle comes at midnight UTC.';
  return `Your streak is ${streak}. The next puzzle comes at midnight UTC.`;
}
