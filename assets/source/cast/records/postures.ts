import { type BodyPose, bothHands, hand } from '../../../../src/cast/pose.ts';

// Ways of holding the hands that several characters share. None may look like a tell.

export const FOLDED: BodyPose = {
  left: hand('table', [0.07, 0.055, -0.88], [0, -1.15, 0]),
  right: hand('table', [0.07, 0.105, -0.9], [0.15, -1.15, 0], [0, 0.25, 0.25, 0.25]),
};
export const FISTS: BodyPose = bothHands(hand('rest', [0, 0.045, 0], [0, -0.4, -0.25], 'fist'));
export const CLAWED: BodyPose = bothHands(hand('rest', [-0.08, 0.13, 0.05], [-0.3, -0.3, 0], [0.2, 0.3, 0.35, 0.4]));
/** The left hand holds something upright: what it holds is drawn along +X from the palm. */
export const holding = (x: number, y: number): BodyPose => ({
  left: hand('table', [x, y, -1], [0, -0.35, -1.57], 'fist'),
});
