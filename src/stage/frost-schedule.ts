import type { FrostPass } from './frost.ts';

/** Ambient motion barely shows through a blur, so most frames at rest reuse the last frost. So do frames that paint. */
const FRAMES_A_FROST = { resting: 8, painting: 24 };

export interface FrameWork {
  /** By more than ambient motion. */
  readonly hasSceneChanged: boolean;
  /** Another frame is sure to follow, so work can be left to it. */
  readonly isAnimating: boolean;
  readonly hasPainted: boolean;
}

/** Says what each frame draws of the frost. The first is whole, and once a motion ends, the frost is up to date. */
export function createFrostSchedule(): (work: FrameWork) => FrostPass | undefined {
  let age = Infinity;
  let isOutdated = false;
  let isHalfDone = false;
  return ({ hasSceneChanged, isAnimating, hasPainted }) => {
    isOutdated ||= hasSceneChanged;
    age++;
    const isBusy = isAnimating && hasPainted;
    const isDue = isBusy ? age >= FRAMES_A_FROST.painting : isOutdated || isHalfDone || age >= FRAMES_A_FROST.resting;
    if (!isDue) return undefined;
    const half = isHalfDone ? 'rest' : 'baked';
    const pass = isAnimating && age < Infinity ? half : 'whole';
    isHalfDone = pass === 'baked';
    if (pass !== 'rest') isOutdated = false;
    if (pass !== 'baked') age = 0;
    return pass;
  };
}
