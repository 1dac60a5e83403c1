import { difference, pixelsOf, shareOf, spyOnCanvas, workOverTime } from './support/canvas.ts';
import { EVERY_FRAME, PIXELS } from './support/drawing.ts';
import { activate } from './support/input.ts';
import { follow, option } from './support/menu.ts';
import { TABLE_IDS } from './support/tables.ts';
import { untilQuiet } from './support/talk.ts';
import { expect, frames, open, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers, setHidden } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

const NO_WORK = { draws: 0, uploads: 0 };

for (const table of TABLE_IDS) {
  test(`${table}: frames are drawn only when they show something`, { tag: [PIXELS, EVERY_FRAME] }, async ({ page }) => {
    await controlTimers(page);
    await spyOnCanvas(page);
    await open(page, { table, seed: 'drawing' });
    await untilQuiet(page);

    await test.step('none at rest under reduced motion', async () => {
      await frames(page);
      expect(await workOverTime(page)).toEqual(NO_WORK);
    });

    await test.step('ambient motion otherwise, without uploads', async () => {
      await page.emulateMedia({ reducedMotion: 'no-preference' });
      await frames(page);
      const uploads = await page.evaluate(() => window.spy.uploads);
      for (let moved = 0; moved < 2; moved++) {
        const before = await pixelsOf(page);
        await expect.poll(async () => difference(before, await pixelsOf(page))).toBeGreaterThan(0);
      }
      expect(await page.evaluate(() => window.spy.uploads)).toBe(uploads);
    });

    await test.step('none while hidden', async () => {
      await setHidden(page, true);
      expect(await workOverTime(page)).toEqual(NO_WORK);
      await setHidden(page, false);
      await expect.poll(async () => (await workOverTime(page)).draws).toBeGreaterThan(0);
    });

    await test.step('the HUD is in the canvas, where the mirror says, and the setting stills it', async () => {
      await follow(page, 'Menu', 'Settings');
      const choice = option(page, 'Reduced motion', 'On');
      const isGold = ([red, green, blue]) => red > 170 && green > 120 && blue < red - 50;
      const gold = async () => shareOf(await pixelsOf(page, await choice.boundingBox(), 2), isGold);
      expect(await gold()).toBeLessThan(0.05);
      await activate(choice);
      expect(await gold()).toBeGreaterThan(0.7);
      await follow(page, 'Back', 'Close');
      await frames(page, 3);
      // One ambient frame may still be due.
      await expect.poll(() => workOverTime(page)).toEqual(NO_WORK);
    });
  });
}
