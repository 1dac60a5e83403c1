// A replay of two friends' match has two more letters in its setup: whose side it is watched from, and the other's mask.
import { SIDE_LETTERS, setupLettersOf, withSetupLetters } from '../play/replay.ts';
import { SIDES, type Side } from '../play/rules.ts';
import type { Rival } from '../play/view-state.ts';
import { MASK_NAMES } from './masks.ts';
import { MASKS, type Mask } from './terms.ts';

/** Both duels have this many of their own. */
const TABLE_LETTERS = 3;
/** Links outlive releases: a letter may be added, and never changed. */
const MASK_LETTERS: Readonly<Record<Mask, string>> = {
  harlequin: 'h',
  'plague-doctor': 'p',
  'red-duchess': 'd',
  'toad-banker': 't',
  witch: 'w',
  'knight-nit': 'k',
  'magpie-fence': 'm',
  'railbird-ghost': 'g',
};

export function fromSeat(link: string, { side, mask }: { readonly side: Side; readonly mask: Mask }): string {
  return withSetupLetters(link, setupLettersOf(link).slice(0, TABLE_LETTERS) + SIDE_LETTERS[side] + MASK_LETTERS[mask]);
}

/** Nothing for a link that names no seat. */
export function seatIn(link: string): { readonly side: Side; readonly rival: Rival } | undefined {
  const [sideLetter, maskLetter] = setupLettersOf(link).slice(TABLE_LETTERS);
  const side = SIDES.find((each) => SIDE_LETTERS[each] === sideLetter);
  const mask = MASKS.find((each) => MASK_LETTERS[each] === maskLetter);
  return side && mask && { side, rival: { opponentName: MASK_NAMES[mask], mask } };
}
