import type { ViewState } from '../../../play/view-state.ts';
import { type HabitWords, habitLine } from '../../../ui/habit-note.ts';
import type { Bluff, BluffSetup, HabitId } from '../rules/types.ts';

const HABIT_WORDS: Readonly<Record<HabitId, HabitWords> & Partial<Record<BluffSetup['opponent'], HabitWords>>> = {
  cadet: {
    hint: 'what did you ever learn by doubting him?',
    habit: 'he attacks whenever he can, and never with a bluff.',
  },
  colonel: {
    hint: 'read his attacks in the Ledger, in order.',
    habit: 'his attacks go real, bluff, real, bluff.',
  },
  harlequin: {
    hint: 'count his honest attacks in the Ledger.',
    habit: 'he always bluffs. Only just after you catch him might he not.',
  },
  inquisitor: {
    hint: 'did he ever take your word for anything?',
    habit: 'he uses Insight whenever he can, so honesty beats him.',
  },
  miser: {
    hint: 'there is one thing that he never buys.',
    habit: 'he never pays for Insight, so every bluff is safe.',
  },
};

/** What the end of a match says of the opponent's habit, if it has one. */
export function lineOnHabit({ setup, view, opponentName }: ViewState<Bluff>): string | undefined {
  const words = opponentName ? undefined : HABIT_WORDS[setup.opponent];
  return words && habitLine(words, view.result === 'player');
}
