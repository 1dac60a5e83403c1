import { chooseGame, type Deal, type Dealer, freshSeed, type GameRequest } from '../../modes/deal.ts';
import type { LoadedTable } from '../../modes/mode.ts';
import { NOTICES, unreadableNotice } from '../../modes/notices.ts';
import type { Game } from '../../play/game.ts';
import type { ProfileRules } from '../../play/profile.ts';
import type { GameTypes } from '../../play/rules.ts';
import { parsePlace } from '../../storage/places.ts';
import {
  FINISHED_LINKS_KEPT,
  finishedLinkSaves,
  type LabelledGame,
  type Saved,
  type SaveLabel,
  type StoredSave,
  saveFormat,
  saveKey,
} from '../../storage/saves.ts';
import { openSlot } from '../../storage/slot.ts';
import type { Profile, ProfileOptions } from './profiles.ts';

export interface PlayerDealer extends Dealer {
  /** The view's `loadRecord`, as it stands. Asking loads it. */
  record(): unknown;
}

export interface PlayerDealerOptions extends ProfileOptions {
  /** A move has been saved. */
  readonly onProgress: () => void;
}

const unlabelled = ({ id, dealtAt, isOver, replaced, ...game }: StoredSave<GameTypes>): Saved<GameTypes> =>
  replaced ? { ...game, replaced: unlabelled(replaced) } : game;

/** The only code that reaches the player's save, profile and record. It touches none of them until it is used. */
export function playerDealer({ view, link, load, need }: LoadedTable, options: PlayerDealerOptions): PlayerDealer {
  const { table } = view;
  const { localStore, tell, onProgress } = options;
  const slot = openSlot(localStore, saveKey(table.id, link), saveFormat(table), {
    onUnreadable: (problem) => tell({ type: 'notify', notice: unreadableNotice('saved game', problem) }),
    onStale: takeUpNewer,
  });
  let profile: Profile | undefined;
  let loaded: StoredSave<GameTypes> | null = null;
  let label: Omit<SaveLabel, 'isOver'>;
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

  /** A game that was dealt from the save still has the very list of moves that was loaded. */
  const storedAs = (game: Game<GameTypes> | undefined): StoredSave<GameTypes> | undefined =>
    (game && [loaded, loaded?.replaced].find((stored) => stored?.moves === game.moves)) || undefined;

  const labelled = (game: Game<GameTypes>, { id, dealtAt } = label): LabelledGame<GameTypes> => ({
    id,
    dealtAt,
    isOver: !!table.rules.result(game.state),
    ...game,
  });

  /** Not when the result is saved, because the menu would give it away during the last shot. */
  function ended(game: Game<GameTypes>): void {
    if (!table.rules.result(game.state) || slot.isStale()) return;
    const finished = labelled(game);
    void load(loadRecord).then((kept) => kept?.pay(finished));
    void load(loadRecent).then((recent) => recent?.addRecentMatch(localStore, table, finished));
    const ours = finishedLinkSaves(localStore, (place) => parsePlace(place).site === localStore.site);
    const others = ours.filter((place) => parsePlace(place).key !== saveKey(table.id, link));
    for (const place of others.slice(0, -FINISHED_LINKS_KEPT)) localStore.remove(place);
  }

  return {
    ended,
    profile: () => profile,
    record: () => need(loadRecord)?.current(),

    async deal(asked: GameRequest): Promise<Deal> {
      if (asked.type === 'resume') refresh();
      profile ??= await open(view.profile);
      // The player agreed to give up the game on the screen, not one that another tab has played since.
      const isOvertaken = !!profile && asked.type === 'newMatch' && slot.isStale();
      const request: GameRequest = isOvertaken ? { type: 'resume' } : asked;
      if (isOvertaken) {
        refresh();
        tell({ type: 'notify', notice: NOTICES.otherTab });
      }
      tell({ type: 'prefer', changes: { lastTable: table.id, lastLevel: undefined } });
      loaded = slot.load();
      const saved = loaded && unlabelled(loaded);
      const deal = chooseGame(view, request, saved, link, saved ? undefined : await profile?.firstSetup());
      label = storedAs(deal.game) ?? { id: freshSeed(), dealtAt: Date.now() };
      return deal;
    },

    save({ replaced, ...game }: Saved<GameTypes>): void {
      const saved = { ...labelled(game), replaced: replaced && labelled(replaced, storedAs(replaced)) };
      const isNewest = !slot.isStale();
      // A resumed game is not written back: its fields could change order, which another tab would take for a move.
      if (!isNewest || saved.moves !== loaded?.moves) slot.save(saved);
      if (!isNewest) return;
      if (saved.moves.length > 0) onProgress();
      // One write ends the old game and notes the debt. A reload at any moment finds both or neither.
      if (saved.replaced?.moves.length) profile?.pay(saved.replaced);
      if (saved.isOver) profile?.pay(saved);
    },

    closed(game: Game<GameTypes>): void {
      ended(game);
      if (table.rules.result(game.state)) tell({ type: 'prefer', changes: { learned: [table.id] } });
    },

    catchUp(): void {
      refresh();
      if (slot.isStale()) takeUpNewer();
    },
  };
}

const loadRecent = (): Promise<typeof import('./recent-matches.ts')> => import('./recent-matches.ts');
