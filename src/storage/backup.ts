// All that one site has stored, taken out and put back. docs/saves.md describes the file.
import * as v from 'valibot';
import { checked, refuseNewer } from '../play/json-file.ts';
import { type Format, makeStored, parseStored } from './format.ts';
import { find, parsePlace, placeOf, type TextStore } from './places.ts';
import type { StoredProfile } from './profile-store.ts';
import type { StoredSave } from './saves.ts';

/** Release 0.1.0 moved what it could not read to keys of this form too. */
const SET_ASIDE = /^set-aside:\d+:/;
/** Duels between friends are left out, because a backup would give away a match's secrets, or a seat. */
const PRIVATE = /^duel:/;

export interface StoredItem {
  /** What it is, such as `preferences` or `save:chamber-deck`. */
  readonly key: string;
  readonly text: string;
}

export interface StoredItems {
  readonly inUse: readonly StoredItem[];
  /** What could not be read, and what a restore has replaced. */
  readonly setAside: readonly (StoredItem & { readonly place: string })[];
}

export interface SiteData {
  readonly name: string;
  readonly texts: TextStore;
  /** Nothing for a key that this release does not have. */
  formatOf(key: string): Format<unknown> | undefined;
}

const keyOf = (place: string): string => parsePlace(place.replace(SET_ASIDE, '')).key;

export function storedItemsOf({ name, texts, formatOf }: SiteData): StoredItems {
  const inUse: StoredItem[] = [];
  const setAside: StoredItems['setAside'][number][] = [];
  for (const place of texts.keys().sort()) {
    const { site = name, key: withoutSite } = parsePlace(place);
    const [key, text] = [keyOf(place), texts.read(place) ?? ''];
    if (site !== name || PRIVATE.test(key)) continue;
    const format = SET_ASIDE.test(place) ? undefined : formatOf(key);
    if (format && find(texts, name, key, format).source === place) inUse.push({ key, text });
    // What release 0.1.0 left, and this site has since gone on from, is only out of date.
    else if (!(format && place === withoutSite && 'data' in parseStored(format, text)))
      setAside.push({ key, text, place });
  }
  return { inUse, setAside };
}

/** False if there is no room. */
export function putAside({ name, texts }: Omit<SiteData, 'formatOf'>, { key, text }: StoredItem): boolean {
  const taken = texts.keys().filter((place) => SET_ASIDE.test(place));
  if (taken.some((place) => (parsePlace(place).site ?? name) === name && texts.read(place) === text)) return true;
  const highest = Math.max(0, ...taken.map((place) => Number(place.split(':')[1])));
  return texts.write(placeOf(`set-aside:${highest + 1}:${key}`, name), text);
}

/** Whether to set an item aside when it is replaced. Settings are not, nor a game that is over or not yet begun. */
function isWorthKeeping(key: string, data: unknown): boolean {
  const { moves, isOver, counted } = data as Partial<StoredSave<never> & StoredProfile>;
  if (/^(save|level):/.test(key)) return !isOver && !!moves?.length;
  return counted ? counted.length > 0 : key !== 'preferences';
}

/**
 * Puts items in the place of those in use, which are set aside. Every item must be readable. Returns those that there
 * was no room for, which have changed nothing.
 */
export function restore(site: SiteData, items: readonly StoredItem[]): StoredItem[] {
  const { name, texts, formatOf } = site;
  const opened = items.flatMap((item) => {
    const format = formatOf(item.key);
    const parsed = format && parseStored(format, item.text);
    return format && parsed && 'data' in parsed ? [{ item, format, data: parsed.data }] : [];
  });
  const restoredGames = opened.flatMap(({ data }) => {
    const { id, replaced } = data as Partial<StoredSave<never>>;
    return [id, replaced?.id];
  });

  /** A finished game that stays in this browser must not be paid for again, but one restored to before its end must. */
  function keepingCounted(next: unknown, before: unknown): unknown {
    const [counted, earlier] = [next, before].map((data) => (data as Partial<StoredProfile> | null)?.counted);
    if (!counted || !earlier) return next;
    const staying = earlier.filter((id) => !restoredGames.includes(id));
    return { ...(next as StoredProfile), counted: [...new Set([...counted, ...staying])] };
  }

  return opened.flatMap(({ item, format, data }) => {
    const { key } = item;
    const before = find(texts, name, key, format);
    const isSame = before.data !== null && makeStored(format, before.data) === makeStored(format, data);
    if (isSame) return [];
    const isSafe = !before.text || !isWorthKeeping(key, before.data) || putAside(site, { key, text: before.text });
    return isSafe && texts.write(before.place, makeStored(format, keepingCounted(data, before.data))) ? [] : [item];
  });
}

/** Four times what a browser lets a site keep, to allow for the quoting. */
export const MOST_BACKUP_BYTES = 20_000_000;

const item = v.object({ key: v.string(), text: v.string() });
const schema = v.object({ inUse: v.array(item), setAside: v.array(item) });

export type Backup = Readonly<Record<keyof StoredItems, readonly StoredItem[]>>;

export const BACKUP_FORMAT: Format<Backup> = { name: 'chamber-deck backup', version: 1, schema };

export function makeBackup({ inUse, setAside }: Backup): string {
  const plain = ({ key, text }: StoredItem): StoredItem => ({ key, text });
  return makeStored(BACKUP_FORMAT, { inUse: inUse.map(plain), setAside: setAside.map(plain) });
}

/** The file that a notice's Export gives: each original's text, by where it is kept. */
export function makeOriginals({ setAside }: StoredItems): string {
  return JSON.stringify(Object.fromEntries(setAside.map(({ place, text }) => [place, text])), null, 2);
}

/** Reads either file. Undefined for JSON of any other kind. Throws, in words for the player, if it is a bad backup. */
export function parseBackup(json: unknown): Backup | undefined {
  if (v.is(v.object({ format: v.literal(BACKUP_FORMAT.name) }), json)) {
    refuseNewer(json, BACKUP_FORMAT.version);
    return checked(v.object({ version: v.literal(BACKUP_FORMAT.version), data: schema }), json).data;
  }
  const originals = v.safeParse(
    v.record(v.pipe(v.string(), v.regex(/:|^preferences|^recent|^daily/)), v.string()),
    json,
  );
  if (!originals.success || Object.keys(originals.output).length === 0) return undefined;
  return {
    inUse: Object.entries(originals.output).map(([place, text]) => ({ key: keyOf(place), text })),
    setAside: [],
  };
}
