import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { Voice } from '../sound/sound.ts';

/** All that one character can say. */
export interface Script<Occasion extends string = string> {
  /** For the page mirror. */
  readonly name: string;
  readonly voice: Voice;
  /** How many times wider than usual the face is that a caption must keep off. */
  readonly faceWidth?: number;
  /** `{n}` stands for the prompt's figure, and a line in brackets is mimed. An occasion left out passes in silence. */
  readonly lines: Readonly<Partial<Record<Occasion, readonly string[]>>>;
}

/** A chance to speak. */
export interface Prompt<Occasion extends string = string> {
  /** The index of the witnessed event that it follows. */
  readonly at: number;
  /** Each is true of that moment. The most remarkable comes first. */
  readonly occasions: readonly Occasion[];
  readonly figure?: string;
}

/** When a table's characters speak. It is given view states alone, so nothing said can depend on a secret. */
export interface TableTalk<G extends GameTypes, Occasion extends string = string> {
  /** Whoever sits across the table, unless that is someone with no script. */
  speakerOf(viewState: ViewState<G>): string | undefined;
  scriptOf(speaker: string): Promise<Script<Occasion>>;
  /** That speaker's chances since the game began, in order. Later events must not change an earlier one. */
  promptsOf(viewState: ViewState<G>): readonly Prompt<Occasion>[];
  /** How often each occasion is remarked on, from 0 to 1. At 1 it always is, even if a line must be said again. */
  readonly eagerness: Readonly<Record<Occasion, number>>;
  /** Milliseconds at normal speed from the event to the remark, which lets a blow land first. */
  delayOf(event: G['event']): number;
  /** After such an event it is too late to begin on what came before. */
  movesOn(event: G['event']): boolean;
  /** See `Speech`. */
  readonly areSidesBusy?: boolean;
  /** Nobody speaks now, and a line under way is cut short. */
  isHushed?(viewState: ViewState<G>): boolean;
}

/** The occasions whose condition holds, in the order given. */
export function those<Occasion extends string>(conditions: Partial<Record<Occasion, boolean>>): Occasion[] {
  return (Object.keys(conditions) as Occasion[]).filter((occasion) => conditions[occasion]);
}
