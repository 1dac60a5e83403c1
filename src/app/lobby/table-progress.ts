import type { WinRecord } from '../../play/record.ts';
import { PROFILE_PREFIX, withProfiles } from '../../storage/database.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { find } from '../../storage/places.ts';
import { profileFormat } from '../../storage/profile-store.ts';
import { saveFormat, saveKey } from '../../storage/saves.ts';
import { LISTINGS, type TableListing } from '../../tables/browser.ts';
import type { Profile } from '../../tables/poker-rogue/meta/profile.ts';
import type { Run } from '../../tables/poker-rogue/rules/types.ts';

/** Two short lines about each table, by its id. One whose code or record could not be had is left out. */
export type TableProgress = Readonly<Record<string, readonly [string, string] | undefined>>;

export function duelLines(opponents: readonly string[], { tallies }: WinRecord, record: string): [string, string] {
  const beaten = opponents.filter((id) => Object.values(tallies[id] ?? {}).some(({ wins }) => wins > 0));
  const rivals =
    beaten.length > 0 ? `${beaten.length} of ${opponents.length} beaten` : `${opponents.length} rivals to beat`;
  return [rivals, Object.keys(tallies).length > 0 ? record : 'No result yet'];
}

export function rogueLines({ wins, best }: Pick<Profile, 'wins' | 'best'>, run?: Pick<Run, 'path'>): [string, string] {
  const record =
    wins > 0
      ? `${wins} ${wins === 1 ? 'run' : 'runs'} won`
      : best.floor > 0
        ? `Best: floor ${best.floor}`
        : 'No result yet';
  return [run?.path.length ? `Now on floor ${run.path.length}` : 'A new run waits', record];
}

async function linesOf({ id, load, opponents }: TableListing, localStore: LocalStore): Promise<TableProgress[string]> {
  const { site } = localStore;
  const view = await load();
  const rules = view.profile ?? (await view.loadRecord?.());
  if (!rules) return undefined;
  const stored = await withProfiles((texts) => find(texts, site, PROFILE_PREFIX + id, profileFormat(id, rules)).data);
  const profile = stored?.profile ?? rules.blank();
  if (!view.profile) return duelLines(opponents, profile as WinRecord, rules.describe(profile));
  const save = find(localStore, site, saveKey(id, {}), saveFormat(view.table)).data;
  return rogueLines(profile as Profile, save && !save.isOver ? (save.state as Run) : undefined);
}

/** Loads every table's code, which also makes the change to one of them quicker. */
export async function readTableProgress(localStore: LocalStore): Promise<TableProgress> {
  const read = LISTINGS.map(async (table) => [table.id, await linesOf(table, localStore).catch(() => undefined)]);
  return Object.fromEntries(await Promise.all(read));
}
