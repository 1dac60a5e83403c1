import { readFileSync } from 'node:fs';
import { EXTTextureWebP } from '@gltf-transform/extensions';
import { draco } from '@gltf-transform/functions';
import { drop } from '../drop.ts';
import { expectAccessible } from './support/axe.ts';
import { difference, pixelsOf, shareOf, spyOnCanvas } from './support/canvas.ts';
import { PIXELS } from './support/drawing.ts';
import { rewritten } from './support/exports.ts';
import { fingers, play, tap } from './support/input.ts';
import { dialog, follow } from './support/menu.ts';
import { control, logOf, notice, positionOf, storedBy, turn } from './support/mirror.ts';
import { isPureGreen, pbrRoom } from './support/pbr-room.ts';
import { LONG_TABLE_IDS, TABLE_IDS } from './support/tables.ts';
import { expect, frames, open, reload, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers, runTimersUntil, stopTimers } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

const main = (page) => page.locator('main');

const runTo = (page, phase) =>
  runTimersUntil(page, (wanted) => document.querySelector('main').dataset.phase === wanted, phase);

/** Runs in the page. */
function countTimers() {
  const { setTimeout, clearTimeout } = window;
  window.timers = new Set();
  window.setTimeout = (callback, ms) => {
    const id = setTimeout(() => window.timers.delete(id) && callback(), ms);
    window.timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => window.timers.delete(id) && clearTimeout(id);
}

test('a dropped Draco and WebP room takes over mid-game, and a bad file changes nothing', { tag: PIXELS }, async ({
  page,
}) => {
  await spyOnCanvas(page);
  await open(page, { seed: 'drop' });
  await play(page, 1);
  const position = await positionOf(page);
  const webp = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'cyan' }).fillRect(0, 0, 512, 512);
    return canvas.toDataURL('image/webp', 1).split(',')[1];
  });
  const room = await rewritten(await pbrRoom(), (document, named) => {
    document.createExtension(EXTTextureWebP).setRequired(true);
    document.getRoot().listTextures()[0].setMimeType('image/webp').setImage(Buffer.from(webp, 'base64'));
    named('TableAnchor.001').setExtras({ title: '<b>Studio</b>', byline: 'by me' });
    return document.transform(draco());
  });
  const greenness = async () => shareOf(await pixelsOf(page), isPureGreen);

  await drop(page, 'studio.glb', room);
  await expect(notice(page)).toContainText('Now in <b>Studio</b>');
  await expect(page).toHaveTitle('<b>Studio</b> · by me');
  await expect.poll(greenness).toBeGreaterThan(0.05);

  await drop(page, 'studio.glb', room.subarray(0, 300));
  await expect(notice(page)).toContainText('cut short');
  await drop(page, 'studio.blend', room);
  await expect(notice(page)).toContainText('studio.blend cannot be opened here');
  expect(await greenness()).toBeGreaterThan(0.05);
  expect(await positionOf(page)).toEqual(position);

  await follow(page, 'Menu', 'Tools', 'Showcase');
  await expect(dialog(page)).toContainText('Triangles: 2 of 150,000');
  // Its one image is uploaded twice: as colour, and as occlusion.
  await expect(dialog(page)).toContainText('Texture memory: 2.8 of 128 MB');
  await expect(dialog(page)).toContainText('No PlayerCamera');
  await expectAccessible(page);

  const choosing = page.waitForEvent('filechooser');
  await tap(control(page, 'Open File'));
  await (await choosing).setFiles(['room.gltf', 'room.bin', 'src.png'].map((name) => `tests/fixtures/blender/${name}`));
  await expect(dialog(page)).toContainText('3 tour stops, 3 with a caption');
});

