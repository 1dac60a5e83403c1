import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe.ts';
import { activate, play, playToEnd, tap } from './support/input.ts';
import { expectTidy } from './support/layout.ts';
import { dialog, follow } from './support/menu.ts';
import { control, notice, positionOf, storedBy, turn } from './support/mirror.ts';
import { builtSite, test } from './support/static-host.ts';
import { expect, open, playable, SMALL_PHONE } from './support/test.ts';

test.use({ viewport: SMALL_PHONE, serviceWorkers: 'block' });

const main = (page) => page.locator('main');
const released = (name) => JSON.parse(readFileSync(new URL(`../fixtures/v1/${name}.json`, import.meta.url), 'utf8'));
const SAFARI = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1';

/** Stores a profile as the first release does. Gives what was there. */
function swapProfile(page, text) {
  return page.evaluate(async (next) => {
    const done = (request, type = 'success') =>
      new Promise((resolve) => request.addEventListener(type, () => resolve(request.result)));
    const opening = indexedDB.open('chamber-deck');
    opening.onupgradeneeded = () => opening.result.createObjectStore('profiles');
    const store = (await done(opening)).transaction('profiles', 'readwrite').objectStore('profiles');
    const before = await done(store.get('poker-rogue'));
    store.put(next, 'poker-rogue');
    await done(store.transaction, 'complete');
    return before;
  }, text);
}

