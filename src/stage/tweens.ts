import type { Clock } from '../play/clock.ts';

export type Easing = (progress: number) => number;

export const linear: Easing = (t) => t;
export const easeOut: Easing = (t) => 1 - (1 - t) ** 3;
export const easeInOut: Easing = (t) => t * t * (3 - 2 * t);
/** Overshoots a little and settles, like a ratchet. */
export const snap: Easing = (t) => 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2;

interface Timing {
  readonly ms: number;
  readonly delay?: number;
  readonly easing?: Easing;
}

/** An animated number. Its value is worked out from the clock when read, so it arrives even if no frame is drawn. */
export interface Tween {
  value(): number;
  target(): number;
  /** Heads for `target` from wherever it is, unless it is heading there already. */
  to(target: number, timing: Timing): void;
  /** Jumps to `from`, then heads for `target`. */
  play(from: number, target: number, timing: Timing): void;
}

export interface Tweens {
  readonly clock: Pick<Clock, 'now' | 'stretch'>;
  tween(initial: number): Tween;
  isMoving(): boolean;
  /** Every tween under way arrives at once. */
  finish(): void;
}

export function createTweens(clock: Clock): Tweens {
  let lastEnd = 0;
  let generation = 0;

  function tween(initial: number): Tween {
    let run = { from: initial, target: initial, start: 0, end: 0, easing: linear, generation };

    function value(): number {
      const now = clock.now();
      if (run.generation < generation || now >= run.end) return run.target;
      const progress = now <= run.start ? 0 : (now - run.start) / (run.end - run.start);
      return run.from + (run.target - run.from) * run.easing(progress);
    }

    function play(from: number, target: number, { ms, delay = 0, easing = easeOut }: Timing): void {
      const start = clock.now() + clock.stretch(delay);
      run = { from, target, start, end: start + clock.stretch(ms), easing, generation };
      lastEnd = Math.max(lastEnd, run.end);
    }

    return {
      value,
      play,
      target: () => run.target,
      to(target: number, timing: Timing): void {
        if (target !== run.target) play(value(), target, timing);
      },
    };
  }

  return {
    clock,
    tween,
    isMoving: () => !clock.isHeld() && clock.now() < lastEnd,
    finish(): void {
      generation++;
      lastEnd = 0;
    },
  };
}