test('a picked room is remembered, and the free camera saves it without the HUD', { tag: PIXELS }, async ({ page }) => {
  await spyOnCanvas(page);
  await open(page, { seed: 'camera' });
  await follow(page, 'Menu', 'Tools', 'Showcase', 'Vault');
  await expect(dialog(page)).toContainText('The Ember Vault');
  await reload(page);
  const position = await positionOf(page);
  await follow(page, 'Menu', 'Tools', 'Showcase', 'Free Camera');
  await expect(page.locator('[data-move]')).toHaveCount(0);

  const level = await pixelsOf(page);
  await page.mouse.move(60, 100);
  await page.mouse.down();
  await page.mouse.move(200, 100);
  await page.mouse.up();
  const turned = await pixelsOf(page);
  expect(difference(level, turned)).toBeGreaterThan(0.1);
  const touch = await fingers(page);
  const apart = (gap) => [-gap, gap].map((side) => ({ x: 160 + side, y: 150 }));
  await touch.start(...apart(100));
  await touch.move(...apart(50));
  await touch.end();
  const pinched = await pixelsOf(page);
  expect(difference(turned, pinched)).toBeGreaterThan(0.1);
  await tap(control(page, 'Top Down'));
  expect(difference(pinched, await pixelsOf(page))).toBeGreaterThan(0.1);

  const saving = page.waitForEvent('download');
  await page.keyboard.press('p');
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('vault.png');
  const bar = await control(page, 'Top Down').boundingBox();
  const { size, middle, underButton } = await page.evaluate(
    async ([data, { x, y }]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const red = (across, down) => canvas.getImageData(across, down, 1, 1).data[0];
      return { size: { width, height }, middle: red(width / 2, height / 2), underButton: red(x + 6, y + 6) };
    },
    [readFileSync(await saved.path()).toString('base64'), bar],
  );
  expect(size).toEqual(SMALL_PHONE);
  expect(middle, 'the brass hub shows').toBeGreaterThan(120);
  expect(underButton, 'the gold button does not').toBeLessThan(80);

  await page.keyboard.press('Escape');
  expect(await positionOf(page)).toEqual(position);
});

for (const table of TABLE_IDS) {
  test(`the demo plays ${table}, hands over, returns, and stores nothing`, async ({ page }) => {
    await controlTimers(page);
    await stopTimers(page);
    await page.goto(`?speed=instant&demo&table=${table}`);
    await runTimersUntil(page, () => performance.getEntriesByName('playable').length);
    await expect(main(page)).toContainText('One warm lamp');
    // A long game is only begun here. The unit tests watch it to its end.
    const reached = LONG_TABLE_IDS.includes(table) ? 'resolve' : 'matchOver';
    await runTo(page, reached);
    await page.clock.fastForward(7000);
    await expect(main(page)).toContainText('The bar is stocked');

    await page.touchscreen.tap(160, 440);
    await page.clock.resume();
    expect(await turn(page)).not.toMatch(/Over$/);
    await play(page, 2);
    await expect(main(page)).not.toContainText('This is a demo');
    await stopTimers(page);
    await page.clock.fastForward(12_000);
    await expect(main(page)).not.toContainText('is not saved');
    await page.clock.fastForward(60_000);
    await expect(main(page)).toContainText('One warm lamp');
    await page.keyboard.press('x');
    await page.clock.resume();
    await turn(page);
    expect(await storedBy(page)).toEqual({});
  });
}

test('the demo deals match after match without growing, and gives back the player’s game', async ({ page }) => {
  await controlTimers(page);
  await page.context().addInitScript(countTimers);
  const devtools = await page.context().newCDPSession(page);
  const endings = new Set();
  // Each stop of the tour has a screen of its own, so sizes are taken at the same one.
  async function sizeAfterTwoTours() {
    for (const isAtFirstStop of [false, true, false, true]) {
      while ((await main(page).textContent()).includes('One warm lamp') !== isAtFirstStop) {
        await page.clock.runFor(2000);
        await runTo(page, 'matchOver');
        await frames(page, 1);
        endings.add((await logOf(page)).join());
      }
    }
    // Babylon lets go of what a frame disposed of in a timer.
    await page.clock.runFor(10);
    await devtools.send('HeapProfiler.collectGarbage');
    return { ...(await devtools.send('Runtime.getHeapUsage')), ...(await devtools.send('Memory.getDOMCounters')) };
  }
  await open(page, { seed: 'mine' });
  await play(page, 2);
  await turn(page);
  const [log, stored] = [await logOf(page), await storedBy(page)];

  await follow(page, 'Menu', 'Tools', 'Showcase');
  await stopTimers(page);
  await follow(page, 'Start Demo');
  await runTo(page, 'matchOver');
  const [early, late] = [await sizeAfterTwoTours(), await sizeAfterTwoTours()];
  expect(endings.size).toBeGreaterThanOrEqual(10);
  expect(late.usedSize / early.usedSize).toBeLessThan(1.1);
  expect(late.jsEventListeners).toBeLessThanOrEqual(early.jsEventListeners);
  expect(await page.evaluate(() => window.timers.size), 'the tour’s, and the next deal’s').toBeLessThanOrEqual(2);

  await page.keyboard.press('x');
  await page.clock.resume();
  await follow(page, 'Menu', 'Tools', 'Showcase', 'Stop Demo');
  await expect.poll(() => logOf(page)).toEqual(log);
  expect(await storedBy(page)).toEqual(stored);
});