test('copies on one origin take up the first release’s data, harm none of it, and can trade a backup', async ({
  page,
  serve,
}) => {
  const site = builtSite();
  const named = `${site['index.html']}`.replace(
    '<title>',
    '<meta name="chamber-deck-storage" content="loft" /><title>',
  );
  const copy = (folder, files) => Object.entries({ ...site, ...files }).map(([path, bytes]) => [folder + path, bytes]);
  const copies = [copy('usual/'), ...['loft-1/', 'loft-2/'].map((folder) => copy(folder, { 'index.html': named }))];
  const host = await serve({ ...Object.fromEntries(copies.flat()), 'index.html': '<link rel="icon" href="data:,">' });
  async function visit(folder) {
    await page.goto(`${host.url}${folder}/index.html?table=poker-rogue&speed=instant`);
    await playable(page);
    await turn(page);
    return positionOf(page);
  }
  const [save, profile] = [JSON.stringify(released('poker-rogue-save')), Object.values(released('originals'))[0]];
  await page.goto(host.url);
  await page.evaluate((text) => localStorage.setItem('chamber-deck:save:poker-rogue', text), save);
  await swapProfile(page, profile);

  const inherited = await visit('usual');
  await expect(notice(page)).toHaveCount(0);
  await play(page, 3);
  const usual = await positionOf(page);
  await follow(page, 'Menu', 'Back Up & Restore');
  const download = page.waitForEvent('download');
  await tap(control(page, 'Back Up'));
  const backup = await (await download).path();

  expect(await visit('loft-1')).toEqual(inherited);
  await play(page, 1);
  const loft = await positionOf(page);
  expect(await visit('loft-2')).toEqual(loft);

  await follow(page, 'Menu', 'Back Up & Restore');
  const chooser = page.waitForEvent('filechooser');
  await tap(control(page, 'Restore'));
  await (await chooser).setFiles(backup);
  await expect(dialog(page)).toContainText('PokerRogue profile: 2 Markers, 2 unlocks');
  await follow(page, 'Restore');
  await expect(control(page, 'Bring Back: PokerRogue game')).toBeVisible();
  await expectAccessible(page);
  await expectTidy(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect.poll(() => positionOf(page)).toEqual(usual);
  expect([(await storedBy(page))['chamber-deck:save:poker-rogue'], await swapProfile(page, '')]).toEqual([
    save,
    profile,
  ]);
});

test('a replay, a failed download and Back all lead to the player’s own game', async ({ page, expectedErrors }) => {
  await page.addInitScript(() => {
    window.persists = 0;
    navigator.storage.persist = async () => ++window.persists;
  });
  await open(page);
  expect(await page.evaluate(() => window.persists)).toBe(0);
  await playToEnd(page);
  expect(await page.evaluate(() => window.persists)).toBe(1);
  const ending = (await positionOf(page)).log;
  await follow(page, 'Play Again');
  await expect(main(page)).not.toHaveAttribute('data-phase', 'matchOver');
  await play(page, 1);
  const own = await positionOf(page);
  const isOwnGame = () => expect.poll(() => positionOf(page)).toEqual(own);

  await test.step('a recent match opens at its end', async () => {
    await follow(page, 'Menu', 'Recent Matches');
    await expect(control(page, 'Chamber Deck. Against House')).toBeVisible();
    await expectAccessible(page);
    await expectTidy(page);
    await tap(control(page, 'Chamber Deck. Against House'));
    await expect(control(page, 'Review')).toBeVisible();
    expect((await positionOf(page)).log).toEqual(ending);
    await page.evaluate(() => history.back());
    await isOwnGame();
  });

  await test.step('a game from a link can be found again without the link', async () => {
    await open(page, { table: 'bluff-and-blade', seed: 'é & co' });
    await play(page, 1);
    const linked = await positionOf(page);
    await open(page, { table: 'chamber-deck' });
    await follow(page, 'Menu', 'Recent Matches');
    await Promise.all([page.waitForEvent('load'), follow(page, 'Bluff & Blade. Seed é & co')]);
    await playable(page);
    expect(await positionOf(page)).toEqual(linked);
    await open(page, { table: 'chamber-deck' });
    await isOwnGame();
  });

  await test.step('another table’s replay', async () => {
    await open(page, { replay: 'b1-mo-acbwaw-doul' });
    await expect(main(page)).toHaveAttribute('data-table', 'bluff-and-blade');
    await follow(page, 'Leave');
    await isOwnGame();
    await expect(page).toHaveURL(/\?speed=instant$/);
  });

  await test.step('a dealer or a table that cannot be downloaded', async () => {
    expectedErrors.push(/Failed to load resource/);
    await page.route(/\/(solved|poker-rogue)[^/]*$/, (route) => route.abort());
    for (const choice of ['Sharp', 'PokerRogue']) {
      await follow(page, 'Menu', choice);
      await expect(notice(page)).toContainText('could not be downloaded');
      await follow(page, 'Dismiss');
      await isOwnGame();
    }
  });

  await test.step('Back closes one page at a time, keeps the address, and then leaves', async () => {
    await follow(page, 'Menu', 'Bluff & Blade');
    await expect(main(page)).toHaveAttribute('data-table', 'bluff-and-blade');
    await follow(page, 'Menu', 'Tools', 'Showcase', 'Free Camera');
    await page.evaluate(() => history.back());
    await expect(control(page, 'Top Down')).toHaveCount(0);
    await follow(page, 'Menu', 'Settings');
    await page.evaluate(() => history.back());
    await expect(dialog(page)).toHaveAccessibleName('Menu');
    await page.evaluate(() => history.back());
    await expect(dialog(page)).toHaveCount(0);
    await expect(page).toHaveURL(/table=bluff-and-blade$/);
    await page.evaluate(() => history.back());
    await expect(page).not.toHaveURL(/table=bluff-and-blade/);
  });
});

test.describe(() => {
  test.use({ userAgent: SAFARI });

  test('in another site’s frame, Safari is offered a tab of its own', async ({ page, serve, baseURL }) => {
    const host = await serve({
      'index.html': `<link rel="icon" href="data:,"><iframe src="${baseURL}?seed=tab" width="320" height="568"></iframe>`,
    });
    await page.goto(host.url);
    const game = page.frames()[1];
    await playable(game);
    await expect(notice(game)).toContainText('forgets your progress');
    await follow(game, 'Menu');
    const tab = page.waitForEvent('popup');
    await activate(dialog(game).getByRole('button', { name: 'Open in a Tab' }));
    await expect(await tab).toHaveURL(`${baseURL}?seed=tab`);
  });
});
