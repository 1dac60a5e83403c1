import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

/** What a staging then fetches and compiles, such as a character, is given this long. */
const SETTLE_MS = 2000;

/** By a timer, since animation frames may be held. */
export async function untilMarked(page: Page, mark: string): Promise<void> {
  await page.waitForFunction((name) => performance.getEntriesByName(name).length, mark, {
    polling: 100,
    timeout: 120_000,
  });
}

/** Waits for all that the game loads after it is playable. */
export async function untilStaged(page: Page): Promise<void> {
  await untilMarked(page, 'staged');
  await sleep(SETTLE_MS);
}
