// A designer's work in progress. It has a database of its own, since a model may be 100 MB.
import { createStore, del, get, set } from 'idb-keyval';
import { type Format, makeStored, parseStored } from './format.ts';
import { placeOf } from './places.ts';

const database = createStore('chamber-deck-editor', 'drafts');

type Files = ReadonlyMap<string, Uint8Array>;

/** Neither of these rejects. */
interface Draft<T> {
  load(): Promise<T | undefined>;
  save(data: T): Promise<void>;
}

/** One site's drafts. */
export interface Drafts {
  /** JSON, under its format's name. */
  of<T>(format: Format<T>): Draft<T>;
  /** Bytes by their file's name. Each save takes the place of all that was there. */
  files(name: string): Draft<Files>;
}

/** `onRefused` is called whenever something could not be kept. */
export function openDrafts(site: string, onRefused: () => void = () => {}): Drafts {
  return {
    files(name): Draft<Files> {
      const place = placeOf(name, site);
      const load = async (): Promise<Files | undefined> => get(place, database);
      async function replace(files: Files): Promise<void> {
        // If there is no room for the new ones, the old must not come back in their name.
        await del(place, database);
        await set(place, files, database);
      }
      return { load: () => load().catch(() => undefined), save: (files) => replace(files).catch(onRefused) };
    },
    of<T>(format: Format<T>): Draft<T> {
      let finding: ReturnType<typeof find> | undefined;

      /** What this release cannot read is left where it is. */
      async function find(): Promise<{ place: string; data?: T }> {
        for (let number = 1; ; number++) {
          const place = placeOf(format.name, site, number);
          const text = await get(place, database);
          if (text === undefined) return { place };
          const parsed = parseStored(format, text);
          if ('data' in parsed) return { place, data: parsed.data };
        }
      }

      return {
        async load(): Promise<T | undefined> {
          finding = find();
          return (await finding.catch(() => undefined))?.data;
        },
        async save(data): Promise<void> {
          finding ??= find();
          await finding.then(({ place }) => set(place, makeStored(format, data), database)).catch(onRefused);
        },
      };
    },
  };
}
