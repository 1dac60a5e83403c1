import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';

/** What a staging then fetches and compiles, such as a character, is given this long. */
const SETTLE_MS = 2000;

/** Asked from outside the page, whose animation frames may be held and whose timers may be stopped. */
export async function untilMarked(page: Page, mark: string): Promise<void> {
  const count = (): Promise<number> => page.evaluate((name) => performance.getEntriesByName(name).length, mark);
  await expect.poll(count, { message: `the mark ${mark}`, intervals: [100], timeout: 120_000 }).toBeGreaterThan(0);
}

/** Waits for all that the game loads after it is playable. */
export async function untilStaged(page: Page): Promise<void> {
  await untilMarked(page, 'staged');
  await sleep(SETTLE_MS);
}
