// The short code that can be typed in place of a link.
import { randomInt } from 'node:crypto';
import { times } from '../play/lists.ts';
import type { Limits } from './limits.ts';
import { Refused } from './refused.ts';
import type { Store } from './stores/store.ts';

/** RFC 8628's: with no vowel or digit, a code spells no word, and has no O or I to be taken for 0 or 1. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 9;
const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);
/** The limits on wrong codes are for this long. */
const GUESSING_SECONDS = 600;
const EVERYONE = 'all';

export const newCode = (): string => times(LENGTH, () => LETTERS[randomInt(LETTERS.length)]).join('');

export const spaced = (code: string): string => code.replace(/.{3}(?=.)/g, '$&-');

/** Gives the id of the duel that has a code, while neither this address nor everyone together has tried too many. */
export function codeFinder(store: Store, limits: Limits): (typed: string, address: string) => Promise<string> {
  const tries = store.counter('wrong-codes', GUESSING_SECONDS);
  return async (typed, address) => {
    const code = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
    if (!CODE.test(code)) throw new Refused('unknown');
    // Each try is counted first and forgiven afterwards, so that many at once cannot all slip under a limit.
    if ((await tries.penalty(address)).consumedPoints > limits.wrongCodesPerAddress) throw new Refused('too-fast');
    if ((await tries.penalty(EVERYONE)).consumedPoints > limits.wrongCodes) throw new Refused('too-fast');
    const id = await store.idOfCode(code);
    if (!id) throw new Refused('unknown');
    await Promise.all([tries.reward(address), tries.reward(EVERYONE)]);
    return id;
  };
}
