import type { ProfileRules } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import { type Saved, saveFormat, saveKey } from '../storage/saves.ts';
import { openSlot } from '../storage/slot.ts';
import { chooseGame, type Deal, type Opening } from './deal.ts';
import type { LoadedTable } from './load-table.ts';
import { NOTICES, unreadableNotice } from './notices.ts';
import type { Profile, ProfileOptions } from './profiles.ts';
import type { Progress } from './progress.ts';

export interface PlayerProgress extends Progress {
  /** The view's `loadRecord`, as it stands. Asking loads it. */
  record(): unknown;
}

/** The only code that reaches the player's save, profile and record. It touches none of them until it is used. */
export function playerProgress({ view, link, load, need }: LoadedTable, options: ProfileOptions): PlayerProgress {
  const { table } = view;
  const { shelf, tell } = options;
  const slot = openSlot(shelf, saveKey(table.id, link), saveFormat(table), {
    onUnreadable: (problem) => tell({ type: 'notify', notice: unreadableNotice('saved game', problem) }),
    onStale: takeUpNewer,
  });
  let profile: Profile | undefined;
  let loaded: Saved<GameTypes> | null = null;
  let record: Profile | undefined;

  const open = async (rules: ProfileRules<GameTypes> | undefined): Promise<Profile | undefined> =>
    rules && (await import('./profiles.ts')).openProfile(table.id, rules, options);

  const refresh = (): void => (profile ?? record)?.refresh();

  async function loadRecord(): Promise<Profile | undefined> {
    record = await open(await view.loadRecord?.());
    return record;
  }

  function takeUpNewer(): void {
    // Said first, so that a notice that the newer game cannot be opened is the one on top.
    tell({ type: 'notify', notice: NOTICES.otherTab });
    tell({ type: 'resume' });
  }

  return {
    profile: () => profile,
    record: () => need(loadRecord)?.current(),

    async deal(opening: Opening): Promise<Deal> {
      if (opening.type === 'resume') refresh();
      profile ??= await open(view.profile);
      // The player agreed to give up the game on the screen, not one that another tab has played since.
      if (profile && opening.type === 'newMatch' && slot.isStale()) {
        takeUpNewer();
        return {};
      }
      tell({ type: 'prefer', changes: { lastTable: table.id } });
      loaded = slot.load();
      return chooseGame({ view, opening, saved: loaded, link }, loaded ? undefined : await profile?.firstSetup());
    },

    save(saved: Saved<GameTypes>): void {
      const isNewest = !slot.isStale();
      // A resumed game is not written back: its fields could change order, which another tab would take for a move.
      if (!isNewest || saved.moves !== loaded?.moves) slot.save(saved);
      if (!isNewest) return;
      // One write ends the old game and notes the debt. A reload at any moment finds both or neither.
      if (saved.replaced?.moves.length) profile?.pay(saved.replaced);
      if (!table.rules.result(saved.state)) return;
      profile?.pay(saved);
      void load(loadRecord).then((kept) => kept?.pay(saved));
    },

    closed({ state }): void {
      if (table.rules.result(state)) tell({ type: 'prefer', changes: { learned: [table.id] } });
    },

    catchUp(): void {
      refresh();
      if (slot.isStale()) takeUpNewer();
    },
  };
}
