import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { TableSounds } from './sound.ts';

/** What the app wants of the speakers now. */
export interface Wishes {
  /** The volumes are percentages. */
  readonly preferences?: { readonly sound: boolean; readonly musicVolume: number; readonly effectsVolume: number };
  /** A host page's switch, apart from the player's. */
  readonly isMuted?: boolean;
  readonly isPaused?: boolean;
  readonly canVibrate?: boolean;
  readonly table?: { loadSounds(): Promise<TableSounds<GameTypes>> };
  readonly viewState?: ViewState<GameTypes>;
}

/** The app's side of sound. Tables use `sound.ts`. */
export interface Speakers {
  /** `news` is the events that a new view state adds to the one before. */
  set(changes: Wishes, news?: readonly GameTypes['event'][]): void;
  press(): void;
  /** The player has just hurried past a pause. */
  skip(): void;
}
