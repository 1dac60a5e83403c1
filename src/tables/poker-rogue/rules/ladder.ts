import { at } from '../../../play/lists.ts';
import { LADDER } from '../content/numbers.ts';

/** What a rank multiplies a win by. A level counts for every better rank too, so a better hand never pays less. */
export function payOf(levels: readonly number[], rank: number): number {
  let pays: number = at(LADDER, rank).pays;
  for (let below = 0; below <= rank; below++) pays += at(levels, below) * at(LADDER, below).step;
  return pays;
}
