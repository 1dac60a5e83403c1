import type { Format } from './format.ts';
import type { LocalStore } from './local-store.ts';
import { openSlot, type Slot } from './slot.ts';

const slots = new WeakMap<LocalStore, Map<string, Slot<unknown>>>();

/**
 * The page's one slot for a key, since a slot also holds its value where the browser will not. A value that cannot be
 * read stays in place, where the Back Up page shows it.
 */
export function pageSlot<T>(localStore: LocalStore, key: string, format: Format<T>): Slot<T> {
  const opened = slots.get(localStore) ?? new Map();
  slots.set(localStore, opened);
  if (!opened.has(key)) opened.set(key, openSlot(localStore, key, format, { onUnreadable() {} }));
  return opened.get(key);
}
