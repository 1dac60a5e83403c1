import type { Mood, Stance } from './direction.ts';
import { type BodyPose, bothHands, hand } from './pose.ts';

export const MOODS: Readonly<Record<Mood, BodyPose>> = {
  calm: {},
  pleased: { smile: 1.1, jaw: 0.3, eyes: -0.35, brows: 0.35, frown: 0.1, tilt: -0.07 },
  worried: { smile: -0.8, frown: -1.1, brows: 0.4, eyes: 0.1, shrug: 0.025, tilt: 0.05 },
  angry: { smile: -0.7, jaw: 0.25, frown: 1.15, brows: -0.45, eyes: -0.3, bow: 0.08 },
  shocked: { smile: -0.35, jaw: 1, frown: -0.35, brows: 1.1, eyes: 0.6, bow: -0.08 },
};

/** None of them looks like a tell, which must never be shown by chance. */
export const STANCES: Readonly<Record<Stance, { readonly mood: Mood; readonly pose: BodyPose }>> = {
  watching: { mood: 'calm', pose: {} },
  thinking: {
    mood: 'calm',
    pose: {
      lean: 0.05,
      roll: -0.05,
      tilt: 0.2,
      bow: 0.06,
      skew: 1,
      eyes: -0.25,
      smirk: -0.5,
      right: hand('table', [0.3, 0.075, -0.9], [0, -0.9, -0.9], 'fist'),
    },
  },
  // A friend whose turn it is leans over the cards.
  poring: {
    mood: 'calm',
    pose: {
      lean: 0.3,
      rise: -0.02,
      shrug: 0.03,
      bow: -0.26,
      tilt: 0.12,
      frown: 0.5,
      eyes: -0.3,
      ...bothHands(hand('table', [0.36, 0.06, -0.68], [0, -0.5, -0.2], 'flat')),
    },
  },
  acting: {
    mood: 'calm',
    pose: {
      lean: 0.08,
      twist: -0.1,
      tilt: -0.06,
      brows: 0.3,
      smirk: 0.6,
      right: hand('rest', [0.03, 0.15, 0.05], [-0.25, 0.1, -2.5]),
    },
  },
  braced: {
    mood: 'worried',
    pose: {
      lean: -0.07,
      bow: 0.1,
      shrug: 0.035,
      ...bothHands(hand('rest', [0.03, 0.035, -0.08], [0, -0.2, -0.3], 'fist')),
    },
  },
  beaten: {
    mood: 'worried',
    pose: {
      lean: 0.56,
      roll: 0.16,
      slide: 0.06,
      rise: -0.12,
      shrug: -0.03,
      bow: 0.22,
      tilt: 0.85,
      eyes: -2,
      jaw: 0.4,
      left: hand('table', [0.62, 0.05, -0.6], [0, 0.4, -2.6], [0.2, 0.3, 0.4, 0.5]),
      right: hand('table', [0.3, 0.05, -0.5], [0, -0.5, 0], 'flat'),
    },
  },
  triumphant: {
    mood: 'pleased',
    pose: {
      lean: -0.08,
      rise: 0.04,
      bow: -0.12,
      frown: 0.4,
      jaw: 0.2,
      ...bothHands(hand('table', [0.66, 0.4, -1.02], [-0.7, 0.55, -2.4], 'flat')),
    },
  },
};
