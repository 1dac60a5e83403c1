import type { ViewState } from '../../../play/view-state.ts';
import { type HabitWords, habitLine, habitNote } from '../../../ui/habit-note.ts';
import type { Widget } from '../../../ui/widget.ts';
import type { Chamber, HabitId } from '../rules/types.ts';

const HABIT_WORDS: Readonly<Record<HabitId, HabitWords>> = {
  abbess: {
    hint: 'one of your cards troubles her conscience.',
    habit: 'end your turn on Read Tell, and she turns the drum on herself.',
  },
  showman: {
    hint: 'he loves a narrow escape, and hates a safety net.',
    habit: 'miss him without Steel Nerve, and he faces the drum.',
  },
  magistrate: {
    hint: 'he follows precedent. Set a painful one.',
    habit: 'end your turn with the drum on yourself, and he does the same.',
  },
};

export function noteOnHabit({ setup, view }: ViewState<Chamber>): Widget {
  return habitNote(habitLine(HABIT_WORDS[setup.opponent as HabitId], view.winner === 'player'));
}
