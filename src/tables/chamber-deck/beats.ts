import type { Side } from '../../play/rules.ts';
import type { ChamberView, EventOf } from './rules/types.ts';

// Milliseconds at normal speed. Each follows from what both sides have seen, so no pause gives a secret away.

export const BEATS = { thinking: 450, showingCard: 900, reloading: 500 } as const;

/** What came of a shot. */
export type Outcome = 'click' | 'blocked' | 'wager' | 'bang';

/** How long the drum stays raised after a shot, and how long the table waits. */
export const AFTERMATHS: Readonly<Record<Outcome, { readonly raised: number; readonly ms: number }>> = {
  click: { raised: 400, ms: 700 },
  blocked: { raised: 700, ms: 1100 },
  wager: { raised: 550, ms: 1100 },
  bang: { raised: 950, ms: 1600 },
};
const HELD_BREATH = { usual: 1350, lastHeart: 1750 };
export const LAST_SHOT_MS = 2300;

type Sides = Pick<ChamberView, 'sides'>;

export function outcomeOf({ live, effect }: EventOf<'fired'>): Outcome {
  if (effect === 'hit') return live ? 'bang' : 'wager';
  return effect === 'none' ? 'click' : 'blocked';
}

export function heldBreathMs({ sides }: Sides, target: Side): number {
  return HELD_BREATH[sides[target].health === 1 ? 'lastHeart' : 'usual'];
}

/** `sides` are as the shot left them. */
export function aftermathMs({ sides }: Sides, shot: EventOf<'fired'>): number {
  return sides[shot.target].health === 0 ? LAST_SHOT_MS : AFTERMATHS[outcomeOf(shot)].ms;
}
