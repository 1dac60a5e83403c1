import type { GenericSchema } from 'valibot';
import type { Game } from './game.ts';
import type { GameTypes } from './rules.ts';

/** What a table carries from one game to the next. The app stores it, and credits only the player's real games. */
export interface ProfileRules<G extends GameTypes> {
  /** It should let ids that it does not know through, so that another release's unlocks are carried along. */
  readonly schema: GenericSchema<unknown, G['profile']>;
  /** One for each change of its shape, oldest first. Each passes on, as it is, whatever is not of the version that it reads. */
  readonly migrations?: readonly ((profile: unknown) => unknown)[];
  blank(): G['profile'];
  /** A summary, in a few words. */
  describe(profile: G['profile']): string;
  /** The setup of a game that has no save to follow from. */
  firstSetup?(profile: G['profile']): G['setup'];
  /** Adds a game's rewards, whether it was finished or abandoned. The app calls it once for each. */
  credit(profile: G['profile'], game: Game<G>, endedAt: number): G['profile'];
}

export interface KeptProfile<Profile> {
  current(): Profile;
  /** `change` must be pure: it runs on what is shown now, and again on what is stored. Never rejects. */
  change(change: (profile: Profile) => Profile): Promise<void>;
}
