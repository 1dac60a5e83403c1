import { NOTICES, unreadableNotice } from '../../modes/notices.ts';
import type { KeptProfile, ProfileRules } from '../../play/profile.ts';
import type { GameTypes, Setup } from '../../play/rules.ts';
import { PROFILE_PREFIX, withProfiles } from '../../storage/database.ts';
import { openProfileStore, profileFormat, type StoredProfile } from '../../storage/profile-store.ts';
import type { LabelledGame } from '../../storage/saves.ts';
import type { LoadOptions } from '../load-table.ts';

export type ProfileOptions = Pick<LoadOptions, 'localStore' | 'tell' | 'redraw'>;

export interface Profile extends KeptProfile<unknown> {
  /** Takes up what other tabs have earned or spent. */
  refresh(): void;
  /** Paying twice for a game changes nothing. */
  pay(game: LabelledGame<GameTypes>): void;
  /** Waits for what is stored. */
  firstSetup(): Promise<Setup | undefined>;
}

/** Loaded on demand, by a table that has a profile. */
export function openProfile(
  tableId: string,
  rules: ProfileRules<GameTypes>,
  { localStore, tell, redraw }: ProfileOptions,
): Profile {
  let warned = false;
  const profileStore = openProfileStore<StoredProfile>({
    key: PROFILE_PREFIX + tableId,
    format: profileFormat(tableId, rules),
    blank: () => ({ profile: rules.blank(), counted: [] }),
    localStore,
    transact: withProfiles,
    onChange: redraw,
    onUnreadable: (problem) => tell({ type: 'notify', notice: unreadableNotice('profile', problem) }),
    onRefused(): void {
      if (!warned) tell({ type: 'notify', notice: NOTICES.notSaving });
      warned = true;
    },
  });
  const current = (): unknown => profileStore.current().profile;
  const refresh = (): Promise<void> => profileStore.change((stored) => stored);
  const opened = refresh();

  return {
    current,
    refresh,
    change: (change) => profileStore.change((stored) => ({ ...stored, profile: change(stored.profile) })),
    firstSetup: () => opened.then(() => rules.firstSetup?.(current())),
    pay(game: LabelledGame<GameTypes>): void {
      const now = Date.now();
      void profileStore.change((stored) =>
        stored.counted.includes(game.id)
          ? stored
          : { profile: rules.credit(stored.profile, game, now), counted: [...stored.counted, game.id] },
      );
    },
  };
}
