import type { GenericSchema } from 'valibot';
import type { Game } from './game.ts';
import type { GameTypes } from './rules.ts';

/** What a table carries from one game to the next. The app stores it, and credits only the player's real games. */
export interface ProfileRules<G extends GameTypes> {
  readonly version: number;
  readonly schema: GenericSchema<unknown, G['profile']>;
  blank(): G['profile'];
  /** The setup of a game that has no save to follow from. */
  firstSetup?(profile: G['profile']): G['setup'];
  /** Pays for a game, finished or abandoned. It is called again after a reload, and must then change nothing. */
  credit(profile: G['profile'], game: Game<G>, endedAt: number): G['profile'];
}

export interface KeptProfile<Profile> {
  current(): Profile;
  /** `change` must be pure: it runs on what is shown now, and again on what is stored. Never rejects. */
  change(change: (profile: Profile) => Profile): Promise<void>;
}
