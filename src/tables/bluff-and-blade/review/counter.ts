import { HABITS } from '../opponents/habits/habits.ts';
import { type BluffEvent, type BluffSetup, type Decision, HABIT_IDS } from '../rules/types.ts';
import type { Counter } from './review.ts';

/** For a finished match with these events. At each decision it knows only the turns before. */
export function counterIn({ opponent }: BluffSetup, events: readonly BluffEvent[]): Counter | undefined {
  const id = HABIT_IDS.find((each) => each === opponent);
  if (!id) return undefined;
  return (view) => {
    const begun = events.findIndex((event) => event.type === 'turnBegan' && event.turn === view.turn);
    return HABITS[id].counter(view, () => events.slice(0, begun + 1))[view.step as Decision] ?? [];
  };
}
