import { at } from '../play/lists.ts';
import { SLOTS } from '../tables/chamber-deck/rules/drum.ts';
import { RULE_SETS } from '../tables/chamber-deck/rules/rule-sets.ts';
import type { RatedMove } from '../tables/chamber-deck/solver/solver.ts';
import { nameOf, percent } from '../tables/chamber-deck/view/solved/words.ts';
import { HIGHER_STAKES } from '../tables/chamber-deck/view/words.ts';
import type { Choice, Puzzle } from './puzzle.ts';
import { dayAfter, SLIPS_FORGIVEN, TURNS } from './tries.ts';

export function titleOf({ day }: Puzzle): string {
  const date = new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return `Daily Puzzle, ${date}`;
}

/** It stands alone, since a shared result brings people who have never played. */
export function briefingOf({ turns }: Puzzle): string {
  const { liveRounds } = RULE_SETS[at(turns, 0).card.state.rules];
  const drum = `${liveRounds} of the ${SLOTS} chambers are live. Red is live, struck out is blank, and dark is unknown.`;
  const task = `Win in ${TURNS} turns. Each turn, find the card and the target that give you the best chance. Beware the obvious move.`;
  const slips = `A wrong move is taken back, and ${SLIPS_FORGIVEN} such slips are forgiven.`;
  return `${task} ${slips}\n\n${drum} ${HIGHER_STAKES}`;
}

export function slipsLeft(left: number): string {
  return left === 0 ? 'No slips left' : `${left} ${left === 1 ? 'slip' : 'slips'} left`;
}

/** It gives the best move's worth, and not its name. */
export function slipText({ rated, view }: Choice, { move, winChance }: RatedMove): string {
  const better = move.type === 'shoot' ? 'The other target' : 'Another card';
  return `${nameOf(move, view)} would win ${percent(winChance)} of the time. ${better} wins ${percent(at(rated, 0).winChance)}.`;
}

/** Such as "Wild Spin 64%, Cold Read 50%". */
export function worseMoves({ rated, view }: Choice): string {
  return rated
    .slice(1)
    .map(({ move, winChance }) => `${nameOf(move, view)} ${percent(winChance)}`)
    .join(', ');
}

export function trapText({ view }: Choice, { move, winChance }: RatedMove): string {
  return `The trap: going straight for the dealer with ${nameOf(move, view)} wins only ${percent(winChance)}.`;
}

export function nextPuzzleText(day: string, now: number): string {
  const minutes = Math.ceil((Date.parse(dayAfter(day)) - now) / 60_000);
  if (minutes <= 0) return 'A new puzzle waits in the lobby';
  const wait = new Intl.RelativeTimeFormat('en');
  return `Next puzzle ${minutes < 60 ? wait.format(minutes, 'minute') : wait.format(Math.round(minutes / 60), 'hour')}`;
}
