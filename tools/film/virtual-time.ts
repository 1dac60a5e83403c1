import type { Page } from '@playwright/test';

interface VirtualTime {
  stop(): void;
  pass(ms: number): Promise<void>;
}

declare global {
  interface Window {
    virtualTime: VirtualTime;
  }
}

/**
 * Once stopped, the page's time passes and its frames are drawn only when asked. Playwright's own clock would draw a
 * frame every 16 ms of what it skips. This is sent to the page as text, so it can use no value from outside.
 */
function installVirtualTime(): void {
  /** Timers this short are how the page polls the GPU, and stay real. */
  const POLLING_MS = 4;
  const real = {
    now: performance.now.bind(performance),
    setTimeout: setTimeout.bind(window),
    requestFrame: requestAnimationFrame.bind(window),
  };
  const timers = new Map<number, { due: number; run(): void }>();
  const frames = new Map<number, FrameRequestCallback>();
  let stoppedAt: number | undefined;
  let lastId = 0;

  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  performance.now = () => stoppedAt ?? real.now();
  Object.assign(window, {
    setTimeout(callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): number {
      const id = ++lastId;
      const run = (): unknown => timers.delete(id) && callback(...args);
      timers.set(id, { due: performance.now() + ms, run });
      real.setTimeout(() => (stoppedAt === undefined || ms <= POLLING_MS) && run(), ms);
      return id;
    },
    requestAnimationFrame(callback: FrameRequestCallback): number {
      const id = ++lastId;
      frames.set(id, callback);
      real.requestFrame((time) => stoppedAt === undefined && frames.delete(id) && callback(time));
      return id;
    },
    clearTimeout: (id: number) => timers.delete(id),
    cancelAnimationFrame: (id: number) => frames.delete(id),
  });

  window.virtualTime = {
    stop(): void {
      stoppedAt ??= real.now();
    },
    async pass(ms: number): Promise<void> {
      const end = performance.now() + ms;
      for (;;) {
        const [next] = [...timers.values()].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        stoppedAt = Math.max(performance.now(), next.due);
        next.run();
        await new Promise((wake) => real.setTimeout(wake));
      }
      stoppedAt = end;
      await new Promise(real.requestFrame);
      for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(end);
      // Reading a pixel waits for all that was drawn.
      const gl = document.querySelector('canvas')?.getContext('webgl2');
      gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    },
  };
}

/** Runs before the page's own scripts. tsx wraps named functions in calls to `__name`, which the page lacks. */
export const VIRTUAL_TIME_SCRIPT = `{ const __name = (named) => named; (${installVirtualTime})(); }`;

export function stopTime(page: Page): Promise<void> {
  return page.evaluate(() => window.virtualTime.stop());
}

/** Runs the timers that fall due, and then draws one frame to its end. */
export function passTime(page: Page, ms: number): Promise<void> {
  return page.evaluate((length) => window.virtualTime.pass(length), ms);
}
