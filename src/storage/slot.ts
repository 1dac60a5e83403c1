import { type Format, makeStored, parseStored, type Unreadable } from './format.ts';
import type { Shelf } from './shelf.ts';

const SET_ASIDE = 'set-aside:';

export interface Slot<T> {
  /** The newest value: another tab's if it has written since, else this tab's, even if that could not be stored. */
  load(): T | null;
  /** Refused, with a call to `onStale`, if another tab has written something else since this one last looked. */
  save(value: T): void;
  isStale(): boolean;
}

export interface SlotEvents {
  /** What was stored could not be opened. It has been kept, and the slot is empty. */
  readonly onUnreadable: (problem: Unreadable) => void;
  readonly onStale?: () => void;
}

/** The keys that still hold an unreadable original, because there was no room to move it. */
const occupiedKeys = new WeakMap<Shelf, Set<string>>();

/** The originals that could not be opened, by the key they are kept under. */
export function setAside(shelf: Shelf): Record<string, string> {
  const keys = shelf.keys().filter((key) => key.startsWith(SET_ASIDE) || occupiedKeys.get(shelf)?.has(key));
  return Object.fromEntries(keys.map((key) => [key, shelf.read(key) ?? '']));
}

/** False if there was no room for it. */
export function keepAside(shelf: Shelf, key: string, text: string): boolean {
  const kept = shelf.keys().filter((each) => each.startsWith(SET_ASIDE));
  return kept.some((each) => shelf.read(each) === text) || shelf.write(`${SET_ASIDE}${kept.length + 1}:${key}`, text);
}

export function openSlot<T>(shelf: Shelf, key: string, format: Format<T>, events: SlotEvents): Slot<T> {
  let lastSeen: string | null = null;
  let latest: T | null = null;
  const occupied = occupiedKeys.get(shelf) ?? new Set();
  occupiedKeys.set(shelf, occupied);

  function isStale(): boolean {
    const stored = shelf.read(key);
    return stored !== null && stored !== lastSeen;
  }

  function keepOriginal(text: string): void {
    if (keepAside(shelf, key, text)) {
      occupied.delete(key);
      shelf.remove(key);
    } else {
      occupied.add(key);
    }
  }

  return {
    isStale,
    load(): T | null {
      const stored = shelf.read(key);
      if (stored === null || stored === lastSeen) return latest;
      lastSeen = stored;
      const parsed = parseStored(format, stored);
      if ('data' in parsed) {
        latest = parsed.data;
        occupied.delete(key);
      } else {
        keepOriginal(stored);
        events.onUnreadable(parsed.problem);
      }
      return latest;
    },
    save(value: T): void {
      const text = makeStored(format, value);
      // Two tabs that play out the same opponent's turn write the same text, which is no conflict.
      if (isStale() && shelf.read(key) !== text) {
        events.onStale?.();
        return;
      }
      latest = value;
      if (occupied.has(key) && lastSeen !== null) keepOriginal(lastSeen);
      if (!occupied.has(key) && shelf.write(key, text)) lastSeen = text;
    },
  };
}
