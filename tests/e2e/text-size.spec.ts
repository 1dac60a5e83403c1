import { playToEnd } from './support/input.ts';
import { expectTidy } from './support/layout.ts';
import { follow } from './support/menu.ts';
import { control } from './support/mirror.ts';
import { expect, open, SMALL_PHONE, test } from './support/test.ts';

const widthOf = async (locator) => (await locator.boundingBox()).width;

test('the HUD follows the browser’s zoom and its default font size', async ({ page }) => {
  // This sizes the window too, which stays as it is while the page is zoomed.
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page);
  const session = await page.context().newCDPSession(page);
  const zoomTo = (zoom) =>
    session.send('Emulation.setDeviceMetricsOverride', {
      width: 1920 / zoom,
      height: 1080 / zoom,
      deviceScaleFactor: zoom,
      mobile: false,
    });
  const menuInDevicePixels = async () =>
    (await widthOf(control(page, 'Menu'))) * (await page.evaluate(() => devicePixelRatio));

  await zoomTo(1);
  await expect.poll(menuInDevicePixels).toBeGreaterThan(50);
  const usual = await menuInDevicePixels();
  await zoomTo(1.25);
  await expect.poll(async () => (await menuInDevicePixels()) / usual).toBeCloseTo(1.25);
  await zoomTo(1);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 20 } });
  await expect.poll(async () => (await menuInDevicePixels()) / usual).toBeCloseTo(1.25);
});

test('the largest text is larger on the smallest phone, and a match can be finished with it', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, { seed: 'layout' });
  await follow(page, 'Menu');
  await follow(page, 'Settings');
  const lineHeight = async () => (await page.getByRole('heading', { name: 'Settings' }).boundingBox()).height;
  const usual = await lineHeight();
  await follow(page, 'Largest');
  await expect.poll(async () => (await lineHeight()) / usual).toBeGreaterThan(1.45);
  await follow(page, 'Back');
  await follow(page, 'Close');
  await expectTidy(page);
  await playToEnd(page);
  await expectTidy(page);
});

test('accented letters are fetched when a text needs them, and not before', async ({ page }) => {
  const loadedFonts = () =>
    page.evaluate(() =>
      [...document.fonts]
        .filter(({ status }) => status !== 'unloaded')
        .map(({ family }) => family)
        .sort(),
    );
  await page.setViewportSize(SMALL_PHONE);
  await open(page);
  expect(await loadedFonts()).toEqual(['Barlow', 'Cinzel', 'FigureOne']);

  const scenario = { version: 1, title: 'Zoë’s Loft', description: 'In Łódź.', table: 'chamber-deck', start: {} };
  await page.route('**/loft.json', (route) => route.fulfill({ json: scenario }));
  await open(page, { scenario: 'loft.json' });
  await expect
    .poll(loadedFonts)
    .toEqual(['Barlow', 'BarlowExtended', 'BarlowWestern', 'Cinzel', 'CinzelWestern', 'FigureOne']);
});
