import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists.ts';

/** The source of every draw. Play seeds it; a test, a solver or a scenario may answer by label instead. */
export interface Chance {
  /** One of `options`: uniformly, or in proportion to `weights`. */
  pick<T>(label: string, options: readonly T[], weights?: readonly number[]): T;
}

export function happens(chance: Chance, label: string, probability: number): boolean {
  return chance.pick(label, [true, false], [probability, 1 - probability]);
}

/** A stream named by its parts. They are hashed, because neighbouring integer seeds give patterned first draws. */
export function seededChance(...name: readonly (string | number)[]): Chance {
  const text = JSON.stringify(name);
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(text, lane)));
  return {
    pick<T>(_label: string, options: readonly T[], weights?: readonly number[]): T {
      if (!weights) return at(options, uniformInt(generator, 0, options.length - 1));
      let remaining = uniformFloat64(generator) * weights.reduce((sum, weight) => sum + weight, 0);
      const index = weights.findIndex((weight) => {
        remaining -= weight;
        return remaining < 0;
      });
      // Rounding can leave a sliver past the last weight.
      return at(options, index >= 0 ? index : weights.findLastIndex((weight) => weight > 0));
    },
  };
}

/** 32 well-mixed bits. Changing this changes every seeded game. */
function hash(text: string, lane: number): number {
  let bits = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x85ebca6b);
    bits ^= bits >>> 13;
  }
  bits = Math.imul(bits, 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
