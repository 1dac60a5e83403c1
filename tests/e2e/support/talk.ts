import { expect } from './test.ts';
import { passTime } from './time.ts';

export const caption = (page) => page.locator('main [role=group][aria-label$=" says"]');

/** Lets whatever is being said come and go, so that the picture holds still. It needs `controlTimers`. */
export async function untilQuiet(page) {
  await page.waitForFunction(() => performance.getEntriesByName('staged').length > 0);
  await expect(async () => {
    await passTime(page);
    expect(await caption(page).count()).toBe(0);
  }).toPass();
}
