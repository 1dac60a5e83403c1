import * as v from 'valibot';
import { type Holdings, type Item, keyOf } from './backup.ts';
import { type Format, makeStored, parseStored } from './format.ts';

/** Four times what a browser lets a site keep, to allow for the quoting. */
export const MOST_BACKUP_BYTES = 20_000_000;

const item = v.object({ key: v.string(), text: v.string() });
const schema = v.object({ inUse: v.array(item), setAside: v.array(item) });

export type Backup = Readonly<Record<keyof Holdings, readonly Item[]>>;

export const BACKUP_FORMAT: Format<Backup> = { name: 'chamber-deck backup', version: 1, schema };

export function makeBackup({ inUse, setAside }: Backup): string {
  const plain = ({ key, text }: Item): Item => ({ key, text });
  return makeStored(BACKUP_FORMAT, { inUse: inUse.map(plain), setAside: setAside.map(plain) });
}

/** The file that a notice's Export gives: each original's text, by where it is kept. */
export function makeOriginals({ setAside }: Holdings): string {
  return JSON.stringify(Object.fromEntries(setAside.map(({ place, text }) => [place, text])), null, 2);
}

/** Reads either file. Undefined for JSON of any other kind. Throws, in words for the player, if it is a bad backup. */
export function parseBackup(json: unknown): Backup | undefined {
  if (v.is(v.object({ format: v.literal(BACKUP_FORMAT.name) }), json)) {
    const parsed = parseStored(BACKUP_FORMAT, JSON.stringify(json));
    if ('data' in parsed) return parsed.data;
    if (parsed.problem === 'newer') throw new Error('is from a newer release. Update the game to open it.');
    throw new Error(`is damaged: its ${parsed.field ?? 'version or data'} is missing or wrong.`);
  }
  const originals = v.safeParse(v.record(v.pipe(v.string(), v.regex(/:|^preferences|^recent/)), v.string()), json);
  if (!originals.success || Object.keys(originals.output).length === 0) return undefined;
  return {
    inUse: Object.entries(originals.output).map(([place, text]) => ({ key: keyOf(place), text })),
    setAside: [],
  };
}
