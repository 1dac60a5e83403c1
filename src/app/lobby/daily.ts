import { DAILY, DAILY_FORMAT, type DailyRecord, dayOf, isFailed, streakOn, UNTRIED } from '../../daily/tries.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { pageSlot } from '../../storage/page-slot.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Widget } from '../../ui/widget.ts';
import type { Tell } from '../state.ts';
import { banner } from './banner.ts';
import { DAILY_POSTER } from './posters.ts';

export interface DailyProgress {
  readonly record: DailyRecord;
  readonly today: string;
}

export function dailyProgress(localStore: LocalStore): DailyProgress {
  return { record: pageSlot(localStore, DAILY, DAILY_FORMAT).load() ?? {}, today: dayOf(Date.now()) };
}

export function dailyTile(
  shape: Shape,
  { record, today }: DailyProgress,
  tick: (isDone: boolean) => Widget,
  tell: Tell,
): Widget {
  const tried = record[today] ?? UNTRIED;
  const streak = streakOn(record, today);
  const standing = tried.isSolved ? 'Solved today' : isFailed(tried) ? 'Missed today' : 'Three perfect turns to find';
  return banner(shape, {
    art: DAILY_POSTER,
    title: 'Daily Puzzle',
    note: streak > 0 ? `${standing} · Streak ${streak}` : standing,
    mark: { widget: tick(tried.isSolved), label: '' },
    onPress: () => tell({ type: 'playScenario', id: DAILY }),
  });
}
