import KEPT from '../fixtures/v1/replays.json' with { type: 'json' };
import { expectAccessible } from './support/axe.ts';
import { activate, play, playToEnd, tap } from './support/input.ts';
import { expectTidy, reshape, SHAPES } from './support/layout.ts';
import { dialog, follow, option } from './support/menu.ts';
import { control, logOf, moves, notice, positionOf, storedBy, turn } from './support/mirror.ts';
import { expect, open, playable, reload, SMALL_PHONE, test } from './support/test.ts';
import { setHidden } from './support/time.ts';

const CAVEAT = 'assume a fair, perfect opponent';
const main = (page) => page.locator('main');
const savesOf = async (page) =>
  Object.entries(await storedBy(page)).flatMap(([key, text]) =>
    key.includes(':save:') ? [[key, JSON.parse(text)]] : [],
  );

test.use({ viewport: SMALL_PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

test('a match is counted once, reviewed, retried and shared, and only the match itself is kept', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  // A loss in six turns.
  await open(page, { seed: 's160' });
  expect(fetched.filter((url) => /\/(solve|aids|aside|replay|record|profiles|\w+-dealer)/.test(url))).toEqual([]);
  await expect(main(page)).not.toContainText('%');

  await playToEnd(page);
  const log = await logOf(page);
  const record = 'House dealer, Standard: 0 won, 1 lost';
  await expect(dialog(page)).toContainText(record);
  const saves = await savesOf(page);

  await tap(control(page, 'Review'));
  await expect(dialog(page)).toContainText(CAVEAT);
  await expect(dialog(page)).toContainText(/Cost [\d.]+ points.*would have/);
  await expectAccessible(page);
  while (await control(page, 'Previous Turn').isEnabled()) await page.keyboard.press('b');
  await follow(page, 'Next Turn', 'Next Turn', 'Next Turn', 'Next Turn');
  await expect(dialog(page)).toContainText('Turn 5 of 6');

  await page.keyboard.press('t');
  await expect(main(page)).toContainText('Retry: this does not count');
  expect(await logOf(page)).toEqual(log.slice(0, 13));
  await expectAccessible(page);
  await playToEnd(page);
  await follow(page, 'Retry Again');
  await expect(main(page)).toHaveAttribute('data-phase', 'cardPick');
  await follow(page, 'End Retry');
  await expect(dialog(page)).toContainText(record);

  await follow(page, 'Share');
  await tap(control(page, 'Copy Link'));
  await expect(dialog(page)).toContainText('Link copied.');
  await expectAccessible(page);
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(address).search).toMatch(/^\?replay=[\w-]{20,200}$/);
  await page.goto(`${address}&seed=s160&speed=instant`);
  await playable(page);
  await follow(page, 'Play$');
  await expect(main(page)).toHaveAttribute('data-phase', 'matchOver');
  expect(await logOf(page)).toEqual(log);
  await follow(page, 'Leave');
  await expect(dialog(page)).toContainText(record);
  expect(await savesOf(page)).toEqual(saves);

  await follow(page, 'Face Sharp Dealer');
  await expect(main(page)).toContainText('Counting the cards.');
  await follow(page, 'Menu');
  await expect(dialog(page)).toContainText(/House\. .* 0 won, 1 lost.*Sharp\. .* 0 won, 0 lost/);
  expect(fetched.filter((url) => /\/sharp-[\w-]+\.glb$/.test(url))).toHaveLength(1);
});

test('odds follow what the player knows, and the solver waits for the page to be playable', async ({ page }) => {
  await open(page, { seed: 'a', opponent: 'perfect', rules: 'high-stakes' });
  await follow(page, 'Menu');
  await activate(option(page, 'Odds on the drum and the cards', 'On'));
  await reload(page);
  await expect(moves(page).filter({ hasText: /Win chance \d+%/ })).toHaveCount(3);
  await expect(main(page)).toContainText(CAVEAT);
  const startedEarly = await page.evaluate(() => {
    const aids = performance.getEntriesByType('resource').find(({ name }) => name.includes('/aids-'));
    return aids.startTime < performance.getEntriesByName('playable')[0].startTime;
  });
  expect(startedEarly).toBe(false);

  const drum = page.getByRole('img', { name: /^The drum/ });
  await expect(drum).toHaveAccessibleName(/slot 1 33%, slot 2 33%/);
  await follow(page, 'Read Tell');
  await expect(drum).toHaveAccessibleName(/slot 1 0%, slot 2 40%/);
  await expect(moves(page)).toHaveText([/^Shoot Dealer.* 32%\.$/, /^Shoot Yourself.* 68%, the best\.$/]);
  await expectAccessible(page);
  await playToEnd(page);
  await expect(dialog(page)).toContainText('Perfect dealer, High Stakes');
});

for (const [table, { link, moves: script, result }] of Object.entries(KEPT)) {
  test(`the kept ${table} link steps both ways, and fits every shape`, async ({ page }) => {
    await open(page, { replay: link });
    await expect(main(page)).toHaveAttribute('data-table', table);
    await expect(moves(page)).toHaveText(['Next Move']);
    const length = script.split(' ').length;
    const start = await positionOf(page);
    await tap(control(page, 'Next Move'));
    await expect(main(page)).toContainText(`move 1 of ${length}`);
    expect(await logOf(page)).not.toEqual(start.log);
    await page.keyboard.press('b');
    expect(await positionOf(page)).toEqual(start);
    await expectAccessible(page);

    // The rest is read from the mirror, so no frame need be drawn.
    await setHidden(page, true);
    const screens = [['End'], ...(table === 'chamber-deck' ? [['Review', 'Close']] : []), ['Share', 'Close']];
    for (const shape of SHAPES) {
      await reshape(page, shape);
      await expectTidy(page, shape, 'The replay');
      for (const [name, close] of screens) {
        await follow(page, name);
        await expect(close ? control(page, close) : control(page, 'Watch Again')).toBeAttached();
        await expectTidy(page, shape, name);
        if (close) await follow(page, close);
      }
      await expect(dialog(page)).toContainText(result === 'player' ? 'You Win' : 'You Lost');
      await follow(page, 'Back');
    }
    await follow(page, 'End');
    await expectAccessible(page);
    expect(await savesOf(page)).toEqual([]);
  });
}

test('a damaged or oversized link says so, and the game in progress goes on', async ({ page }) => {
  await open(page);
  await play(page, 2);
  const before = await positionOf(page);
  const { link } = KEPT['chamber-deck'];
  for (const [replay, message] of [
    [link.slice(0, -9), 'damaged or cut short'],
    [link.repeat(50), 'too long'],
  ]) {
    await open(page, { replay });
    await expect(notice(page)).toContainText(message);
    await turn(page);
    expect(await positionOf(page)).toEqual(before);
    expect(page.url()).not.toContain('replay');
  }
});
