import { times } from '../play/lists.ts';
import type { Tell } from './direction.ts';
import { type BodyPose, bothHands, type Curl, hand } from './pose.ts';

const { sin, max } = Math;

/** The fingers lift and fall one after another. */
function drumming(seconds: number): Curl {
  const [index = 0, middle = 0, ring = 0] = times(3, (finger) => 0.25 - max(0, sin(seconds * 11 + finger * 0.9 + 1)));
  return [0, index, middle, ring];
}

/**
 * Each moves the whole outline, and not the face alone, so that it shows on a phone. At 0 seconds each is a picture that
 * can be told from the others, which is how it is held under reduced motion.
 */
export const TELLS: Readonly<Record<Tell, (seconds: number) => BodyPose>> = {
  tap: (seconds) => ({
    roll: -0.1,
    tilt: -0.12,
    turn: 0.2,
    bow: 0.1,
    look: 0.7,
    eyes: -0.3,
    ripple: (((seconds * 11) / (2 * Math.PI) + 0.4) % 1) * 0.9 + 0.45,
    right: hand('table', [0.48, 0.13 + 0.05 * sin(seconds * 11 + 1), -0.7], [-0.3, -0.7, 0], drumming(seconds)),
  }),
  chin: (seconds) => ({
    bow: -0.1,
    tilt: 0.12,
    skew: 1,
    eyes: -0.3,
    right: hand('chin', [0.04, -0.11 + 0.03 * sin(seconds * 5), 0.08], [-1.1, -1.1, -1.7], [0.1, 0.3, 0.75, 0.9]),
  }),
  lean: () => ({
    lean: 0.5,
    slide: 0.14,
    rise: 0.03,
    bow: -0.5,
    shrug: 0.06,
    eyes: 0.25,
    swell: 0.05,
    ...bothHands(hand('table', [0.62, 0.05, -0.62], [0, -0.6, 0], 'flat')),
  }),
  recline: () => ({
    lean: -0.2,
    slide: -0.03,
    rise: -0.04,
    eyes: -0.45,
    bow: -0.05,
    ...bothHands(hand('neck', [0.05, 0.2, -0.14], [-0.2, -1.7, -1.2])),
  }),
  glance: (seconds) => ({ turn: -0.95, twist: -0.3, bow: -0.1, roll: 0.07, look: -0.6 + 0.4 * sin(seconds * 4) }),
  chips: (seconds) => ({
    chip: 1 + max(0, sin(seconds * 4.5 + 0.6)),
    turn: 0.35,
    look: 0.8,
    bow: -0.04,
    right: hand('table', [0.5, 0.3 + 0.03 * sin(seconds * 4.5 + 1.6), -0.92], [-0.15, -0.3, -2.9], [0, 0.2, 0.3, 0.4]),
  }),
  neck: (seconds) => ({
    tilt: 0.36,
    roll: 0.06,
    bow: 0.1,
    eyes: -0.5,
    frown: -0.5,
    right: hand('neck', [0.07, 0.03 + 0.035 * sin(seconds * 6), 0.07], [-0.3, -2.4, -1.3], [0, 0.2, 0.2, 0.2]),
  }),
  peek: (seconds) => ({
    cards: 1,
    bow: 0.2 + 0.06 * sin(seconds * 3),
    lean: 0.08,
    shrug: 0.04,
    eyes: -0.2,
    brows: 0.6,
    right: hand('chest', [0.15, -0.07, 0.25], [-0.3, -1, -1.57], 'pinch'),
    left: hand('chest', [0.15, -0.07, 0.25], [-0.3, -1, -1.57], 'pinch'),
  }),
  steeple: (seconds) => ({
    bow: 0.08,
    eyes: -0.35,
    frown: 0.3,
    ...bothHands(hand('chest', [0.115 + 0.014 * sin(seconds * 6), 0.02, 0.26], [-0.95, -1.35, -0.3], 'flat')),
  }),
  shiver: (seconds) => ({
    shrug: 0.07,
    rise: -0.05,
    roll: 0.035 * sin(seconds * 38),
    turn: 0.07 * sin(seconds * 31),
    frown: -0.8,
    jaw: 0.2 + 0.2 * sin(seconds * 40),
    right: hand('chest', [-0.2, 0.04, 0.06], [-0.4, -1.9, -1.4]),
    left: hand('chest', [-0.2, -0.06, 0.12], [-0.3, -1.9, -1.4]),
  }),
};
