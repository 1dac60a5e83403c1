import * as v from 'valibot';
import { DAILY, DAILY_FORMAT, type DailyRecord } from '../../daily/tries.ts';
import { whyUnreadable } from '../../modes/notices.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { StoredItem } from '../../storage/backup.ts';
import { PROFILE_PREFIX } from '../../storage/database.ts';
import { type Format, makeStored, parseStored } from '../../storage/format.ts';
import { profileFormat, type StoredProfile } from '../../storage/profile-store.ts';
import { parseSaveKey, type StoredSave, saveFormat } from '../../storage/saves.ts';
import { LISTINGS } from '../../tables/browser.ts';
import { PREFERENCES_KEY, type Preferences, preferencesFormat } from '../preferences.ts';
import {
  isLinkKey,
  LEVEL_RECORD,
  LEVEL_SAVE,
  type LevelRecord,
  type LevelSave,
  RECORD_PREFIX,
  SAVE_PREFIX,
} from './level-saves.ts';
import { RECENT_FORMAT, RECENT_KEY, type RecentMatch } from './recent-matches.ts';

interface Kind {
  readonly format: Format<unknown>;
  readonly title: string;
  describe(data: unknown): string;
}

/** What a stored item is, for the player. */
interface Description {
  readonly title: string;
  readonly detail: string;
  readonly isReadable: boolean;
}

/** Every kind of thing that the game stores. */
export interface Kinds {
  formatOf(key: string): Format<unknown> | undefined;
  describe(item: StoredItem): Description;
  /** A profile as its table's own Export writes it. */
  profileIn(json: unknown): StoredItem | undefined;
}

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** A level's key holds JSON whether or not it came from a link. */
export const isFromLink = (key: string): boolean =>
  key.startsWith(SAVE_PREFIX) ? isLinkKey(key) : !!parseSaveKey(key)?.link;

function wonIn(preferences: unknown): string {
  const { length } = (preferences as Preferences).scenariosWon;
  return length > 0 ? `${counted(length, 'puzzle')} won` : '';
}

export async function loadKinds(site: string): Promise<Kinds> {
  const tables = await Promise.all(
    LISTINGS.map(async ({ id, name, load }) => {
      const view = await load();
      return { id, name, view, rules: view.profile ?? (await view.loadRecord?.()) };
    }),
  );

  function kindOf(key: string): Kind | undefined {
    if (key === PREFERENCES_KEY) return { format: preferencesFormat(site), title: 'Settings', describe: wonIn };
    if (key === DAILY) {
      const describe = (data: unknown): string => counted(Object.keys(data as DailyRecord).length, 'day');
      return { format: DAILY_FORMAT, title: 'Daily puzzles', describe };
    }
    if (key === RECENT_KEY) {
      const describe = (data: unknown): string => counted((data as RecentMatch[]).length, 'match', 'matches');
      return { format: RECENT_FORMAT, title: 'Recent matches', describe };
    }
    if (key.startsWith(SAVE_PREFIX)) {
      const describe = (data: unknown): string =>
        `${(data as LevelSave).title}, after ${counted((data as LevelSave).state.past.length, 'match', 'matches')}`;
      return { format: LEVEL_SAVE, title: `Place in a level${isLinkKey(key) ? ' from a link' : ''}`, describe };
    }
    if (key.startsWith(RECORD_PREFIX)) {
      const describe = (data: unknown): string =>
        `${(data as LevelRecord).title}, finished ${counted((data as LevelRecord).plays, 'time')}`;
      return { format: LEVEL_RECORD, title: 'Record in a level', describe };
    }
    const save = parseSaveKey(key);
    const table = tables.find(({ id }) => id === save?.tableId || PROFILE_PREFIX + id === key);
    if (!table) return undefined;
    const { id, name, view, rules } = table;
    if (save) {
      return {
        format: saveFormat(view.table),
        title: `${name} game${save.link ? ' from a link' : ''}`,
        describe: (data) => counted((data as StoredSave<GameTypes>).moves.length, 'move'),
      };
    }
    return (
      rules && {
        format: profileFormat(id, rules),
        title: `${name} ${view.profile ? 'profile' : 'record'}`,
        describe: (data) => rules.describe((data as StoredProfile).profile),
      }
    );
  }

  return {
    formatOf: (key) => kindOf(key)?.format,
    describe({ key, text }: StoredItem): Description {
      const kind = kindOf(key);
      if (!kind) return { title: 'Something else', detail: whyUnreadable('foreign'), isReadable: false };
      const parsed = parseStored(kind.format, text);
      const isReadable = 'data' in parsed;
      const detail = isReadable
        ? kind.describe(parsed.data)
        : `${whyUnreadable(parsed.problem)}${parsed.field ? `, at ${parsed.field}` : ''}`;
      return { title: kind.title, detail, isReadable };
    },
    profileIn(json: unknown): StoredItem | undefined {
      for (const { id, view } of tables) {
        if (!view.profile) continue;
        const { schema, migrations = [] } = view.profile;
        const profile = migrations.reduce((older: unknown, migrate) => migrate(older), json);
        if (v.is(schema, profile))
          return {
            key: PROFILE_PREFIX + id,
            text: makeStored(profileFormat(id, view.profile), { profile, counted: [] }),
          };
      }
      return undefined;
    },
  };
}
