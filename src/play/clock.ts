export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const STRETCH: Record<Speed, number> = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/** Game time. Every pause and animation runs on it, so speed, hurrying and holding reach them all at once. */
export interface Clock {
  now(): number;
  /** How long something that lasts `ms` at normal speed lasts at the current one. */
  stretch(ms: number): number;
  /** Returns a function that cancels it. */
  after(ms: number, callback: () => void): () => void;
  setSpeed(speed: Speed): void;
  /** Jumps to the end of the next pause, even while held. False if nothing was waiting. */
  hurry(): boolean;
  /** Stops time until every hold has been released. Returns a function that releases this one. */
  hold(): () => void;
  isHeld(): boolean;
}

interface Timer {
  readonly due: number;
  readonly callback: () => void;
}

export function createClock(initialSpeed: Speed = 'normal'): Clock {
  const timers = new Set<Timer>();
  const holds = new Set<symbol>();
  let speed = initialSpeed;
  let banked = 0;
  let runningSince = performance.now();
  let wakeUp: ReturnType<typeof setTimeout> | undefined;
  /** Time has stood still since the wake-up was set, so it will come too soon. */
  let isEarly = false;

  const isHeld = (): boolean => holds.size > 0;
  const now = (): number => banked + (isHeld() ? 0 : performance.now() - runningSince);
  const stretch = (ms: number): number => ms * STRETCH[speed];
  const nextTimer = (): Timer | undefined => [...timers].sort((a, b) => a.due - b.due)[0];

  function setTime(time: number): void {
    banked = time;
    runningSince = performance.now();
  }

  function schedule(): void {
    clearTimeout(wakeUp);
    const next = nextTimer();
    isEarly = false;
    wakeUp =
      next && !isHeld() ? setTimeout(() => (isEarly ? schedule() : hurry()), Math.round(next.due - now())) : undefined;
  }

  function hurry(): boolean {
    const next = nextTimer();
    if (!next) return false;
    setTime(Math.max(now(), next.due));
    timers.delete(next);
    schedule();
    next.callback();
    return true;
  }

  return {
    now,
    stretch,
    hurry,
    isHeld,
    setSpeed(next: Speed): void {
      speed = next;
    },
    after(ms: number, callback: () => void): () => void {
      const timer = { due: now() + stretch(ms), callback };
      timers.add(timer);
      schedule();
      return () => {
        timers.delete(timer);
        schedule();
      };
    },
    hold(): () => void {
      const hold = Symbol('hold');
      setTime(now());
      holds.add(hold);
      // The timeout is not reset. That would restart one that had been lost, and so hide a stuck turn from whoever
      // paused the game to inspect it.
      isEarly = true;
      return () => {
        setTime(now());
        holds.delete(hold);
        if (wakeUp === undefined) schedule();
      };
    },
  };
}
