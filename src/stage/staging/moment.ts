import { type Easing, easeInOut, linear, type Tweens } from '../tweens.ts';

/** A time in a moment, the value then, and the easing that leads to it. */
type Key = readonly [ms: number, value: number, easing?: Easing];

/**
 * A stretch of animation with a timeline of its own, in milliseconds at normal speed. It follows the game's speed, and a
 * hurried pause takes it along. Until it is first played it stands at its end.
 */
export interface Moment {
  play(delay?: number): void;
  end(): void;
  isPlaying(): boolean;
  elapsed(): number;
  /** Goes from 0 to 1 between two times. */
  span(from: number, to: number, easing?: Easing): number;
  /** Passes through keys, which are in order of time. */
  track(...keys: readonly Key[]): number;
}

export function createMoment({ tween }: Tweens, ms: number): Moment {
  const time = tween(ms);

  function span(from: number, to: number, easing: Easing = easeInOut): number {
    const now = time.value();
    return now >= to ? 1 : now <= from ? 0 : easing((now - from) / (to - from));
  }

  return {
    span,
    play: (delay) => time.play(0, ms, { ms, delay, easing: linear }),
    end: () => time.play(ms, ms, { ms: 0 }),
    isPlaying: () => time.value() < ms,
    elapsed: time.value,
    track(...keys): number {
      let [since, value] = keys[0] ?? [0, 0];
      for (const [at, next, easing] of keys) {
        const progress = span(since, at, easing);
        if (progress < 1) return value + (next - value) * progress;
        [since, value] = [at, next];
      }
      return value;
    },
  };
}
