// All of sound that loads with the game: it notes what is wanted, and waits for a gesture.
import type { Clock } from '../play/clock.ts';
import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { TableSounds } from './sound.ts';

export interface SoundSettings {
  readonly volumes?: { readonly sound: boolean };
  /** A host page's switch, apart from the player's. */
  readonly isMuted?: boolean;
  readonly isPaused?: boolean;
  readonly isCalm?: boolean;
  readonly isDemo?: boolean;
}

interface SoundedTable {
  loadSounds(): Promise<TableSounds<GameTypes>>;
}

/** The app's side of sound. */
export interface Speakers {
  set(changes: SoundSettings): void;
  show(table: SoundedTable, viewState: ViewState<GameTypes>, news: readonly GameTypes['event'][]): void;
  press(): void;
}

export function offerSound(_clock: Clock): Speakers {
  return { set() {}, show() {}, press() {} };
}
