import { expectAccessible } from './support/axe.ts';
import { spied, spyOnCanvas } from './support/canvas.ts';
import { EVERY_FRAME } from './support/drawing.ts';
import { activate, play, playToEnd, tap } from './support/input.ts';
import { expectTidy, nameOf, reshape, SHAPES } from './support/layout.ts';
import { dialog, follow } from './support/menu.ts';
import { control } from './support/mirror.ts';
import { TABLE_IDS } from './support/tables.ts';
import { expect, frames, open, SMALL_PHONE, test } from './support/test.ts';
import { setHidden } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

const PAGES = ['How to Play', 'Match Log', 'Settings', 'Credits'];

async function tourMenu(page, inspect) {
  await follow(page, 'Menu');
  await inspect('the menu');
  for (const name of PAGES) {
    await follow(page, name);
    await inspect(name);
    await follow(page, 'Back');
  }
  await follow(page, 'Close');
}

for (const table of TABLE_IDS) {
  test(`${table}: every screen fits every shape`, async ({ page }) => {
    await open(page, { table, seed: 'layout' });
    // The mirror is laid out whether or not the picture is drawn, and large panels are slow to paint.
    const inEveryShape = async (inspect) => {
      await setHidden(page, true);
      for (const shape of SHAPES) {
        await reshape(page, shape);
        await inspect((screen) => expectTidy(page, shape, screen));
      }
      await reshape(page, SMALL_PHONE);
      await setHidden(page, false);
    };

    await inEveryShape((check) => check('the first turn'));
    await play(page, 3);
    await inEveryShape(async (check) => {
      await check('a later turn');
      await tourMenu(page, check);
    });
    await playToEnd(page);
    await inEveryShape((check) => check('the end'));
  });

  test(`${table}: every screen is accessible, sharp and answers where it is drawn`, { tag: EVERY_FRAME }, async ({
    page,
  }) => {
    await spyOnCanvas(page);
    await open(page, { table, seed: 'layout', rules: 'unheard-of' });
    await expectAccessible(page);
    await follow(page, 'Dismiss');
    await play(page, 1);
    await expectAccessible(page);
    await tourMenu(page, () => expectAccessible(page));

    const session = await page.context().newCDPSession(page);
    for (const [shape, density] of [
      [{ width: 640, height: 360 }, 1],
      [SMALL_PHONE, 1.5],
    ]) {
      await test.step(`${nameOf(shape)} at density ${density}`, async () => {
        await session.send('Emulation.setDeviceMetricsOverride', {
          ...shape,
          deviceScaleFactor: density,
          mobile: false,
        });
        await expect
          .poll(() => page.locator('canvas').evaluate(({ width, height }) => ({ width, height })))
          .toEqual({ width: shape.width * density, height: shape.height * density });
        await tap(control(page, 'Menu'));
        await expect(dialog(page)).toBeAttached();
        await activate(control(page, 'Close'));
        await frames(page);
      });
    }

    await playToEnd(page);
    await expectAccessible(page);
    const smallestType = await spied(page, 'smallestType');
    expect(smallestType).toBeGreaterThanOrEqual(12);
    expect(smallestType).toBeLessThan(20);
  });
}
