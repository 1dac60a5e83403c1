import type { Triple } from '../stage/light-rig.ts';
import type { CharacterId } from './ids.ts';

// What a table can ask of the figure across it. Points are in table units.

export type Stance = 'watching' | 'thinking' | 'poring' | 'acting' | 'braced' | 'beaten' | 'triumphant';
export type Mood = 'calm' | 'pleased' | 'worried' | 'angry' | 'shocked';
export type Tell = 'tap' | 'chin' | 'lean' | 'recline' | 'glance' | 'chips' | 'neck' | 'peek' | 'steeple' | 'shiver';
type Reaction = 'flinch' | 'gloat' | 'nod' | 'shake' | 'shrug' | 'sigh' | 'slam';
export type Gesture = Tell | Reaction | 'deal' | 'bet' | 'present' | 'entrance' | 'rouse' | 'wave' | 'beckon' | 'clap';

/** As the player sees them: the right hand is the one at +X. */
export type Hand = 'left' | 'right';
export type Grip = 'open' | 'flat' | 'fist' | 'point' | 'pinch';
/** Which way the palm faces. `in` has the thumb up, as on a hilt, and `out` faces the player. */
export type Palm = 'down' | 'up' | 'in' | 'out';

/** A function is read at every frame. */
export type Place = Triple | (() => Triple);

export interface Reach {
  /** Where the middle of the palm goes. A new move starts only when this differs. */
  readonly at: Place;
  readonly grip?: Grip;
  readonly palm?: Palm;
  /** The way that the fingers point. By default, away from the shoulder. */
  readonly towards?: Triple;
  /** For a hand that turns with what it holds, in place of `palm` and `towards`. It is read at every frame. */
  axes?(): { readonly fingers: Triple; readonly thumb: Triple };
  /** How long the hand takes to get there. */
  readonly ms?: number;
}

/** Standing orders. Each holds until it is changed, or cleared with `undefined`. */
export interface Direction {
  readonly character?: CharacterId;
  readonly stance?: Stance;
  /** In place of the stance's own. */
  readonly mood?: Mood;
  /** In place of the player. */
  readonly gaze?: Place;
  /** Repeated for as long as it stands. */
  readonly tell?: Tell;
  /** A boss's second phase. */
  readonly isRoused?: boolean;
  /** A hand under orders ignores stances and gestures. */
  readonly left?: Reach;
  readonly right?: Reach;
}
