import type { Idle, Motion } from '../../../src/cast/manner.ts';
import type { BodyPose } from '../../../src/cast/pose.ts';
import type { Triple } from '../../../src/stage/light-rig.ts';
import type { Finish } from '../../../src/stage/shaders.ts';
import type { Shape } from '../kit/shape.ts';

// The record that makes a character. Every measure has a usual value, so a record gives only what sets it apart.

export const USUAL_BUILD = {
  /** The height of the shoulders over the felt. */
  height: 0.38,
  /** Half widths, and half the depth of the chest. */
  shoulders: 0.36,
  chest: 0.33,
  waist: 0.27,
  depth: 0.19,
  /** How far the belly stands out. */
  belly: 0,
  /** The neck's length, how far it carries the head forward, and its radius. */
  neck: 0.07,
  stoop: 0,
  throat: 0.07,
  /** The radius of the sleeve at the shoulder, the elbow and the wrist. */
  sleeve: [0.1, 0.078, 0.058] as Triple,
  /** How far apart the hands lie, from the middle. */
  spread: 0.48,
};

export const USUAL_HEAD = {
  /** Its width, height and depth, as shares of the usual. */
  size: [1, 1, 1] as Triple,
  /** The width of the jaw and of the crown, as shares of the width at the eyes. */
  jaw: 0.72,
  crown: 1,
  cheeks: 0,
  /** 2 is an egg, and 6 nearly a box. */
  squareness: 2.4,
  /** How far the middle of the face is drawn forward, and how wide that is. */
  muzzle: 0,
  muzzleWidth: 0.09,
  /** How far the nose stands out, its half width, and how far its tip hangs. A length of 0 leaves it out. */
  nose: [0.055, 0.026, 0] as Triple,
  finish: 'leather' as Finish,
};

export const USUAL_FACE = {
  /** A mask's are black. */
  whites: 0x07080d,
  iris: 0xffd890,
  /** The half width of the pupil, as a share of the iris. At 0 the iris is a plain light. */
  pupil: 0,
  /** The right eye's middle, and its half width and half height. */
  eyeAt: [0.072, 0.022] as readonly [number, number],
  eye: [0.044, 0.022] as readonly [number, number],
  /** In degrees. Above 0 the outer corner is the higher. */
  slant: 6,
  /** 0 is an almond, 1 an oval, and 2 a rectangle. */
  roundness: 0.2,
  brows: 0x16121a,
  browWeight: 0.016,
  /** The half width of the mouth, and its height on the face. */
  mouth: 0.052,
  mouthAt: -0.115,
  /** How far it is open at rest. */
  gape: 0.009,
};

/** Living eyes, in place of a mask's. */
export const WHITES = { whites: 0xc8bca8, pupil: 0.55 };

export const USUAL_HANDS = { size: 1.1, length: 1, thickness: 1, finish: 'cloth' as Finish };

/**
 * Where something is worn.
 * - `head`, `jaw`: about the middle of a head of the usual size, and scaled with the head.
 * - `chest`: about the base of the neck, and scaled with the build.
 * - `face`, `front`: as `head` and `chest`, but a drawing that is pressed onto the surface. Its Z is its height above it.
 * - `shoulders`: about the right shoulder, and mirrored to the left.
 * - `left`: held in that hand, about its wrist, with the fingers along +Z and the thumb along +X.
 */
export type Spot = 'head' | 'jaw' | 'face' | 'chest' | 'front' | 'shoulders' | 'left';

export interface Wear {
  readonly spot: Spot;
  readonly finish: Finish;
  readonly shape: Shape;
  /** Shared by all that moves as one. */
  readonly loose?: { readonly motion: Motion; readonly pivot: Triple };
}

export type Outfit = Wear | readonly Outfit[];

export interface Character {
  readonly skin: number;
  /** Painted towards the chin, round the eyes, and on the cheeks. */
  readonly paint?: Partial<Record<'chin' | 'eyes' | 'cheeks', number>>;
  readonly coat: number;
  /** The sleeves are of the coat's colour unless given. */
  readonly sleeves?: number;
  readonly cuffs?: number;
  /** Of the coat and the sleeves. */
  readonly fabric?: Finish;
  readonly build?: Partial<typeof USUAL_BUILD>;
  readonly head?: Partial<typeof USUAL_HEAD>;
  readonly face?: Partial<typeof USUAL_FACE> & {
    readonly lips?: number;
    /** Round the eyes. */
    readonly liner?: number;
    /** How many hang from the upper lip, and how long they are. */
    readonly teeth?: readonly [count: number, length: number];
  };
  /** Bare, unless they have a colour. */
  readonly hands?: Partial<typeof USUAL_HANDS> & { readonly color?: number; readonly claws?: number };
  readonly hasTwoHeads?: boolean;
  /** Gives it the chip and the cards that two of the tells need. */
  readonly playsPoker?: boolean;
  readonly wears: readonly Outfit[];
  readonly idle: Idle;
  readonly posture?: BodyPose;
}
