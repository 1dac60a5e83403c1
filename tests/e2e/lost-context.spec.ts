import { expectAccessible } from './support/axe.ts';
import { play, tap } from './support/input.ts';
import { follow } from './support/menu.ts';
import { moves, positionOf } from './support/mirror.ts';
import { expect, open, playable, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

const isInert = (page) => page.locator('#game').evaluate((game) => game.inert);

function loseContext(page) {
  return page.locator('canvas').evaluate((canvas) => {
    window.losing ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    window.losing.loseContext();
  });
}

test('without its context the game waits, and then offers a reload that resumes it', async ({ page }) => {
  await open(page, { seed: 'lost' });
  await play(page, 2);
  const position = await positionOf(page);
  const reload = page.getByRole('button', { name: 'Reload' });

  await moves(page).first().focus();
  await loseContext(page);
  await expect.poll(() => isInert(page)).toBe(true);
  await tap(moves(page).first());
  for (const key of ['1', 'Enter']) await page.keyboard.press(key);
  await expect(reload).toBeVisible();
  await expectAccessible(page);
  expect(await positionOf(page), 'no move is made blind').toEqual(position);

  await page.evaluate(() => window.losing.restoreContext());
  await expect(reload).toBeHidden();
  await expect(moves(page).first()).toBeFocused();

  await loseContext(page);
  await Promise.all([page.waitForEvent('load'), reload.press('Enter', { timeout: 30_000 })]);
  await playable(page);
  expect(await positionOf(page)).toEqual(position);
});

test('a discarded panel gives up its pixels', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.canvases.add(this);
      return getContext.apply(this, args);
    };
  });
  const pixelsHeld = () =>
    page.evaluate(() => [...canvases].reduce((sum, { width, height }) => sum + width * height, 0));
  await open(page, { seed: 'panels' });
  const before = await pixelsHeld();
  await follow(page, 'Menu');
  await expect.poll(pixelsHeld).toBeGreaterThan(before * 1.2);
  await follow(page, 'Close');
  await expect.poll(pixelsHeld).toBeLessThan(before * 1.05);
});
