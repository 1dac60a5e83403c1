import { vi } from 'vitest';
import { createLocalStore } from '../../../src/storage/local-store.ts';

/** A local store over a stand-in for `localStorage`, which holds `storage.quota` characters. `localStoreOf` gives another site's. */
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
  const localStoreOf = (site) => createLocalStore(() => storage, site, onRefused);
  return { localStore: localStoreOf('main'), localStoreOf, storage, items, onRefused };
}
