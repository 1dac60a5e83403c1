import { vi } from 'vitest';
import { createLocalStore } from '../../../src/storage/local-store.ts';

/** A shelf over a stand-in for `localStorage`, which holds `storage.quota` characters. `shelfOf` gives another site's. */
export function fakeLocalStore(entries = {}) {
  const items = new Map(Object.entries(entries));
  const storage = {
    quota: Number.POSITIVE_INFINITY,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const size = [...new Map(items).set(key, text).values()].reduce((sum, each) => sum + each.length, 0);
      if (size > storage.quota) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const onRefused = vi.fn();
  const shelfOf = (site) => createLocalStore(() => storage, site, onRefused);
  return { localStore: shelfOf('main'), shelfOf, storage, items, onRefused };
}
