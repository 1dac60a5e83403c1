import type { Page } from '@playwright/test';
import { at } from '../../src/play/lists.ts';
import { autoplay } from '../autoplay.ts';
import { changeTable, ROUND_OF_TABLES, timePress } from './presses.ts';
import { countResources, type ResourceCounts } from './resource-counts.ts';

const MOVES_A_FRAME = 20;

/** The smallest picture is the quickest to draw. */
export const TINY_SCREEN = { viewport: { width: 320, height: 568 }, deviceScaleFactor: 0.5 };

export interface Evening {
  /** Each change of table is followed by this many whole matches. */
  readonly matchesAVisit: number;
  /**
   * Resources are counted after each of these numbers of changes. Changes 2, 5, 8 and so on lead to a new match of
   * Chamber Deck, whose screen has the same parts whatever is dealt.
   */
  readonly changes: readonly number[];
  readonly seed: string;
  /** Whatever else is played ahead of each count, by the count's index. */
  beforeCount?(index: number): Promise<void>;
}

/** Plays on in one page that is open at instant speed. */
export async function playAnEvening(page: Page, evening: Evening): Promise<ResourceCounts[]> {
  const { matchesAVisit, changes, seed, beforeCount } = evening;
  const counts: ResourceCounts[] = [];
  for (let change = 1; change <= Math.max(...changes); change++) {
    if (changes.includes(change)) await beforeCount?.(counts.length);
    await changeTable(page, at(ROUND_OF_TABLES, change % ROUND_OF_TABLES.length));
    for (let match = 1; match <= matchesAVisit; match++) {
      await autoplay(page, `${seed} ${change} ${match}`, MOVES_A_FRAME);
      await timePress(page, 'Play Again', 'main [data-move]:enabled');
    }
    if (changes.includes(change)) counts.push(await countResources(page));
  }
  return counts;
}
