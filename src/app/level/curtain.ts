import type { System } from '../system.ts';

const FADE_MS = { out: 250, back: 450 };
/** However long a download takes, the player is not left in the dark. */
const LONGEST_MS = 4000;

type Reason = 'table' | 'room';

/** Fades the whole picture, which stays dark for as long as any reason holds. */
export interface Curtain {
  /** Resolves in the dark. */
  close(reason: Reason): Promise<void>;
  open(reason: Reason): void;
}

/** The browser fades the canvas, so that it costs no frame and goes on while a table or a room is being built. */
export function createCurtain({ stage, clock, pageClock }: Pick<System, 'stage' | 'clock' | 'pageClock'>): Curtain {
  const held = new Map<Reason, () => void>();
  let dark: Promise<void> | undefined;

  function fade(opacity: string, ms: number): void {
    Object.assign(stage.canvas.style, { transition: `opacity ${clock.stretch(ms)}ms`, opacity });
  }

  function open(reason: Reason): void {
    held.get(reason)?.();
    if (!held.delete(reason) || held.size > 0) return;
    dark = undefined;
    fade('', FADE_MS.back);
  }

  return {
    open,
    close(reason: Reason): Promise<void> {
      if (clock.stretch(FADE_MS.out) === 0) return Promise.resolve();
      held.get(reason)?.();
      held.set(
        reason,
        pageClock.after(LONGEST_MS, () => open(reason)),
      );
      fade('0', FADE_MS.out);
      dark ??= new Promise((resolve) => pageClock.after(clock.stretch(FADE_MS.out), resolve));
      return dark;
    },
  };
}
