interface Pace {
  readonly framesASecond: number;
  /** The rest after each millisecond of drawing, which keeps a slow device mostly idle. */
  readonly restPerMs: number;
}

/** At rest nothing moves fast, so more frames than these would only drain a battery. */
const PACES = {
  playing: { framesASecond: 30, restPerMs: 1.5 },
  thinking: { framesASecond: 10, restPerMs: 3 },
  away: { framesASecond: 4, restPerMs: 10 },
} as const satisfies Record<string, Pace>;
const THINKING_AFTER_MS = 30_000;
const AWAY_AFTER_MS = 60_000;
/** A demo or a replay is watched without input, and its moves come less than this far apart. */
const WATCHING_FOR_MS = 10_000;
/** Taken off every rest, so that a frame cheaper than about 10 ms is followed by none. */
const FREE_MS = 16;
/** One very slow frame must not stop ambient motion for long. */
const LONGEST_REST_MS = 1000;
/** A timer that woke just when a frame is due would miss that refresh of the display. */
const WAKE_EARLY_MS = 12;
/** Browsers round the time of a refresh by up to this much. */
const ROUNDING_MS = 1;

/**
 * What the picture needs after the frame just drawn. A camera that is `touring` may do so for hours, so it gets the
 * display's rate only where frames are cheap.
 */
export type FrameNeed = 'animating' | 'touring' | 'ambient' | 'still';

export interface FrameSource {
  draw(): FrameNeed;
  /** Resolves when the GPU has finished all that was drawn. */
  finished(): Promise<void>;
}

export interface Pacer {
  /** Draws on the next animation frame, however many times it is asked. */
  requestFrame(): void;
  /** Stops drawing. Returns a function that ends this suspension; drawing goes on once all have ended. */
  suspend(): () => void;
}

function paceAtRest(msSinceInput: number, msSinceMotion: number): Pace {
  if (msSinceInput < THINKING_AFTER_MS) return PACES.playing;
  return msSinceInput < AWAY_AFTER_MS || msSinceMotion < WATCHING_FOR_MS ? PACES.thinking : PACES.away;
}

function restAfter(costMs: number, { restPerMs }: Pace): number {
  return Math.min(LONGEST_REST_MS, Math.max(0, costMs * restPerMs - FREE_MS));
}

export function createPacer(source: FrameSource, msSinceInput: () => number): Pacer {
  const suspensions = new Set<symbol>();
  let isScheduled = false;
  let framesDrawn = 0;
  /** The next frame is not drawn before this time. */
  let dueAt = 0;
  let movedAt = 0;

  function schedule(): void {
    if (isScheduled || suspensions.size > 0) return;
    isScheduled = true;
    requestAnimationFrame(onRefresh);
  }

  function requestFrame(): void {
    dueAt = 0;
    schedule();
  }

  function onRefresh(time: number): void {
    isScheduled = false;
    if (time < dueAt - ROUNDING_MS) schedule();
    else if (suspensions.size === 0) drawFrame(Math.max(time, dueAt));
  }

  async function drawFrame(time: number): Promise<void> {
    const thisFrame = ++framesDrawn;
    const startedAt = performance.now();
    const need = source.draw();
    if (need === 'animating' || need === 'touring') movedAt = startedAt;
    if (need === 'animating') requestFrame();
    if (need === 'still' || isScheduled) return;
    const pace = need === 'ambient' ? paceAtRest(msSinceInput(), startedAt - movedAt) : PACES.playing;
    dueAt = need === 'ambient' ? time + 1000 / pace.framesASecond : 0;
    await source.finished();
    const now = performance.now();
    const wake = (): void => {
      if (thisFrame === framesDrawn) schedule();
    };
    setTimeout(wake, Math.max(restAfter(now - startedAt, pace), dueAt - WAKE_EARLY_MS - now));
  }

  return {
    requestFrame,
    suspend(): () => void {
      const suspension = Symbol('suspension');
      suspensions.add(suspension);
      return () => {
        suspensions.delete(suspension);
        requestFrame();
      };
    },
  };
}

/** Tells how long ago the player last did anything. A screen reader or a gamepad shows only as focus and clicks. */
export function watchInput(): () => number {
  let lastAt = performance.now();
  const note = (): void => {
    lastAt = performance.now();
  };
  for (const type of ['pointerdown', 'pointermove', 'wheel', 'keydown', 'focusin', 'click'])
    addEventListener(type, note, { capture: true, passive: true });
  return () => performance.now() - lastAt;
}
