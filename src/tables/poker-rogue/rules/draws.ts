import type { Chance } from '../../../play/chance.ts';

/** Up to `count` different options, uniformly or by weight. */
export function drawSome<T>(
  chance: Chance,
  label: string,
  options: readonly T[],
  count: number,
  weightOf?: (option: T) => number,
): T[] {
  const left = [...options];
  const drawn: T[] = [];
  while (drawn.length < count && left.length > 0) {
    const option = chance.pick(label, left, weightOf && left.map(weightOf));
    // A scenario may answer with a card from outside the deck.
    if (left.includes(option)) left.splice(left.indexOf(option), 1);
    drawn.push(option);
  }
  return drawn;
}
