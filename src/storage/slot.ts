import { type Format, makeStored, type Unreadable } from './format.ts';
import type { LocalStore } from './local-store.ts';
import { find, placeOf } from './places.ts';

export interface Slot<T> {
  /** The newest value: another tab's if it has written since, else this tab's, even if that could not be stored. */
  load(): T | null;
  /** Refused, with a call to `onStale`, if another tab has written something else since this one last looked. */
  save(value: T): void;
  isStale(): boolean;
}

export interface SlotEvents {
  /** What was stored could not be opened. It stays where it is, and the slot goes on in another place. */
  readonly onUnreadable: (problem: Unreadable) => void;
  readonly onStale?: () => void;
}

export function openSlot<T>(localStore: LocalStore, key: string, format: Format<T>, events: SlotEvents): Slot<T> {
  let place = placeOf(key, localStore.site);
  /** Undefined until the first look. */
  let lastSeen: string | null | undefined;
  let latest: T | null = null;

  function isStale(): boolean {
    const stored = localStore.read(place);
    return stored !== null && stored !== lastSeen;
  }

  return {
    isStale,
    load(): T | null {
      if (lastSeen !== undefined && !isStale()) return latest;
      if (lastSeen !== undefined) localStore.unsaved.delete(key);
      const found = find(localStore, localStore.site, key, format);
      [place, latest] = [found.place, found.data ?? latest];
      lastSeen = found.source === place ? found.text : null;
      if (found.problem) events.onUnreadable(found.problem);
      return latest;
    },
    save(value: T): void {
      const text = makeStored(format, value);
      // Two tabs that play out the same opponent's turn write the same text, which is no conflict.
      if (isStale() && localStore.read(place) !== text) {
        events.onStale?.();
        return;
      }
      latest = value;
      if (localStore.write(place, text)) {
        lastSeen = text;
        localStore.unsaved.delete(key);
      } else localStore.unsaved.set(key, text);
    },
  };
}
