import { storedBy } from './support/mirror.ts';
import { expect, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

async function expectRefusal(page) {
  await page.goto('', { waitUntil: 'networkidle' });
  await expect(page.getByRole('alert')).toContainText('It needs Safari 16.4, Chrome 110 or Firefox 115, or later.');
}

for (const feature of ['Array.prototype.toSorted', 'window.OffscreenCanvas']) {
  test(`a browser without ${feature} is told which it needs, and starts no game`, async ({ page }) => {
    await page.addInitScript(`delete ${feature}`);
    await expectRefusal(page);
    expect(await storedBy(page)).toEqual({});
  });
}

test('so is one that cannot parse a script', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Unexpected token/);
  for (const script of [/\/index-[^/]*\.js$/, /\/app-[^/]*\.js$/]) {
    await page.route(script, (route) => route.fulfill({ contentType: 'text/javascript', body: 'later |> syntax' }));
    await expectRefusal(page);
    await page.unroute(script);
  }
});
