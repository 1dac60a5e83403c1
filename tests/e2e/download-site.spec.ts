import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { systemUnzip } from '../unzip.ts';
import { pixelsOf, shareOf, spyOnCanvas } from './support/canvas.ts';
import { PIXELS } from './support/drawing.ts';
import { play, tap } from './support/input.ts';
import { follow } from './support/menu.ts';
import { control, logOf, notice, positionOf } from './support/mirror.ts';
import { isPureGreen, pbrRoom } from './support/pbr-room.ts';
import { test } from './support/static-host.ts';
import { expect, open, playable, SMALL_PHONE } from './support/test.ts';

test.use({ viewport: SMALL_PHONE, serviceWorkers: 'block' });

async function downloadSite(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Download Site')]);
  return systemUnzip(readFileSync(await download.path()));
}

test('Download Site gives a site that plays in the designer’s room, and can do it again', { tag: PIXELS }, async ({
  page,
  serve,
  expectedErrors,
}) => {
  await spyOnCanvas(page);
  await open(page, { table: 'bluff-and-blade', seed: 'a' });
  const seeded = await positionOf(page);
  await follow(page, 'Menu', 'Tools', 'Showcase');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), tap(control(page, 'Open File'))]);
  await picker.setFiles({ name: 'Loft #2 & café.glb', mimeType: '', buffer: Buffer.from(await pbrRoom()) });
  await expect(page.getByRole('heading', { name: 'Loft #2 & café' })).toBeAttached();
  const files = await downloadSite(page);

  // As itch.io serves it: in a deep folder, by the page's own name, with a script added.
  const html = `${Buffer.from(files['index.html'])}<script>/* The host's */</script>`;
  const site = await serve({ ...files, 'index.html': html }, '/html/123456/');
  await page.goto(`${site.url}index.html`);
  await playable(page);
  await expect(page.locator('main')).toHaveAttribute('data-table', 'bluff-and-blade');
  await expect(page).toHaveTitle('Loft #2 & café');
  await follow(page, 'Menu');
  await expect(control(page, 'Tools'), 'a visitor sees the work alone').toHaveCount(0);
  await follow(page, 'About');
  await expect(page.getByRole('dialog', { name: 'About' })).toContainText('Loft #2 & café');
  await expect(page.getByText('Phone budget')).toHaveCount(0);
  const poster = await sharp(files['show/poster.jpg']).stats();
  expect(await sharp(files['show/poster.jpg']).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect(poster.channels[1].stdev, 'the poster is a picture').toBeGreaterThan(10);

  await page.goto(`${site.url}index.html?tools`);
  await playable(page);
  await follow(page, 'Menu', 'Tools', 'Showcase', 'Parlour');
  await expect(page.getByRole('heading', { name: 'The Back Parlour' })).toBeAttached();

  await page.goto(`${site.url}index.html?speed=instant&table=bluff-and-blade&seed=a&tools`);
  await playable(page);
  await follow(page, 'Menu', 'Tools', 'Showcase');
  await expect(control(page, 'Parlour'), 'the visitor’s choice comes first').toHaveAttribute('aria-pressed', 'true');
  await follow(page, 'Loft #2');
  await expect(page).toHaveTitle('Loft #2 & café');
  await follow(page, 'Back', 'Back', 'Close');
  await expect(notice(page)).toHaveCount(0);
  await expect.poll(async () => shareOf(await pixelsOf(page), isPureGreen)).toBeGreaterThan(0.1);
  expect(await positionOf(page)).toEqual(seeded);
  await play(page, 2);
  expect((await logOf(page)).length).toBeGreaterThan(2);

  await follow(page, 'Menu', 'Tools', 'Showcase');
  const again = await downloadSite(page);
  expect(Object.keys(again)).toEqual(Object.keys(files));
  expect(
    Object.keys(files).filter((path) => !path.endsWith('poster.jpg') && Buffer.compare(files[path], again[path])),
  ).toEqual([]);

  expectedErrors.push(/status of 404/);
  delete site.files['licenses.md'];
  await follow(page, 'Download Site');
  await expect(notice(page)).toContainText('The site could not be saved. The server answered 404 for licenses.md');
});

test('a downloaded site opens with the designer’s scenario, and finds the room that it names', async ({
  page,
  serve,
}) => {
  await open(page);
  await follow(page, 'Menu', 'Tools', 'Showcase');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), tap(control(page, 'Open File'))]);
  const scenario = { version: 1, title: 'My Own Puzzle', table: 'bluff-and-blade', room: 'loft.glb' };
  await picker.setFiles([
    { name: 'mine.json', mimeType: '', buffer: Buffer.from(JSON.stringify(scenario)) },
    { name: 'loft.glb', mimeType: '', buffer: Buffer.from(await pbrRoom()) },
  ]);
  await expect(page.getByRole('heading', { name: scenario.title })).toBeAttached();
  await page.keyboard.press('Escape');
  await follow(page, 'Menu', 'Tools', 'Showcase');

  await page.goto((await serve(await downloadSite(page), '/')).url);
  await playable(page);
  await expect(page.getByRole('heading', { name: scenario.title })).toBeAttached();
  await expect(page.locator('main')).toHaveAttribute('data-table', scenario.table);
  await expect(notice(page)).toHaveCount(0);
});

test('a demo that is downloaded again on another day keeps its storage name', async ({ page }) => {
  async function storageName() {
    await open(page, { demo: '' });
    await page.keyboard.press('x');
    await follow(page, 'Menu', 'Tools', 'Showcase');
    return /name="chamber-deck-storage" content="([a-z0-9-]+)"/.exec((await downloadSite(page))['index.html'])[1];
  }
  expect(await storageName()).toBe(await storageName());
});
