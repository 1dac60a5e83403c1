import { activate } from './support/input.ts';
import { moves } from './support/mirror.ts';
import { caption } from './support/talk.ts';
import { expect, open, reload, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers, passTime } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

test('the dealer greets the first card, says the same after a reload, and then falls silent', async ({ page }) => {
  await controlTimers(page);
  await open(page, { table: 'chamber-deck', seed: 'talk' });
  await activate(moves(page).first());
  const words = await caption(page).textContent();
  await reload(page);
  await expect(caption(page)).toHaveText(words);
  await passTime(page);
  await expect(caption(page)).toHaveCount(0);
});
