import type { Triple } from '../stage/light-rig.ts';
import type { BodyPose, Landmark } from './pose.ts';

export type Idle = 'poised' | 'heavy' | 'restless' | 'swaying' | 'floating' | 'ticking' | 'pecking' | 'rocking';

/**
 * How a loose part moves. A boss's second phase brings what is `roused`, and takes away what is `shed`.
 * What is `held` in the left hand is put away while that hand is busy.
 */
export type Motion = 'spin' | 'wag' | 'drip' | 'roused' | 'shed' | 'held';

/** What a model says of its character, in the `extras` of its file. */
export interface Manner {
  readonly idle: Idle;
  /** How it sits, and the look that its face falls into. */
  readonly posture: BodyPose;
  /** The chin is measured from the head's bone, and the others from the chest's. */
  readonly landmarks: Readonly<Record<Landmark, Triple>>;
}

/** From the wrist to the middle of the palm. */
export const PALM = 0.085;
