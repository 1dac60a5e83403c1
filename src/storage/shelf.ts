const PREFIX = 'chamber-deck:';

/** Text kept in the browser. It writes at once, so a reload straight after a move finds that move. */
export interface Shelf {
  read(key: string): string | null;
  /** False if the browser refused. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

/** `storage` is a function because even naming `localStorage` throws where it is forbidden. `onRefused` is called once. */
export function createShelf(storage: () => Storage, onRefused: () => void): Shelf {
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

  return {
    read: (key) => attempt((opened) => opened.getItem(PREFIX + key), null),
    write: (key, text) =>
      attempt((opened) => {
        opened.setItem(PREFIX + key, text);
        return true;
      }, false),
    remove: (key) => attempt((opened) => opened.removeItem(PREFIX + key), undefined),
    keys: () =>
      attempt((opened) => Array.from({ length: opened.length }, (_, index) => opened.key(index) ?? ''), [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
  };
}
