import { difference, pixelsOf, shareOf, spyOnCanvas } from './support/canvas.ts';
import { PIXELS } from './support/drawing.ts';
import { drumOnScreen } from './support/drum.ts';
import { rewritten } from './support/exports.ts';
import { play, playToEnd, tap } from './support/input.ts';
import { notice } from './support/mirror.ts';
import { isPureGreen, pbrRoom } from './support/pbr-room.ts';
import { expect, open, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

async function openRoom(page, bytes) {
  await page.route('**/studio.glb', (route) => route.fulfill({ body: Buffer.from(bytes) }));
  await open(page, { seed: 'room', room: 'studio.glb' });
}

test('a designer’s room takes the parlour’s place, and only a usable one', { tag: PIXELS }, async ({ page }) => {
  await spyOnCanvas(page);

  await openRoom(page, (await pbrRoom()).subarray(0, 200));
  await expect(notice(page)).toContainText('cut short');
  expect(shareOf(await pixelsOf(page), isPureGreen)).toBe(0);
  const drum = await drumOnScreen(page);
  const middle = { x: drum.x + drum.width / 4, y: drum.y + 4, width: drum.width / 2, height: drum.height / 3 };
  // The props take the colour and brightness of a room's light, so only the pattern of steel and chambers is compared.
  const drumPattern = async () => (await pixelsOf(page, middle, 1)).map(([red]) => [red > 60 ? 255 : 0]);
  const inParlour = await drumPattern();
  expect(shareOf(inParlour, ([steel]) => steel)).toBeGreaterThan(0.3);

  await openRoom(page, await pbrRoom());
  await expect(notice(page)).toHaveCount(0);
  expect(shareOf(await pixelsOf(page), isPureGreen), 'the room shows').toBeGreaterThan(0.1);
  expect(difference(inParlour, await drumPattern()), 'the drum shows as before').toBeLessThan(0.1);
  await play(page, 2, tap);
  await playToEnd(page);
});

test('a room on another origin is never asked for', async ({ page, baseURL }) => {
  // The test's own server under its other name.
  const { origin } = new URL(baseURL.replace('127.0.0.1', 'localhost'));
  await open(page, { room: `${origin}/studio.glb` });
  await expect(notice(page)).toContainText(`${origin} is another origin`);
});

test('a demo says why it is not in the room that was named', async ({ page }) => {
  await open(page, { room: 'attic', demo: '' });
  await expect(notice(page)).toContainText('It can be parlour, pond, vault');
});

test('a damaged texture is named', async ({ page, expectedErrors }) => {
  expectedErrors.push(/BJS/);
  const damage = (document) => document.getRoot().listTextures()[0].setName('Oak').setImage(Buffer.from('no picture'));
  await openRoom(page, await rewritten(await pbrRoom(), damage));
  await expect(notice(page)).toHaveText(
    'The room "studio.glb" could not be used. Its texture "Oak" is damaged, or is not a PNG, JPEG, WebP, AVIF or KTX2 picture.',
  );
});
