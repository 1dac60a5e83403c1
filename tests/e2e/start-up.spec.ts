import { expectAccessible } from './support/axe.ts';
import { newlyPainted, spyOnCanvas } from './support/canvas.ts';
import { play, tap } from './support/input.ts';
import { follow } from './support/menu.ts';
import { logOf, moves, notice, positionOf } from './support/mirror.ts';
import { TABLE_IDS } from './support/tables.ts';
import { expect, open, playable, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

const failure = (page) => page.locator('#splash').getByRole('alert');
const retry = (page) => page.getByRole('button', { name: 'Retry' });

test('a file that does not arrive gives a message and a retry', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  const needs = {
    'the script': /\/index-[^/]*\.js$/,
    'the room': /\/parlour[^/]*\.glb$/,
    'the table’s code': /\/chamber-deck-[^/]*\.js$/,
  };
  for (const [name, address] of Object.entries(needs)) {
    await test.step(name, async () => {
      await page.route(address, (route) => route.abort());
      await page.goto('?speed=instant');
      await expect(failure(page)).toContainText('The game could not be loaded.');
      await expect(retry(page)).toBeVisible();
      await page.unroute(address);
    });
  }
  await expectAccessible(page);
  await Promise.all([page.waitForEvent('load'), retry(page).tap()]);
  await playable(page);
});

test('a first visit shows its own table before any script arrives, and no other scene is pictured', async ({
  page,
}) => {
  const picture = page.locator('#splash img');
  const shown = () => picture.evaluate((image) => image.naturalWidth > 0 && image.currentSrc);
  const script = /\/index-[^/]*\.js$/;
  await page.route(script, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  for (const table of ['', ...TABLE_IDS]) {
    await page.goto(`?table=${table}&utm_source=chat`);
    await expect.poll(shown).toContain(`/${table || 'chamber-deck'}-tall-`);
  }
  await expectAccessible(page);
  for (const query of ['table=nonsense', 'room=pond', 'level=night']) {
    await page.goto(`?${query}`);
    await expect(picture).toHaveCount(0);
  }

  await page.unroute(script);
  await page.route(/\.avif$/, (route) => route.fulfill({ body: 'not a picture' }));
  await open(page, { table: 'bluff-and-blade' });
  await open(page);
  await expect(picture, 'the player goes back to their last table').toHaveCount(0);
});

test('the game plays without its menu, which is asked for again when opened', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  const address = /\/menu-[^/]*\.js$/;
  await page.route(address, (route) => route.abort());
  await open(page);
  await play(page, 1);
  await expect(notice(page)).toHaveCount(0);
  await follow(page, 'Menu');
  await expect(notice(page)).toContainText('could not be loaded');
  await page.unroute(address);
  await follow(page, 'Close', 'Menu', 'How to Play');
  await expect(page.getByRole('heading', { name: 'The drum' })).toBeAttached();
});

test('a browser without WebGL2 is told so', async ({ page }) => {
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.goto('');
  await expect(failure(page)).toContainText('needs WebGL2');
  await expect(retry(page)).toBeVisible();
});

test('the game plays without fonts, storage or sound', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route(/\.woff2$/, (route) => route.abort());
  await spyOnCanvas(page);
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
    window.unlockAttempts = 0;
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
    AudioContext.prototype.resume = () => new Promise(() => window.unlockAttempts++);
  });
  const attempts = () => page.evaluate(() => window.unlockAttempts);
  await open(page);
  expect(await newlyPainted(page)).toContain('CHAMBER DECK');
  expect(await attempts(), 'sound waits for a gesture').toBe(0);
  await expect(notice(page)).toContainText('not saving');

  await play(page, 1, tap);
  // The device is opened in a task of its own.
  await expect.poll(attempts).toBeGreaterThan(0);
  const afterOneTap = await attempts();
  await play(page, 1, tap);
  expect(await attempts()).toBeGreaterThan(afterOneTap);

  const position = await positionOf(page);
  await follow(page, 'New Match');
  await expect.poll(() => logOf(page)).toHaveLength(1);
  await follow(page, 'Undo');
  await expect.poll(() => positionOf(page)).toEqual(position);
});

test('an embedded game keeps its keys and wheel, and lets Tab leave', async ({ page }) => {
  const body = `<!doctype html><title>Host</title><link rel="icon" href="data:,"><body style="height:3000px;margin:0">
    <iframe src="./?speed=instant" width="320" height="568" style="border:0;display:block"></iframe>
    <button style="position:fixed;top:0">After</button>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('host.html');
  const [, game] = page.frames();
  await playable(game);

  await page.mouse.click(160, 260);
  for (const key of ['ArrowDown', 'ArrowDown', 'Space', 'ArrowDown']) await page.keyboard.press(key);
  await expect(game.locator('main')).toHaveAttribute('data-phase', 'targetPick');
  await follow(game, 'Menu', 'How to Play');
  const lastHeading = game.getByRole('heading').last();
  const before = await lastHeading.boundingBox();
  await page.mouse.wheel(0, 5000);
  await expect.poll(async () => (await lastHeading.boundingBox()).y).toBeLessThan(before.y);
  await page.mouse.wheel(0, 300);
  await page.keyboard.press('End');
  await follow(game, 'Back', 'Close');
  await expect(moves(game).first()).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const outside = page.getByRole('button', { name: 'After' });
  await expect(async () => {
    await page.keyboard.press('Tab');
    expect(await outside.evaluate((button) => button === document.activeElement)).toBe(true);
  }).toPass({ intervals: [0], timeout: 30_000 });
});
