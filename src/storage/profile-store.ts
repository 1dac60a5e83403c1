import * as v from 'valibot';
import type { KeptProfile, ProfileRules } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import { type Format, makeStored, type Unreadable, versioned } from './format.ts';
import type { LocalStore } from './local-store.ts';
import { find, type TextStore } from './places.ts';

export interface StoredProfile {
  readonly profile: unknown;
  /** The ids of the saved games that it has been credited for. They are kept apart, so that an import does not change them. */
  readonly counted: readonly string[];
}

/** Version 1 was the profile alone, which listed the games itself. */
function wrapV1(profile: unknown): StoredProfile {
  return { profile, counted: v.parse(v.object({ credited: v.array(v.string()) }), profile).credited };
}

export function profileFormat(
  tableId: string,
  { schema, migrations = [] }: ProfileRules<GameTypes>,
): Format<StoredProfile> {
  const own = migrations.map((migrate) => (data: unknown): unknown => ({
    ...(data as StoredProfile),
    profile: migrate((data as StoredProfile).profile),
  }));
  return {
    name: `${tableId} profile`,
    ...versioned([wrapV1, ...own]),
    schema: v.object({ profile: schema, counted: v.array(v.string()) }),
  };
}

/** How long a caller waits for a database that neither answers nor refuses. */
const PATIENCE_MS = 2000;

export interface ProfileStoreOptions<T> {
  readonly key: string;
  readonly format: Format<T>;
  readonly blank: () => T;
  readonly localStore: Pick<LocalStore, 'site' | 'unsaved'>;
  /** Runs one transaction. */
  readonly transact: <Result>(use: (texts: TextStore) => Result) => Promise<Result>;
  /** What was stored could not be opened. It stays where it is, and the profile starts blank in another place. */
  readonly onUnreadable: (problem: Unreadable) => void;
  readonly onChange: () => void;
  readonly onRefused: () => void;
}

/**
 * A value that several tabs add to. Each change is applied to whatever is stored at that moment, so none is lost.
 * Changes that storage refuses still show, and are tried again with the next.
 */
export function openProfileStore<T>(options: ProfileStoreOptions<T>): KeptProfile<T> {
  const { key, format, blank, localStore, transact, onUnreadable, onChange, onRefused } = options;
  let shown = blank();
  let unsaved: readonly ((value: T) => T)[] = [];
  let queue = Promise.resolve();

  const withUnsaved = (value: T): T => unsaved.reduce((changed, change) => change(changed), value);

  async function save(): Promise<void> {
    const written = await transact((texts) => {
      const { place, data, problem } = find(texts, localStore.site, key, format);
      const stored = data ?? blank();
      const value = withUnsaved(stored);
      // Starting the next place at once means that the problem is reported only once.
      if (value !== stored || problem) texts.write(place, makeStored(format, value));
      return { value, problem, changes: unsaved.length };
    });
    unsaved = unsaved.slice(written.changes);
    shown = withUnsaved(written.value);
    localStore.unsaved.delete(key);
    if (written.problem) onUnreadable(written.problem);
    onChange();
  }

  return {
    current: () => shown,
    change(change: (value: T) => T): Promise<void> {
      const before = shown;
      unsaved = [...unsaved, change];
      shown = change(shown);
      if (shown !== before) localStore.unsaved.set(key, makeStored(format, shown));
      queue = queue.then(save).catch(onRefused);
      onChange();
      return Promise.race([queue, new Promise<void>((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
    },
  };
}
