import { Vector3 } from '@babylonjs/core/pure.js';
import type { Stage } from '../../../../stage/stage.ts';
import { type Easing, easeInOut, easeOut, linear } from '../../../../stage/tweens.ts';
import type { Hold } from './poses.ts';

const MANNERS = {
  smooth: easeInOut,
  /** Gathers speed all the way into the blow. */
  cut: (progress) => progress ** 2.4,
  rebound: easeOut,
  /** The point draws circles in the air on the way. */
  twirl: easeInOut,
} as const satisfies Record<string, Easing>;
const SETTLE_MS = 420;

/** Be in this pose by this many milliseconds. */
export type Step<Pose> = readonly [ms: number, pose: Pose, manner?: keyof typeof MANNERS];

export interface Placing {
  readonly at: Vector3;
  /** The way that what is held points. */
  readonly along: Vector3;
}

/** Where one hand goes. It is a function of time, so it can also say where the hand was a moment ago. */
export interface HandPath<Pose> {
  /** Takes these steps from wherever the hand is, and then settles in `end`. With no steps, a path to `end` goes on. */
  follow(steps: readonly Step<Pose>[], end: Pose): void;
  placing(msAgo?: number): Placing;
  /** Since the steps began, at normal speed. */
  elapsed(): number;
  isMoving(): boolean;
}

export function placingOf([at, aim]: Hold): Placing {
  const hand = Vector3.FromArray(at);
  return { at: hand, along: Vector3.FromArray(aim).subtractInPlace(hand).normalize() };
}

function twirlAt(progress: number): Vector3 {
  const angle = progress * 4 * Math.PI;
  // The circles lie beyond the hand, where the lamp lights the side of the blade that is seen.
  return new Vector3(Math.sin(angle), 0, (Math.cos(angle) - 1) / 2).scaleInPlace(0.8 * Math.sin(progress * Math.PI));
}

export function createHandPath<Pose>(
  { tweens, isCalm }: Pick<Stage, 'tweens' | 'isCalm'>,
  holdOf: (pose: Pose) => Hold,
  first: Pose,
): HandPath<Pose> {
  const time = tweens.tween(0);
  let start = placingOf(holdOf(first));
  let path: readonly Step<Pose>[] = [[0, first]];

  function placing(msAgo = 0): Placing {
    const now = Math.max(0, time.value() - msAgo);
    let [since, from] = [0, start];
    for (const [ms, pose, manner = 'smooth'] of path) {
      const to = placingOf(holdOf(pose));
      if (now < ms) {
        const progress = MANNERS[manner]((now - since) / (ms - since));
        const along = Vector3.SlerpToRef(from.along, to.along, progress, new Vector3());
        if (manner === 'twirl') along.addInPlace(twirlAt(progress));
        return { at: Vector3.Lerp(from.at, to.at, progress), along: along.normalize() };
      }
      [since, from] = [ms, to];
    }
    return from;
  }

  return {
    placing,
    elapsed: time.value,
    isMoving: () => time.value() < time.target(),
    follow(steps, end): void {
      if (steps.length === 0 && path.at(-1)?.[1] === end) return;
      start = placing();
      const [lastMs = 0, lastPose] = steps.at(-1) ?? [];
      const ms = lastMs + (lastPose === end ? 0 : SETTLE_MS);
      // Under reduced motion a flurry is one slow move.
      path = [...(isCalm() ? [] : steps), [ms, end]];
      time.play(0, ms, { ms, easing: linear });
    },
  };
}
