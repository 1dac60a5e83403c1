import type { Triple } from '../stage/light-rig.ts';
import type { Grip } from './direction.ts';

/** Each is a change from the model as it was built, so that poses add up. Angles are radians, and lengths table units. */
const AT_REST = {
  /** The body: towards the player, to the player's left, and about its spine. */
  lean: 0,
  roll: 0,
  twist: 0,
  rise: 0,
  slide: 0,
  shrug: 0,
  /** A share of its size. */
  swell: 0,
  /** The head: down, to the player's right, and to the side. */
  bow: 0,
  turn: 0,
  tilt: 0,
  /** The face, each from about -1 to 1. `skew` lifts one brow, and `look` moves the pupils sideways. */
  brows: 0,
  frown: 0,
  skew: 0,
  eyes: 0,
  look: 0,
  smile: 0,
  smirk: 0,
  jaw: 0,
  /** What shows only at times: a chip, two cards, a ring where fingers strike the felt, and a boss's second phase. */
  chip: 0,
  cards: 0,
  ripple: 0,
  roused: 0,
  /** How far what the left hand holds is put away. */
  stowed: 0,
  /** It falls to 0 in a collapse, which stills plumes and tails and puts out a second phase. */
  stir: 0,
};

export type Channels = typeof AT_REST;

/** How far the thumb, the index, the middle and the last two fingers are closed. */
export type Curl = readonly [number, number, number, number];

export const CURLS: Readonly<Record<Grip, Curl>> = {
  open: [0, 0, 0, 0],
  flat: [-0.2, -0.22, -0.22, -0.22],
  fist: [1, 1, 1, 1],
  point: [1, -0.25, 1, 1],
  pinch: [0.7, 0.45, 0.35, 0.2],
};

/** Places on the body that differ with its build. */
export type Landmark = 'chest' | 'chin' | 'neck';

/** Given as for the right hand, and mirrored for the left: +X is outwards. */
export interface HandPose {
  /** What `at` is measured from. `rest` is where the hand lies on the felt. */
  readonly from: Landmark | 'rest' | 'table';
  readonly at: Triple;
  /** From palm down with the fingers at the player: fingers down, fingers outwards, and thumb down. */
  readonly turn: Triple;
  readonly curl: Curl;
}

export interface BodyPose extends Partial<Channels> {
  readonly left?: HandPose;
  readonly right?: HandPose;
}

/** Channels add up by weight. A hand moves by that weight from where the layers before it put it. */
export type Layer = readonly [pose: BodyPose, weight: number];

export function hand(from: HandPose['from'], at: Triple, turn: Triple, curl: Grip | Curl = 'open'): HandPose {
  return { from, at, turn, curl: typeof curl === 'string' ? CURLS[curl] : curl };
}

export const bothHands = (pose: HandPose): BodyPose => ({ left: pose, right: pose });

export function sum(layers: readonly Layer[]): Channels {
  const total = { ...AT_REST };
  for (const name of Object.keys(total) as (keyof Channels)[])
    for (const [pose, weight] of layers) total[name] += (pose[name] ?? 0) * weight;
  return total;
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Eases from 0 at `from` to 1 at `to`. */
export function ramp(from: number, to: number, value: number): number {
  const along = clamp((value - from) / (to - from), 0, 1);
  return along * along * (3 - 2 * along);
}
