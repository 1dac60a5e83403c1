// What the rest of the game asks of the speakers. It imports no code, so asking costs no download.
import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { EffectName } from './effects/effects.ts';

export interface PlayOptions {
  /** Moves `count` up the scale of the music's key, and any other effect by semitones. */
  readonly step?: number;
  /** From 0 to 1, which is the default. */
  readonly strength?: number;
  /** Milliseconds at normal speed. It follows the game's clock, and a sound that is hurried past is dropped. */
  readonly delay?: number;
  /** From -1, the left, to 1. */
  readonly pan?: number;
}

export type Timbre = 'warm' | 'gruff' | 'nasal' | 'breathy' | 'hollow' | 'metallic' | 'wet';

export interface Voice {
  /** Hertz: 70 is a giant, 110 a man, 210 a woman and 380 a rat. */
  readonly pitch: number;
  /** Syllables a second: 5 is a drawl and 12 a gabble. */
  readonly pace: number;
  readonly timbre: Timbre;
}

type Force = 'light' | 'heavy';

/** Nothing here waits or throws. What cannot be heard or felt now is dropped. */
export interface Sound {
  play(effect: EffectName, options?: PlayOptions): void;
  /** Speaks a line without words, in place of any line that is still being spoken. */
  murmur(voice: Voice, text: string): void;
  /** Drops the music out for `ms` at normal speed. A later call replaces an earlier one, so 0 brings it back. */
  hush(ms: number): void;
  vibrate(force: Force): void;
}

export type ThemeName = 'chamber-deck' | 'bluff-and-blade' | 'poker-rogue' | 'boss' | 'hall';

export interface Music {
  readonly theme: ThemeName;
  /** From 0, at ease, to 1, a move from the end. */
  readonly danger: number;
}

export interface Cue extends PlayOptions {
  readonly effect: EffectName;
  /** Felt at once, whatever the `delay`. */
  readonly vibration?: Force;
}

/** How a table sounds, apart from what its staging times to an animation. */
export interface TableSounds<G extends GameTypes> {
  musicFor(viewState: ViewState<G>): Music;
  /** `viewState` is the first one to include the event. */
  cuesFor(event: G['event'], viewState: ViewState<G>): readonly Cue[];
}

/** The page's one pair of speakers. Silent until the first gesture has loaded what does the work. */
export const sound: Sound = { play() {}, murmur() {}, hush() {}, vibrate() {} };
