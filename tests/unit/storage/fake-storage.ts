import { vi } from 'vitest';
import { createShelf } from '../../../src/storage/shelf.ts';

/** A shelf over a stand-in for `localStorage`, which refuses writes while `storage.full` is set. */
export function fakeShelf(entries = {}) {
  const items = new Map(Object.entries(entries));
  const storage = {
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (storage.full) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const onRefused = vi.fn();
  return { shelf: createShelf(() => storage, onRefused), storage, items, onRefused };
}
