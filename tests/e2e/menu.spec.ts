import { expectAccessible } from './support/axe.ts';
import { pixelsOf, shareOf } from './support/canvas.ts';
import { EVERY_FRAME, PIXELS } from './support/drawing.ts';
import { activate, centreOf, fingers, play, playToEnd, tap } from './support/input.ts';
import { dialog, follow, option, setSpeed } from './support/menu.ts';
import { control, logOf, notice, positionOf, savedGame, storedBy, turn } from './support/mirror.ts';
import { expect, frames, open, reload, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers, passTime, playIntoPause, stopTimers } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

test('the menu’s pages can be read whole, and its settings are kept', async ({ page }) => {
  await open(page, { seed: 'menu' });
  await playToEnd(page);
  const log = await logOf(page);
  await tap(control(page, 'Menu'));

  await test.step('the log holds every line, and opens at its end', async () => {
    await tap(control(page, 'Match Log'));
    const lines = dialog(page).locator('p');
    await expect(lines).toHaveText(log);
    await expect(lines.last()).toBeInViewport();
    await expectAccessible(page);
    await tap(control(page, 'Back'));
  });

  await test.step('a list scrolls by keys, wheel and touch', async () => {
    await tap(control(page, 'How to Play'));
    const list = page.getByRole('group', { name: 'How to Play contents' });
    const top = async () => (await list.locator('> *').first().boundingBox()).y;
    const start = await top();
    const scrolled = async () => Math.round(start - (await top()));

    await page.keyboard.press('ArrowDown');
    expect(await scrolled()).toBeGreaterThan(0);
    await page.keyboard.press('End');
    await expect(list.locator('> *').last()).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Home');
    expect(await scrolled()).toBe(0);

    const { x, y } = await centreOf(list);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 100);
    await expect.poll(scrolled).toBe(100);

    const touch = await fingers(page);
    await touch.start({ x, y });
    for (const pulled of [40, 80]) await touch.move({ x, y: y - pulled });
    await expect.poll(scrolled).toBe(180);
    await touch.end();
    await page.keyboard.press('Escape');
  });

  await test.step('the credits name the art’s makers', async () => {
    await tap(control(page, 'Credits'));
    await expect(dialog(page)).toContainText('game-icons.net');
    await tap(control(page, 'Back'));
  });

  await test.step('settings outlast the page, and a link’s speed is not one', async () => {
    const chosen = { Sound: 'Off', Music: 'Low', Effects: 'Medium', 'Reduced motion': 'On' };
    await tap(control(page, 'Settings'));
    for (const [setting, name] of Object.entries(chosen)) await tap(option(page, setting, name));
    await open(page, '');
    await follow(page, 'Menu', 'Settings');
    for (const [setting, name] of Object.entries({ ...chosen, Speed: 'Normal' })) {
      await expect(option(page, setting, name)).toHaveAttribute('aria-pressed', 'true');
    }
    await activate(option(page, 'Speed', 'Fast'));
    expect(JSON.parse((await storedBy(page))['chamber-deck:preferences@main']).data.speed).toBe('fast');
  });

  await test.step('a tap outside goes back', async () => {
    await page.touchscreen.tap(2, 2);
    await expect(dialog(page)).toHaveAttribute('aria-label', 'Menu');
  });
});

test('a dialog arrives in full when its first frame takes longer than its entrance', {
  tag: [PIXELS, EVERY_FRAME],
}, async ({ page }) => {
  await open(page, { seed: 'menu', speed: 'fast' });
  // Its code comes first, since that arriving would draw the menu again.
  await follow(page, 'Menu');
  await expect(control(page, 'Settings')).toBeAttached();
  await follow(page, 'Close');
  await frames(page, 10);
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const { texImage2D } = prototype;
    prototype.texImage2D = function (...args) {
      if (args.at(-1) instanceof HTMLCanvasElement || args.at(-1) instanceof OffscreenCanvas) {
        prototype.texImage2D = texImage2D;
        for (const until = performance.now() + 300; performance.now() < until; );
      }
      texImage2D.apply(this, args);
    };
  });
  await follow(page, 'Menu');
  const chosen = await control(page, 'Standard').boundingBox();
  const isGold = ([red, green, blue]) => red > 190 && green > 140 && blue < 170;
  await expect
    .poll(async () => shareOf(await pixelsOf(page, chosen, 1), isGold), { timeout: 8000 })
    .toBeGreaterThan(0.6);
});

test('New Match starts afresh at any moment, and Undo brings the old one back', async ({ page }) => {
  await controlTimers(page);
  await open(page, { seed: 'undo' });
  await play(page, 3);
  const old = await positionOf(page);

  await test.step('Undo, even after a second New Match', async () => {
    await tap(control(page, 'New Match'));
    await expect.poll(() => logOf(page)).toHaveLength(1);
    await page.keyboard.press('n');
    await expect.poll(async () => (await savedGame(page)).match).toBe(3);
    await expectAccessible(page);
    await tap(control(page, 'Undo'));
    await expect.poll(() => positionOf(page)).toEqual(old);
    await expect(notice(page)).toHaveCount(0);
  });

  await test.step('nothing of a match left in mid-thought reaches the next', async () => {
    await setSpeed(page, 'Slow');
    await stopTimers(page);
    await playIntoPause(page);
    await page.locator('main').focus();
    while ((await positionOf(page)).phase !== 'dealerThink') await page.keyboard.press('Space');
    await expectAccessible(page);
    await follow(page, 'New Match');
    await turn(page);
    const fresh = await positionOf(page);
    await page.clock.resume();
    await passTime(page);
    expect(await positionOf(page)).toEqual(fresh);
    expect(await savedGame(page)).toMatchObject({ match: 2, moves: [] });
  });

  await test.step('Undo goes once the new match is played in, which a reload resumes', async () => {
    await play(page, 1);
    await expect(control(page, 'Undo')).toHaveCount(0);
    const position = await positionOf(page);
    await reload(page);
    expect(await positionOf(page)).toEqual(position);
  });
});

test('links are forgiving, stay text, and are saved apart', async ({ page }) => {
  const seed = '<img src=x onerror=console.error(1)>x';
  await open(page, 'speed=+INSTANT+&rules=<b>hard</b>er');
  await expect(notice(page)).toHaveText(
    'rules=<b>hard</b>er was not understood. It can be: standard, high-stakes, three-live.',
  );
  await expect(page.locator('main')).not.toContainText('High Stakes');
  await follow(page, 'Menu', 'Settings');
  await expect(option(page, 'Speed', 'Instant')).toHaveAttribute('aria-pressed', 'true');
  await follow(page, 'Back', 'Close');
  await play(page, 1);
  const usual = await positionOf(page);

  await open(page, { seed, rules: ' High-Stakes ' });
  await expect(notice(page)).toHaveCount(0);
  await expect(page.locator('main')).toContainText('High Stakes');
  expect(await logOf(page)).toHaveLength(1);
  await play(page, 2);
  const saves = Object.entries(await storedBy(page)).filter(([key]) => key.includes(':save:'));
  expect(saves.map(([, text]) => JSON.parse(text).data.seed)).toEqual(expect.arrayContaining([seed]));
  expect(saves).toHaveLength(2);

  await open(page, '');
  expect(await positionOf(page)).toEqual(usual);
});
