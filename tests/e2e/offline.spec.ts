import { readFileSync } from 'node:fs';
import { play } from './support/input.ts';
import { follow } from './support/menu.ts';
import { notice, positionOf, turn } from './support/mirror.ts';
import { pbrRoom } from './support/pbr-room.ts';
import { builtSite, rebuilt, test } from './support/static-host.ts';
import { TABLE_IDS } from './support/tables.ts';
import { expect, playable, SMALL_PHONE } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

async function visit(page, site, query = '') {
  await page.goto(`${site.url}?speed=instant&${query}`);
  await playable(page);
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
const builds = (page) => page.evaluate(async () => (await caches.keys()).filter((name) => name.includes(' build ')));
const fetched = (page, path) => page.evaluate(async (url) => (await fetch(url)).text(), path);
const isCached = (page, path) => page.evaluate(async (url) => Boolean(await caches.match(url)), path);

/** Has the page look for a new worker, and waits until that has taken over. */
async function update(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(async () => {
      const state = await page.evaluate(async () => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        return installing ? 'installing' : waiting ? 'waiting' : 'active';
      });
      // Chromium can wait minutes for the old worker to stop, and is free to stop any worker at any time.
      if (state === 'waiting') await devtools.send('ServiceWorker.stopAllWorkers');
      return state;
    })
    .toBe('active');
}

test('after the first move, the game can be installed and every table plays offline', async ({ page, serve }) => {
  const site = await serve(builtSite(), '/games/chamber/');
  site.headers = { 'cache-control': 'no-store' };
  await visit(page, site);
  expect(`${site.files['index.html']}`, 'the first screen fetches no icon').not.toContain('manifest');
  await follow(page, 'Menu', 'Close');
  expect(site.asked).not.toContain('sw.js');
  await play(page, 1);
  await controlled(page);
  expect(
    site.asked.filter((path) => /elk|pbr|draco|\.wasm/i.test(path)),
    'tools are left out',
  ).toEqual([]);

  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, display, start_url } = JSON.parse(data);
  expect([display, start_url]).toEqual(['standalone', './']);
  const widths = icons.map(({ src }) => site.files[src].readUInt32BE(16));
  expect(widths).toEqual([192, 512]);

  site.isDown = true;
  // An opponent and a room that load on demand.
  const extras = { 'bluff-and-blade': 'opponent=master&room=pond' };
  for (const table of TABLE_IDS) {
    await visit(page, site, `table=${table}&${extras[table] ?? ''}`);
    await expect(page.locator('main')).toHaveAttribute('data-table', table);
    const before = await positionOf(page);
    await play(page, 3);
    expect(await positionOf(page)).not.toEqual(before);
    await expect(notice(page)).toHaveCount(0);
  }
});

test('an update leaves an open game whole, and no room stale', async ({ page, context, serve }) => {
  const first = builtSite();
  const site = await serve({ ...first, 'loft.glb': await pbrRoom() }, '/show/');
  // A host that would have the browser keep everything.
  site.headers = { 'cache-control': 'max-age=3600' };
  await visit(page, site, 'room=loft.glb');
  await play(page, 1);
  await controlled(page);
  await expect.poll(() => isCached(page, 'loft.glb')).toBe(true);

  site.files = { ...rebuilt(first), 'loft.glb': 'The new loft' };
  const later = await context.newPage();
  await visit(later, site, 'seed=later');
  expect(site.asked, 'the new built-in room').toContainEqual(expect.stringMatching(/parlour-.{8}\.next\.glb/));
  expect(await fetched(later, 'loft.glb')).toBe('The new loft');
  await play(later, 1);
  await update(later);
  expect(await builds(later)).toHaveLength(2);

  // The host no longer has the open game's files, and nor has the browser's own cache.
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  // Just after a change of worker, Chromium now and then sends a page's requests straight to the network.
  await expect(async () => {
    const [response] = await Promise.all([page.waitForResponse('**/loft.glb'), fetched(page, 'loft.glb')]);
    expect(response.fromServiceWorker()).toBe(true);
  }).toPass({ timeout: 30_000 });
  await follow(page, 'Menu', 'Bluff & Blade');
  await expect(page.locator('main')).toHaveAttribute('data-table', 'bluff-and-blade');
  await turn(page);
  await page.close();

  site.isDown = true;
  await visit(later, site, 'seed=later');
  expect(await later.locator('script[type=module]').getAttribute('src')).toContain('.next.js');
  expect(await fetched(later, 'loft.glb')).toBe('The new loft');
  await play(later, 1);
  await expect.poll(() => builds(later), { message: 'the old build goes with its last page' }).toHaveLength(1);
});

test('a host that stalls or fails is waited for once, and its late answer is kept', async ({ page, serve }) => {
  const fixture = (path) => readFileSync(`tests/fixtures/${path}`);
  // Each of these is asked for only when the one before has come.
  const own = {
    'lesson.json': JSON.stringify({ ...JSON.parse(fixture('v1/scenario.json')), room: './room.gltf' }),
    ...Object.fromEntries(['room.gltf', 'room.bin', 'src.png'].map((name) => [name, fixture(`blender/${name}`)])),
  };
  const site = await serve({ ...builtSite(), ...own });
  site.headers = { 'cache-control': 'no-store' };
  await visit(page, site, 'scenario=lesson.json');
  const title = await page.title();
  expect(title, 'the designer’s room').not.toBe('Chamber Deck');
  await page.keyboard.press('Escape');
  await play(page, 1);
  await controlled(page);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  for (const url of loaded.filter((each) => each.startsWith(site.url)))
    await expect.poll(() => isCached(page, url), { message: url }).toBe(true);

  for (const trouble of [503, 'body', 'headers']) {
    site.recover();
    site.trouble = trouble;
    await visit(page, site, 'scenario=lesson.json');
    expect(await page.title()).toBe(title);
    const waitedMs = await page.evaluate(() =>
      performance
        .getEntries()
        .filter(({ name }) => /lesson\.json$|room\.(gltf|bin)$/.test(name))
        .reduce((sum, { startTime, responseEnd }) => sum + responseEnd - startTime, 0),
    );
    expect(waitedMs, `the wait for a host with ${trouble} trouble`).toBeLessThan(2400);
  }

  site.files['lesson.json'] = 'A late lesson';
  site.recover();
  await expect.poll(() => page.evaluate(async () => (await caches.match('lesson.json')).text())).toBe('A late lesson');
});
