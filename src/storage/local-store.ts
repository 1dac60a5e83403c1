import type { TextStore } from './places.ts';
import { finishedLinkSaves } from './saves.ts';

const PREFIX = 'chamber-deck:';

/** `localStorage`. It writes at once, so a reload straight after a move finds that move. */
export interface LocalStore extends TextStore {
  /** The name under which this copy of the game keeps its own data. */
  readonly site: string;
  /** What the browser has refused to keep, by its key without the site, so that a backup can still hold it. */
  readonly unsaved: Map<string, string>;
  remove(key: string): void;
}

/** `storage` is a function because even naming `localStorage` throws where it is forbidden. `onRefused` is called once. */
export function createLocalStore(storage: () => Storage, site: string, onRefused: () => void): LocalStore {
  let hasRefused = false;
  function attempt<T>(use: (opened: Storage) => T, otherwise: T): T {
    try {
      return use(storage());
    } catch {
      if (!hasRefused) onRefused();
      hasRefused = true;
      return otherwise;
    }
  }

  /** When storage is full, finished games from links make room, the oldest first. */
  function store(opened: Storage, key: string, text: string, spare?: readonly string[]): true {
    try {
      opened.setItem(PREFIX + key, text);
      return true;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      const [oldest, ...others] = spare ?? (isFull ? finishedLinkSaves(localStore).filter((each) => each !== key) : []);
      if (oldest === undefined) throw error;
      localStore.remove(oldest);
      return store(opened, key, text, others);
    }
  }

  const localStore: LocalStore = {
    site,
    unsaved: new Map(),
    read: (key) => attempt((opened) => opened.getItem(PREFIX + key), null),
    write: (key, text) => attempt<boolean>((opened) => store(opened, key, text), false),
    remove: (key) => attempt((opened) => opened.removeItem(PREFIX + key), undefined),
    keys: () =>
      attempt((opened) => Array.from({ length: opened.length }, (_, index) => opened.key(index) ?? ''), [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
  };
  return localStore;
}
