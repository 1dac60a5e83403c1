import { cannotOpen, FileProblem } from '../../play/file-problem.ts';
import { parseJson } from '../../play/json-file.ts';
import {
  type Backup,
  MOST_BACKUP_BYTES,
  parseBackup,
  putAside,
  restore,
  type SiteData,
  type StoredItem,
  type StoredItems,
  storedItemsOf,
} from '../../storage/backup.ts';
import { PROFILE_PREFIX, withProfiles } from '../../storage/database.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { parsePlace, type TextStore } from '../../storage/places.ts';
import { readText } from '../../ui/files.ts';
import { type Kinds, loadKinds } from './backup-kinds.ts';

/** All that the player has, in `localStorage` and the database together. */
export interface Backups extends Pick<Kinds, 'describe'> {
  holdings(): Promise<StoredItems>;
  /** Throws, in words for the player, unless the file holds something that can be restored. */
  read(file: File): Promise<Backup>;
  /** What cannot be read is set aside. Resolves to the items that the browser would not keep. */
  restore(backup: Backup): Promise<StoredItem[]>;
}

const NO_PROFILES: TextStore = { keys: () => [], read: () => null, write: () => false };

export async function openBackups(localStore: LocalStore): Promise<Backups> {
  const { formatOf, describe, profileIn } = await loadKinds(localStore.site);
  const isReadable = (item: StoredItem): boolean => describe(item).isReadable;

  function withSite<T>(use: (site: SiteData) => T): Promise<T> {
    function joined(profiles: TextStore): T {
      const of = (key: string): TextStore => (key.startsWith(PROFILE_PREFIX) ? profiles : localStore);
      const texts: TextStore = {
        keys: () => [...localStore.keys(), ...profiles.keys()],
        read: (key) => of(key).read(key),
        write: (key, text) => of(key).write(key, text),
      };
      return use({ name: localStore.site, texts, formatOf });
    }
    // Where the database is refused, the games can still be backed up and restored.
    return withProfiles(joined).catch(() => joined(NO_PROFILES));
  }

  return {
    describe,

    async holdings(): Promise<StoredItems> {
      const { inUse, setAside } = await withSite(storedItemsOf);
      const unsaved = [...localStore.unsaved].map(([key, text]) => ({ key, text }));
      return { inUse: [...inUse.filter(({ key }) => !localStore.unsaved.has(key)), ...unsaved], setAside };
    },

    async read(file: File): Promise<Backup> {
      try {
        const json = parseJson(await readText(file, MOST_BACKUP_BYTES));
        const profile = profileIn(json);
        const backup = profile ? { inUse: [profile], setAside: [] } : parseBackup(json);
        if (!backup)
          throw new FileProblem('It is not a backup of this game. Choose a file that Back Up or Export saved.');
        const [first] = backup.inUse.map(describe);
        if (backup.inUse.some(isReadable)) return backup;
        throw new FileProblem(
          `It has nothing that can be restored${first ? ` (${first.title}: ${first.detail})` : ''}.`,
        );
      } catch (error) {
        throw new Error(cannotOpen(file.name, error));
      }
    },

    restore: ({ inUse, setAside }) =>
      withSite((site) => {
        // A file of originals may hold several of one kind.
        const chosen = inUse.filter((item) => item === inUse.find((each) => each.key === item.key && isReadable(each)));
        const refused = restore(site, chosen);
        const kept = storedItemsOf(site).setAside;
        const isNew = ({ text }: StoredItem): boolean => !kept.some((each) => each.text === text);
        for (const item of [...inUse.filter((each) => !chosen.includes(each)), ...setAside].filter(isNew))
          putAside(site, item);
        for (const { place, text } of kept) {
          const isBack = chosen.some((item) => item.text === text && !refused.includes(item));
          if (isBack && place.startsWith('set-aside:') && parsePlace(place).site) localStore.remove(place);
        }
        return refused;
      }),
  };
}
