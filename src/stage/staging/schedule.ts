import { linear, type Tween, type Tweens } from '../tweens.ts';

/** Later than this, an action's moment has passed unseen. */
const GRACE_MS = 300;

/** Does things partway through a pause. A timer on the game's clock would itself be a pause, which a tap must hurry. */
export interface Schedule {
  /**
   * Runs `action` in the first frame drawn after `ms` at normal speed, unless another game has opened. It `isLate` if
   * that moment was hurried or skipped: what lasts should still be done then, but not a sound or a flash.
   */
  after(ms: number, action: (isLate: boolean) => void): void;
  runDue(): void;
  reset(): void;
}

export function createSchedule({ tween, clock: { now, stretch } }: Tweens): Schedule {
  const waiting = new Set<{ due: number; ms: number; elapsed: Tween; action: (isLate: boolean) => void }>();
  return {
    after(ms, action): void {
      const elapsed = tween(0);
      elapsed.to(ms + GRACE_MS, { ms: ms + GRACE_MS, easing: linear });
      waiting.add({ due: now() + stretch(ms), ms, elapsed, action });
    },
    runDue(): void {
      const due = [...waiting].filter(({ ms, elapsed }) => elapsed.value() >= ms);
      for (const entry of due.sort((a, b) => a.due - b.due || a.ms - b.ms))
        if (waiting.delete(entry)) entry.action(entry.elapsed.value() === entry.elapsed.target());
    },
    reset: () => waiting.clear(),
  };
}
