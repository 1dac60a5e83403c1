import type { Clue, Fact } from '../../review/clues.ts';
import { chanceOf, type Decision, RARE, type Turn } from '../../review/review.ts';
import { CARDS } from '../../rules/cards.ts';
import type { ActionId, BluffView } from '../../rules/types.ts';
import { CARD_FACES } from '../card-faces.ts';
import { counted, listed } from '../words.ts';

export function nameOfAction(action: ActionId, { step }: BluffView): string {
  if (action === 'insight') return 'Insight Button';
  if (action === 'skip') return step === 'challenge' ? 'No Challenge' : 'Skip';
  return CARD_FACES[action].name;
}

const FREQUENCIES: readonly (readonly [chance: number, words: string])[] = [
  [0.95, 'nearly always'],
  [0.8, '4 times in 5'],
  [2 / 3, '2 times in 3'],
  [0.5, 'half the time'],
  [1 / 3, '1 time in 3'],
  [0.25, '1 time in 4'],
  [1 / 6, '1 time in 6'],
  [RARE, '1 time in 10'],
];

export function howOften(chance: number): string {
  if (chance === 1) return 'every time';
  if (chance < RARE) return 'rarely';
  const [nearest] = FREQUENCIES.toSorted(([a], [b]) => Math.abs(a - chance) - Math.abs(b - chance));
  return nearest?.[1] ?? '';
}

export function mixText({ view, made, mix }: Decision): string {
  if (mix.length === 0) return 'No ordinary match reaches this position, so the Master has no advice.';
  const plays = mix.map(({ action, chance }) => `${nameOfAction(action, view)} ${howOften(chance)}`);
  if (chanceOf(mix, made) === 0 && mix.length > 1) plays.push(`never ${nameOfAction(made, view)}`);
  return `The Master, in your place: ${plays.join(', ')}.`;
}

const PROOFS: Readonly<Record<Fact, (most: number) => string>> = {
  'attack-is-bluff': () => `a real Attack costs ${CARDS.attack.cost}. It had to be a bluff`,
  'defend-is-bluff': () => `a real Defend costs ${CARDS.defend.cost}. It had to be a bluff`,
  'cannot-challenge': () => 'so could not afford the Insight button. A Bluff Defend was as good as a real one',
  'cannot-reflect': (most) =>
    most === 0
      ? 'so could afford no Insight at all. A Bluff Attack was as good as a real one'
      : 'so could not afford the Insight Card. A Bluff Attack could not be turned back',
};

function clueText({ fact, most }: Clue): string {
  const held = most === 0 ? 'no Will' : `at most ${most} Will`;
  const proof = PROOFS[fact](most);
  return fact === 'attack-is-bluff' || fact === 'defend-is-bluff'
    ? `They had ${held} for that card, and ${proof}.`
    : `They had ${held} left, ${proof}.`;
}

/** What the player could have known, from their own Will and the other side's Will list. */
export function knownText({ view, clue, grade }: Decision): string {
  const own = `You had ${view.will} Will.`;
  if (clue) return `${grade === 'missed' ? 'You could have known.' : own} ${clueText(clue)}`;
  const { card, revealed, openingWills, possibleWills } = view.sides.opponent;
  if (!card) return `${own} They had ${listed(possibleWills)}.`;
  if (revealed) return `${own} You had seen their ${CARDS[card].bluff ? '' : 'real '}${CARDS[card].name}.`;
  return `${own} They began the turn with ${listed(openingWills)}, so their ${CARDS[card].name} could be real or a bluff.`;
}

export function summaryOf(turns: readonly Turn[]): string {
  const grades = turns.flatMap(({ decisions }) => decisions.map(({ grade }) => grade));
  const count = (...wanted: string[]): number => grades.filter((grade) => wanted.includes(grade)).length;
  const missed = count('missed') > 0 ? `, and you missed ${counted(count('missed'), 'clue')}` : '';
  const shared = `${count('read', 'usual')} of ${counted(grades.length, 'choice')}`;
  return `Above, your lead in hearts. You played as the Master often does in ${shared}${missed}. Good play mixes its moves, so there is seldom one right move.`;
}
