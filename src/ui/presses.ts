import type { Placed } from './layout.ts';
import { isUsable, type Targets } from './targets.ts';
import { TIMING } from './theme.ts';

/** CSS pixels: how near a tap must land to be half of a double tap, or part of a run. */
const NEAR = { doubleTap: 16, run: 40 };
/** A run ends with a silence of `gaps` times its longest recent gap, within these milliseconds. */
const SILENCE = { gaps: 1.75, least: 1000, most: 1500 };
/** Enough for two thumbs that take turns, or one that wanders. */
const PRESSES_KEPT = 6;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A tap, a click, Enter or Space, or a gamepad's A. Times are the events' own, since a slow device handles them late. */
export interface Press {
  readonly start: number;
  readonly end: number;
  /** In CSS pixels. A key has none: it lands on whatever has focus. */
  readonly point?: Point;
  readonly control?: Placed;
  /** Whether it lies outside any dialog, and so would close one. */
  readonly isOutside?: boolean;
}

/**
 * Decides what a press does, whatever its device. A player who taps again and again to hurry a pause (a run) must not
 * make a move by accident. So these activate and close nothing: any press in such a run, the second half of a double
 * tap, a long press, and a repeated press that finds a control with `needsFreshPress` in the first one's place.
 */
export interface Presses {
  /** False if it found nothing to press, close or hurry. */
  take(press: Press): boolean;
  /** Notes a tap that something else has used, so that the other half of a double tap is still known as that. */
  note(press: Press): void;
  /** The player has moved to a control on purpose, so the next press counts. */
  endRun(): void;
}

interface TimedPress {
  readonly point?: Point;
  /** Since the press before it. */
  readonly gap: number;
  readonly start: number;
  end: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function isSamePlace({ point: a }: TimedPress, { point: b }: Press): boolean {
  return a && b ? distance(a, b) < NEAR.run : a === b;
}

function timed({ point, start, end }: Press, gap = 0): TimedPress {
  const timedPress = { point, gap, start, end };
  // A slow device shows nothing of a press until its next frame, so silence counts from there.
  requestAnimationFrame(() => {
    timedPress.end = Math.max(end, performance.now());
  });
  return timedPress;
}

export function createPresses(targets: Targets): Presses {
  let run: TimedPress[] = [];
  let lastTap: TimedPress | undefined;

  function silenceNeeded(): number {
    const longestGap = Math.max(0, ...run.map(({ gap }) => gap));
    // After one press the rhythm is not known, and may be slow.
    if (run.length === 1) return (SILENCE.least + SILENCE.most) / 2;
    return Math.min(SILENCE.most, Math.max(SILENCE.least, longestGap * SILENCE.gaps));
  }

  const silenceBefore = ({ start }: Press): number => start - (run.at(-1)?.end ?? Number.NEGATIVE_INFINITY);

  function continuesRun(press: Press): boolean {
    return silenceBefore(press) < silenceNeeded() && run.some((earlier) => isSamePlace(earlier, press));
  }

  /** The last press is being repeated, by someone who has not seen that it worked. */
  function isForEarlierControl(press: Press, { id, widget }: Placed): boolean {
    if (!widget.control?.needsFreshPress || !lastTap || targets.offeredAt(id) < lastTap.start) return false;
    return press.start - lastTap.end < SILENCE.least && isSamePlace(lastTap, press);
  }

  function isSecondTap({ start, point }: Press): boolean {
    if (!point || !lastTap?.point) return false;
    return start - lastTap.end < TIMING.doubleTap && distance(point, lastTap.point) < NEAR.doubleTap;
  }

  function addToRun(press: Press): void {
    const gap = silenceBefore(press);
    run = gap < SILENCE.most ? [...run, timed(press, gap)].slice(-PRESSES_KEPT) : [timed(press)];
  }

  function note(press: Press): void {
    run = [];
    lastTap = timed(press);
  }

  return {
    note,
    endRun(): void {
      run = [];
      if (!lastTap?.point) lastTap = undefined;
    },
    take(press: Press): boolean {
      const usable = press.control && isUsable(press.control) ? press.control : undefined;
      const isRepeat = isSecondTap(press);
      const isHold = press.end - press.start >= TIMING.longPress;
      // A press that began before its target was there was made during the pause, and handled after it.
      const isEarly = press.start < targets.offeredAt(usable?.id) || (!!usable && isForEarlierControl(press, usable));
      const isHurrying = continuesRun(press) || (!isRepeat && isEarly);
      const isMeant = !isRepeat && !isHold && !isHurrying;
      if (isMeant && (usable || (press.isOutside && targets.dismiss()))) {
        if (usable) targets.press(usable.id);
        note(press);
        return true;
      }
      const isReading = isHold && !!press.control;
      const hasHurried = !usable && !isReading && targets.hurry();
      if (hasHurried || isHurrying) addToRun(press);
      if (usable && isHurrying && !isHold) targets.refuse(usable.id, silenceNeeded());
      return hasHurried || isRepeat || isHold || !!usable;
    },
  };
}
