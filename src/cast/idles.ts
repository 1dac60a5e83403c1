import type { Idle } from './manner.ts';
import { type BodyPose, ramp } from './pose.ts';

const { sin, floor } = Math;
const BLINK = { every: 4.3, lasts: 0.2 };

/** Holds a place, then darts to the next, `rate` times a second. The places wander between -1 and 1. */
function darting(seconds: number, rate: number): number {
  const step = floor(seconds * rate);
  const [from, to] = [sin(step * 2.4), sin((step + 1) * 2.4)];
  return from + (to - from) * ramp(0, 0.18 * rate, seconds * rate - step);
}

function breathing(seconds: number, rate: number, depth: number): BodyPose {
  const breath = sin(seconds * rate) * depth;
  return { rise: breath * 0.006, shrug: breath * 0.008, swell: breath * 0.006 };
}

/** What a character does when it has nothing to do. They depend on the time alone, and so give nothing away. */
export const IDLES: Readonly<Record<Idle, (seconds: number) => BodyPose>> = {
  poised: (t) => ({
    ...breathing(t, 1.2, 1),
    turn: 0.09 * sin(t * 0.37),
    tilt: 0.03 * sin(t * 0.53),
    look: -0.3 * sin(t * 0.37),
  }),
  heavy: (t) => ({ ...breathing(t, 0.8, 2.6), bow: -0.035 * sin(t * 0.8), turn: 0.05 * sin(t * 0.21) }),
  restless: (t) => ({
    ...breathing(t, 3, 1.1),
    turn: 0.14 * darting(t, 0.9),
    look: 0.7 * darting(t, 1.4),
    roll: 0.025 * sin(t * 1.7),
  }),
  swaying: (t) => ({
    ...breathing(t, 1.1, 1),
    roll: 0.055 * sin(t * 0.9),
    tilt: -0.11 * sin(t * 0.9),
    twist: 0.05 * sin(t * 0.45),
  }),
  floating: (t) => ({
    rise: 0.035 * sin(t * 1.1),
    roll: 0.03 * sin(t * 0.6),
    tilt: 0.08 * sin(t * 0.43),
    shrug: -0.015 * sin(t * 1.1),
  }),
  ticking: (t) => ({ turn: 0.16 * darting(t, 1), twist: 0.04 * darting(t, 0.5), shrug: 0.008 * darting(t, 2) }),
  pecking: (t) => ({
    ...breathing(t, 2.2, 0.8),
    tilt: 0.2 * darting(t, 0.7),
    bow: 0.06 * darting(t, 1.1),
    turn: 0.16 * darting(t, 0.45),
  }),
  rocking: (t) => ({
    ...breathing(t, 1.4, 1.2),
    lean: 0.04 * sin(t * 1.4),
    bow: -0.05 * sin(t * 1.4),
    tilt: 0.04 * sin(t * 0.5),
  }),
};

export function blinking(seconds: number): BodyPose {
  const since = ((seconds + BLINK.every / 2) % BLINK.every) / BLINK.lasts;
  return { eyes: since < 1 ? -1.6 * sin(since * Math.PI) : 0 };
}

/** Two beats that never line up, like syllables. */
export const talking = (t: number): BodyPose => ({
  jaw: 0.3 + 0.2 * sin(t * 23) + 0.14 * sin(t * 13.7),
  bow: 0.025 * sin(t * 6.1),
  brows: 0.2 * sin(t * 4.3),
});
