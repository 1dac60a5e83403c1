import { createStore, update } from 'idb-keyval';
import type { Game } from '../play/game.ts';
import type { KeptProfile, ProfileRules } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import { openLedger } from '../storage/ledger.ts';
import { keepAside } from '../storage/slot.ts';
import { NOTICES, unreadableNotice } from './notices.ts';
import type { SessionOptions } from './session.ts';

export interface Profile extends KeptProfile<unknown> {
  /** Takes up what other tabs have earned or spent. */
  refresh(): void;
  /** For every game that the real save store is given. Only a finished one pays. */
  saved(game: Game<GameTypes>): void;
  /** Pays for a game before another takes its place in the save store. */
  leaving(game: Game<GameTypes> | null): Promise<void>;
}

/** Loaded on demand, by a table that has a profile. */
export function openProfile(
  table: Table<GameTypes>,
  { version, schema, blank, credit }: ProfileRules<GameTypes>,
  { shelf, tell, onFrame }: SessionOptions,
): Profile {
  const database = createStore('chamber-deck', 'profiles');
  let warned = false;
  const ledger = openLedger({
    format: { name: `${table.id} profile`, version, schema },
    blank,
    update: (updater) => update(table.id, updater, database),
    keep(original, problem): boolean {
      const kept = keepAside(shelf, `profile:${table.id}`, original);
      if (kept) tell({ type: 'notify', notice: unreadableNotice('profile', problem) });
      return kept;
    },
    onChange: onFrame,
    onRefused(): void {
      if (!warned) tell({ type: 'notify', notice: NOTICES.notSaving });
      warned = true;
    },
  });
  const refresh = (): void => void ledger.change((profile) => profile);
  const pay = (game: Game<GameTypes>, now = Date.now()): Promise<void> =>
    ledger.change((profile) => credit(profile, game, now));
  refresh();

  return {
    ...ledger,
    refresh,
    saved(game): void {
      if (table.rules.result(game.state)) void pay(game);
    },
    async leaving(game): Promise<void> {
      if (game?.moves.length) await pay(game);
    },
  };
}
