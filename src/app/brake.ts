import type { Clock } from '../play/clock.ts';
import type { Stage } from '../stage/stage.ts';

/** The page's brakes that are on, each with its releases. */
const engaged = new Map<symbol, (() => void)[]>();
const restarts = new Set<() => void>();

export const isBraked = (): boolean => engaged.size > 0;

/** A switch that stops time and drawing while it is on. */
export function createBrake(clock: Clock, stage: Pick<Stage, 'suspend'>): (on: boolean) => void {
  const brake = Symbol('brake');
  return (on) => {
    const releases = engaged.get(brake);
    if (on === !!releases) return;
    if (on) engaged.set(brake, [clock.hold(), stage.suspend()]);
    else engaged.delete(brake);
    for (const each of [...(releases ?? []), ...restarts]) each();
  };
}

/**
 * Waits in real time, at any game speed and behind any menu. A brake stops the wait and its release starts it afresh, so
 * nothing runs out just as someone comes back. Returns its cancel.
 */
export function afterUnbraked(ms: number, callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function restart(): void {
    clearTimeout(timer);
    if (isBraked()) return;
    timer = setTimeout(() => {
      restarts.delete(restart);
      callback();
    }, ms);
  }

  restarts.add(restart);
  restart();
  return () => {
    restarts.delete(restart);
    clearTimeout(timer);
  };
}
