import type { Clock } from '../play/clock.ts';
import type { Stage } from '../stage/stage.ts';

/** A switch that stops time and drawing while it is on. */
export function createBrake(clock: Clock, stage: Stage): (on: boolean) => void {
  let releases: (() => void)[] = [];
  return (on) => {
    const before = releases;
    releases = on ? [clock.hold(), stage.suspend()] : [];
    for (const release of before) release();
  };
}
