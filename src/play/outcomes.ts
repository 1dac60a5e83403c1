import type { Chance } from './chance.ts';
import { at } from './lists.ts';

export interface Outcome<T> {
  readonly probability: number;
  readonly result: T;
}

/**
 * Runs `draw` once for each way that its picks can fall. A pick whose label is in `ignored` always takes its first
 * option, for callers that do not look at what it decides.
 */
export function everyOutcome<T>(draw: (chance: Chance) => T, ignored: readonly string[] = []): Outcome<T>[] {
  const outcomes: Outcome<T>[] = [];
  const paths: number[][] = [[]];
  // Each run repeats a list of picks, then takes first options, and queues a new list for every option that it skipped.
  for (const path of paths) {
    let depth = 0;
    let probability = 1;
    const result = draw({
      pick<Option>(label: string, options: readonly Option[], weights?: readonly number[]): Option {
        if (ignored.includes(label)) return at(options, 0);
        if (depth === path.length) {
          for (let other = 1; other < options.length; other++) paths.push([...path, other]);
          path.push(0);
        }
        const index = at(path, depth++);
        probability *= weights ? at(weights, index) / weights.reduce((sum, each) => sum + each) : 1 / options.length;
        return at(options, index);
      },
    });
    outcomes.push({ probability, result });
  }
  return outcomes;
}
