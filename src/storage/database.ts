import { createStore, promisifyRequest } from 'idb-keyval';
import type { TextStore } from './places.ts';

/** Every key here starts with this, though the database holds them without it. */
export const PROFILE_PREFIX = 'profile:';

/** One for the page, because a connection is never closed. It opens when first used. */
const database = createStore('chamber-deck', 'profiles');

/**
 * Lets `use` read and write the profiles in one transaction, which no other tab can come between. It is `async` so that
 * it rejects, rather than throws, where the browser forbids opening a database.
 */
export async function withProfiles<T>(use: (profiles: TextStore) => T): Promise<T> {
  return database('readwrite', async (store) => {
    const [keys, values] = await Promise.all([promisifyRequest(store.getAllKeys()), promisifyRequest(store.getAll())]);
    const texts = new Map(keys.map((key, index) => [`${PROFILE_PREFIX}${key}`, String(values[index])]));
    const result = use({
      keys: () => [...texts.keys()],
      read: (key) => texts.get(key) ?? null,
      write(key: string, text: string): boolean {
        store.put(text, key.slice(PROFILE_PREFIX.length));
        texts.set(key, text);
        return true;
      },
    });
    await promisifyRequest(store.transaction);
    return result;
  });
}
