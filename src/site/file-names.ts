// Unpackers and servers disagree about accents, letter case, spaces and signs, so a site's names have none.
import { seededChance } from '../play/chance.ts';
import { times } from '../play/lists.ts';

const LONGEST_STEM = 48;
/** GitHub Pages leaves out names that start with `_` or `.`, and Windows refuses a device's. */
const PORTABLE = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z\d][\w-]{0,63}(\.[\w-]{1,16}){0,3}$/i;
const DIGITS = [...'0123456789abcdefghijklmnopqrstuvwxyz'];

/** Letters and digits that stand for `parts`, and are the same in every release. */
export function digest(length: number, ...parts: readonly string[]): string {
  const chance = seededChance(...parts);
  return times(length, () => chance.pick('digit', DIGITS)).join('');
}

/** Returns what gives each of a folder's files a name of its own: the one that it has, if that is portable. */
export function createNamer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const [, stem = '', extension = ''] = /^(.*?)(\.[a-z\d]{1,8})?$/is.exec(name) ?? [];
    const words = stem
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? ['file'];
    let portable = name;
    for (let attempt = 0; !PORTABLE.test(portable) || taken.has(portable.toLowerCase()); attempt++)
      portable = `${words.join('-').slice(0, LONGEST_STEM)}-${digest(4, name.normalize(), `${attempt}`)}${extension}`;
    taken.add(portable.toLowerCase());
    return portable;
  };
}
