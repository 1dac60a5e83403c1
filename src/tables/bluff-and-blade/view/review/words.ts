import { type Clue, type Fact, isFatal } from '../../review/clues.ts';
import type { Decision, Grade, Turn } from '../../review/review.ts';
import { CARDS, faceOf, lookalikes } from '../../rules/cards.ts';
import type { ActionId, BluffView, TurnReview } from '../../rules/types.ts';
import { CARD_FACES } from '../card-faces.ts';
import { counted, listed } from '../words.ts';

export function nameOfAction(action: ActionId, { step }: BluffView): string {
  if (action === 'insight') return 'Insight Button';
  if (action === 'skip') return step === 'challenge' ? 'No Challenge' : 'Skip';
  return CARD_FACES[action].name;
}

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function mixHeading({ mix, grade }: Decision): string {
  if (mix.length === 0) return 'No ordinary match reaches this position, so the Master has no advice.';
  if (grade === 'punished') return 'This was right against their habit. The Master, who looks for none, would play:';
  return mix.length === 1 ? 'The Master’s choice here:' : 'The Master varies its choice here:';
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
  return `${own} They began the turn with ${listed(openingWills)}, so you could not be sure of their ${CARDS[card].name}.`;
}

/** For a defence that could only lose the match, where the master's could have saved it. */
export function fatalText({ view, made, mix }: Decision): string | false {
  const wasAvoidable = isFatal(view, made) && mix.some(({ action }) => !isFatal(view, action));
  return wasAvoidable && `With ${counted(view.sides.player.health, 'heart')} left, this was sure to lose the match.`;
}

/** What their card was, if the match never showed it. */
export function truthText({ sides: { opponent } }: TurnReview): string | undefined {
  const { card, revealed } = opponent;
  if (!card || revealed || lookalikes(card).length === 1) return undefined;
  return `In truth, their ${CARDS[faceOf(card)].name} was ${CARDS[card].bluff ? 'a bluff' : 'real'}.`;
}

const MOST_TURNS_NAMED = 4;

function clueSummary(turns: readonly Turn[]): string {
  const turnsWith = (wanted: Grade): number[] =>
    turns.filter(({ decisions }) => decisions.some(({ grade }) => grade === wanted)).map(({ played }) => played.turn);
  const named = (numbers: readonly number[]): string =>
    numbers.length > MOST_TURNS_NAMED
      ? counted(numbers.length, 'turn')
      : `turn${numbers.length > 1 ? 's' : ''} ${listed(numbers, 'and')}`;
  const [missed, read] = [turnsWith('missed'), turnsWith('read')];
  if (missed.length > 0) return `You could have known on ${named(missed)}, by counting their Will.`;
  return read.length > 0 ? `You read their Will well on ${named(read)}.` : 'You missed no clue in their Will.';
}

export function summaryOf(turns: readonly Turn[]): string {
  const grades = turns.flatMap(({ decisions }) => decisions.map(({ grade }) => grade));
  const count = (...wanted: Grade[]): number => grades.filter((grade) => wanted.includes(grade)).length;
  const punished = count('punished') > 0 ? `, and ${count('punished')} of those punished their habit` : '';
  const sound = `Good choices: ${count('punished', 'read', 'usual')} of ${grades.length}${punished}.`;
  return `The line is your lead in hearts, with a dot for each turn. ${clueSummary(turns)} ${sound}`;
}
