// What the player has made of each day's puzzle.
import * as v from 'valibot';
import { times } from '../play/lists.ts';
import { between } from '../play/schemas.ts';
import type { Format } from '../storage/format.ts';

export const TURNS = 3;
/** One more fails the puzzle. */
export const SLIPS_FORGIVEN = 2;
/** Its name as a scenario, its URL option and its storage key. */
export const DAILY = 'daily';
const DAY_MS = 86_400_000;

const attempt = v.object({
  /** Each wrong move, by its name. `choice` counts cards and targets from 0. */
  slips: v.array(v.object({ choice: between(0, 2 * TURNS - 1), move: v.string() })),
  isSolved: v.boolean(),
});
export type Attempt = v.InferOutput<typeof attempt>;
export type Slip = Attempt['slips'][number];
/** By day. */
export type DailyRecord = Readonly<Record<string, Attempt>>;

export const DAILY_FORMAT: Format<DailyRecord> = {
  name: 'daily puzzles',
  version: 1,
  schema: v.record(v.pipe(v.string(), v.isoDate()), attempt),
};

export const UNTRIED: Attempt = { slips: [], isSolved: false };

/** Such as 2027-01-05. It is the same day everywhere, as for PokerRogue's daily run. */
export const dayOf = (now: number): string => new Date(now).toISOString().slice(0, 10);
export const daysSince1970 = (day: string): number => Date.parse(day) / DAY_MS;
export const dayAfter = (day: string): string => dayOf(Date.parse(day) + DAY_MS);
const dayBefore = (day: string): string => dayOf(Date.parse(day) - DAY_MS);

export const isFailed = ({ slips }: Attempt): boolean => slips.length > SLIPS_FORGIVEN;
export const isFinished = (tried: Attempt): boolean => tried.isSolved || isFailed(tried);

/** A finished attempt stands, and the same slip costs only once. */
export function withSlip(tried: Attempt, slip: Slip): Attempt {
  const isKnown = tried.slips.some(({ choice, move }) => choice === slip.choice && move === slip.move);
  return isFinished(tried) || isKnown ? tried : { ...tried, slips: [...tried.slips, slip] };
}

export const solved = (tried: Attempt): Attempt => (isFinished(tried) ? tried : { ...tried, isSolved: true });

/** Days solved in a row. A puzzle that is still open has not broken it yet. */
export function streakOn(record: DailyRecord, today: string): number {
  let streak = 0;
  let day = isFinished(record[today] ?? UNTRIED) ? today : dayBefore(today);
  for (; record[day]?.isSolved; day = dayBefore(day)) streak++;
  return streak;
}

export interface Totals {
  readonly played: number;
  readonly solved: number;
  readonly streak: number;
  readonly bestStreak: number;
}

/** A day counts as played from its first slip, even if it is then left. */
export function totalsOn(record: DailyRecord, today: string): Totals {
  const days = Object.keys(record);
  const solvedDays = days.filter((day) => record[day]?.isSolved);
  const lastOfStreaks = solvedDays.filter((day) => !record[dayAfter(day)]?.isSolved);
  return {
    played: days.length,
    solved: solvedDays.length,
    streak: streakOn(record, today),
    bestStreak: Math.max(0, ...lastOfStreaks.map((day) => streakOn(record, day))),
  };
}

export type TurnMark = 'clean' | 'slipped' | 'failed' | 'unreached';

/** `reached` is how many turns have been completed, in an attempt that is not finished. */
export function marksOf(tried: Attempt, reached: number = TURNS): TurnMark[] {
  const turns = tried.slips.map(({ choice }) => Math.floor(choice / 2));
  const failedAt = isFailed(tried) ? turns.at(-1) : undefined;
  return times(TURNS, (turn) => {
    if (turn === failedAt) return 'failed';
    if (turns.includes(turn)) return 'slipped';
    return turn < (failedAt ?? reached) ? 'clean' : 'unreached';
  });
}

const SQUARES: Readonly<Record<TurnMark, string>> = { clean: '🟩', slipped: '🟨', failed: '🟥', unreached: '⬛' };

/** It names no card and no target. */
export function resultText(record: DailyRecord, day: string): string {
  const streak = streakOn(record, day);
  const squares = marksOf(record[day] ?? UNTRIED).map((mark) => SQUARES[mark]);
  return `Chamber Deck daily ${day} ${squares.join('')}${streak > 1 ? ` ${streak} days running` : ''}`;
}
