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

export function createSchedule({ tween }: Tweens): Schedule {
  const waiting = new Set<{ ms: number; elapsed: Tween; action: (isLate: boolean) => void }>();
  return {
    after(ms, action): void {
      const elapsed = tween(0);
      elapsed.to(ms + GRACE_MS, { ms: ms + GRACE_MS, easing: linear });
      waiting.add({ ms, elapsed, action });
    },
    runDue(): void {
      const due = [...waiting].filter(({ ms, elapsed }) => elapsed.value() >= ms);
      const overdue = ({ ms, elapsed }: (typeof due)[number]): number => elapsed.value() - ms;
      for (const entry of due.sort((a, b) => overdue(b) - overdue(a)))
        if (waiting.delete(entry)) entry.action(entry.elapsed.value() === entry.elapsed.target());
    },
    reset: () => waiting.clear(),
  };
}
