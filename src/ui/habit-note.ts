import { centred } from './kit.ts';
import { COLOR, TYPE } from './theme.ts';
import { text, type Widget } from './widget.ts';

export interface HabitWords {
  /** Points at the habit without stating it. */
  readonly hint: string;
  readonly habit: string;
}

/** Only a win is told the habit, so that finding it stays the player's own work. */
export function habitLine({ hint, habit }: HabitWords, hasWon: boolean): string {
  return hasWon ? `The habit: ${habit}` : `A hint: ${hint}`;
}

/** For the end of a match. */
export function habitNote(line: string): Widget {
  return text(line, centred({ ...TYPE.detail, color: COLOR.gold }));
}
