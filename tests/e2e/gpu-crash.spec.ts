import { BROWSER_FLAGS, findTestBrowser } from '../browser.ts';
import { difference, pixelsOf, shareOf } from './support/canvas.ts';
import { PIXELS } from './support/drawing.ts';
import { play, tap } from './support/input.ts';
import { positionOf } from './support/mirror.ts';
import { isPureGreen, pbrRoom } from './support/pbr-room.ts';
import { untilQuiet } from './support/talk.ts';
import { expect, open, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers } from './support/time.ts';

// These put 2D canvases on the emulated GPU too, so that they die with it, as they do on a phone.
const ALL_ON_THE_GPU = ['--use-angle=swiftshader', '--ignore-gpu-blocklist', '--enable-gpu-rasterization'];

test.use({
  viewport: SMALL_PHONE,
  launchOptions: { executablePath: findTestBrowser(), args: [...BROWSER_FLAGS, ...ALL_ON_THE_GPU] },
});

test('after the GPU process dies, the panels and a designer’s room are all back', { tag: PIXELS }, async ({
  page,
  browser,
}) => {
  const room = Buffer.from(await pbrRoom());
  await page.route('**/studio.glb', (route) => route.fulfill({ body: room }));
  await controlTimers(page);
  await open(page, { seed: 'crash', room: 'studio.glb' });
  await play(page, 2);
  await untilQuiet(page);
  const [before, position] = [await pixelsOf(page), await positionOf(page)];
  expect(shareOf(before, isPureGreen), 'the room shows').toBeGreaterThan(0.1);

  await page.evaluate(() => {
    const witness = document.createElement('canvas');
    witness.getContext('2d').fillRect(0, 0, 9, 9);
    const heard = (canvas, type) => new Promise((resolve) => canvas.addEventListener(type, () => resolve()));
    const lost = [heard(witness, 'contextlost'), heard(document.querySelector('canvas'), 'webglcontextrestored')];
    Object.assign(window, { witness, crashed: Promise.all(lost) });
  });
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.evaluate(() => window.crashed);

  await expect.poll(async () => difference(before, await pixelsOf(page))).toBe(0);
  await play(page, 1, tap);
  expect(await positionOf(page)).not.toEqual(position);
});
