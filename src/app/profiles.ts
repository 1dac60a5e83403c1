import { createStore, update } from 'idb-keyval';
import type { Game } from '../play/game.ts';
import type { KeptProfile, ProfileRules } from '../play/profile.ts';
import type { GameTypes, Setup } from '../play/rules.ts';
import { openLedger } from '../storage/ledger.ts';
import type { Shelf } from '../storage/shelf.ts';
import { keepAside } from '../storage/slot.ts';
import type { Tell } from './machine.ts';
import { NOTICES, unreadableNotice } from './notices.ts';

export interface ProfileOptions {
  readonly shelf: Shelf;
  readonly tell: Tell;
  readonly onChange: () => void;
}

export interface Profile extends KeptProfile<unknown> {
  /** Takes up what other tabs have earned or spent. */
  refresh(): void;
  /** Paying twice for a game changes nothing. */
  pay(game: Game<GameTypes>): void;
  /** Waits for what is stored. */
  firstSetup(): Promise<Setup | undefined>;
}

/** One for the page, because a connection is never closed. It opens when first used. */
const database = createStore('chamber-deck', 'profiles');

/** Loaded on demand, by a table that has a profile. */
export function openProfile(
  tableId: string,
  { version, schema, blank, credit, firstSetup }: ProfileRules<GameTypes>,
  { shelf, tell, onChange }: ProfileOptions,
): Profile {
  let warned = false;
  const ledger = openLedger({
    format: { name: `${tableId} profile`, version, schema },
    blank,
    update: (updater) => update(tableId, updater, database),
    keep(original, problem): boolean {
      const kept = keepAside(shelf, `profile:${tableId}`, original);
      if (kept) tell({ type: 'notify', notice: unreadableNotice('profile', problem) });
      return kept;
    },
    onChange,
    onRefused(): void {
      if (!warned) tell({ type: 'notify', notice: NOTICES.notSaving });
      warned = true;
    },
  });
  const refresh = (): Promise<void> => ledger.change((profile) => profile);
  const opened = refresh();

  return {
    ...ledger,
    refresh,
    firstSetup: () => opened.then(() => firstSetup?.(ledger.current())),
    pay(game: Game<GameTypes>): void {
      const now = Date.now();
      void ledger.change((profile) => credit(profile, game, now));
    },
  };
}
