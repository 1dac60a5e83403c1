// Where a value is kept. Other copies of the game, older and newer, share this origin's storage, so a copy writes only
// under its own site's name, and never over what it cannot read.
//
//   key           Release 0.1.0's, which sets aside or blanks whatever it does not know. Read until the site has its own.
//   key@site      The site's own.
//   key@site~2    Where it goes on while the place before holds something that it cannot read.
import { type Format, parseStored, type Unreadable } from './format.ts';

/** Text by key, shared with every other copy of the game on this origin. */
export interface TextStore {
  read(key: string): string | null;
  /** False if the browser refused. */
  write(key: string, text: string): boolean;
  keys(): string[];
}

export interface Found<T> {
  /** The key to write to. */
  readonly place: string;
  readonly data: T | null;
  /** The key that `data` was read from, and the text there. */
  readonly source?: string;
  readonly text?: string;
  /** Why there is no data, though something is stored. */
  readonly problem?: Unreadable;
}

export function placeOf(key: string, site: string, number = 1): string {
  return `${key}@${site}${number > 1 ? `~${number}` : ''}`;
}

/** The reverse of `placeOf`. A place of release 0.1.0 has no site. */
export function parsePlace(place: string): { key: string; site?: string } {
  const [, key = place, site] = place.match(/^(.*)@([a-z0-9-]+)(?:~\d+)?$/s) ?? [];
  return { key, site };
}

export function find<T>(texts: TextStore, site: string, key: string, format: Format<T>): Found<T> {
  let problem: Unreadable | undefined;
  for (let number = 1; ; number++) {
    const place = placeOf(key, site, number);
    const own = texts.read(place);
    const text = own ?? (number === 1 ? texts.read(key) : null);
    if (text === null) return { place, data: null, problem };
    const parsed = parseStored(format, text);
    if ('data' in parsed) return { place, data: parsed.data, text, source: own === null ? key : place };
    problem = parsed.problem;
    if (own === null) return { place, data: null, problem };
  }
}
