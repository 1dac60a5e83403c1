import { newRun } from '../unit/tables/poker-rogue/position.ts';
import { follow } from './support/menu.ts';
import { control } from './support/mirror.ts';
import { stage } from './support/rogue.ts';
import { expect, open, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

test('PokerRogue fetches the next act’s room ahead and moves to it, until a room is picked', async ({ page }) => {
  await open(page, { table: 'poker-rogue' });
  const fetched = page.waitForResponse(/back-room-[^/]*\.glb$/);
  await stage(page, newRun({ path: [0, 0, 0, 0] }));
  await fetched;
  await stage(page, newRun({ path: [0, 0, 0, 0, 0] }), 'second act');
  await follow(page, 'Menu', 'Tools', 'Showcase');
  await expect(control(page, 'The Back Room')).toHaveAttribute('aria-pressed', 'true');
  await follow(page, 'Parlour');
  await expect(control(page, 'Parlour')).toHaveAttribute('aria-pressed', 'true');
  await follow(page, 'Automatic');
  await expect(control(page, 'The Back Room')).toHaveAttribute('aria-pressed', 'true');
});
