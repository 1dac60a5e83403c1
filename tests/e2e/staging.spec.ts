import { follow } from './support/menu.ts';
import { logOf, turn } from './support/mirror.ts';
import { expect, open, test } from './support/test.ts';

test('the game plays without its staging, which is not asked for until it is playable', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const askedWhenPlayable = [];
  await page.route(/\/chamber-deck-staging[^/]*\.glb$/, async (route) => {
    askedWhenPlayable.push(await page.evaluate(() => performance.getEntriesByName('playable').length > 0));
    await route.abort();
  });
  await open(page, { seed: 'a' });
  await expect.poll(() => askedWhenPlayable).toEqual([true]);
  await follow(page, 'Read Tell', 'Shoot Dealer');
  expect(await turn(page)).toBe('cardPick');
  expect(await logOf(page)).toContain('You turn the chamber on the dealer.');
});
