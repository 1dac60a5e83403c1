// Keeps delayed sounds on the game's clock, so that they stay with the motion when it is held or hurried.
// The clock's own timers would not do, since a tap would then hurry to the next sound instead of the next pause.
import type { Clock } from '../play/clock.ts';
import type { Cue } from './sound.ts';

export interface CueQueue {
  add(cue: Cue): void;
  /** The clock has jumped. What it jumped over is dropped. */
  catchUp(): void;
  clear(): void;
}

/** A cue is handed over this early, with what is left of its delay, so that a slow frame cannot make it late. */
const LEAD_MS = 100;
/** A sound that was timed to the end of a pause survives a jump to that end. */
const GRACE_MS = 30;

/** `play` is given delays in real milliseconds. */
export function createCueQueue(clock: Clock, play: (cue: Cue) => void): CueQueue {
  let waiting: { readonly cue: Cue; readonly due: number }[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wakeForNext(): void {
    clearTimeout(timer);
    const wait = Math.min(...waiting.map(({ due }) => due)) - clock.now() - LEAD_MS;
    if (waiting.length > 0) timer = setTimeout(release, Math.max(wait, LEAD_MS / 2));
  }

  function release(): void {
    const now = clock.now();
    const near = waiting.filter(({ due }) => due - now <= LEAD_MS);
    waiting = waiting.filter((entry) => !near.includes(entry));
    for (const { cue, due } of near) play({ ...cue, delay: Math.max(0, due - now) });
    wakeForNext();
  }

  return {
    add(cue: Cue): void {
      const delay = clock.stretch(cue.delay ?? 0);
      if (delay > LEAD_MS) {
        waiting.push({ cue, due: clock.now() + delay });
        wakeForNext();
      } else play({ ...cue, delay });
    },
    catchUp(): void {
      waiting = waiting.filter(({ due }) => due >= clock.now() - GRACE_MS);
      release();
    },
    clear(): void {
      waiting = [];
    },
  };
}
