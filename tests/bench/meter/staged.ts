import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

/** What a staging then fetches and compiles, such as a character, is given this long. */
const SETTLE_MS = 2000;

/** Waits for all that the game loads after it is playable. By a timer, since animation frames may be held. */
export async function untilStaged(page: Page): Promise<void> {
  await page.waitForFunction(() => performance.getEntriesByName('staged').length, null, {
    polling: 100,
    timeout: 120_000,
  });
  await sleep(SETTLE_MS);
}
