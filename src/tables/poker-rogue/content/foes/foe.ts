import type { Fight } from '../../rules/types.ts';
import type { Action } from '../ids.ts';
import type { Entry, Hooks } from '../kit.ts';

export type Gesture = 'tap' | 'chin' | 'lean' | 'recline' | 'glance' | 'chips' | 'neck' | 'peek' | 'steeple' | 'shiver';
export type Strength = 'strong' | 'weak';

export interface Tell {
  readonly gesture: Gesture;
  readonly text: string;
  /** What it usually means. */
  readonly means: Strength;
}

/** Its hooks run in the hands for which it is rolled. */
export interface Trick extends Hooks {
  readonly text: string;
  /** So many of the player's relics, from the first, do nothing. */
  readonly seizes?: number;
  /** Replaces the rolled intent. The one hook that may read hidden cards, so its text must say so. */
  intent?(fight: Readonly<Fight>): Action | null;
}

/** Its own hooks run in every hand. The traits are percentages. */
export interface Foe extends Entry, Trick {
  /** Of the usual HP for its place on the map. */
  readonly hp: number;
  /** The shares of all its hands in which it STRIKEs, plays its trick and DODGEs. */
  readonly aggression: number;
  readonly trickery: number;
  readonly cowardice: number;
  /** The share of its STRIKEs that are made with a weak hand. */
  readonly bluff: number;
  readonly tell: Tell;
  readonly trick?: Trick;
  /** The worse hand wins each showdown, so a hand that pairs nothing is the strong one. */
  readonly lowball?: boolean;
  readonly mirrors?: boolean;
  /** What a boss becomes at half HP. */
  readonly second?: Foe;
}

export const tell = (gesture: Gesture, text: string, means: Strength): Tell => ({ gesture, text, means });
