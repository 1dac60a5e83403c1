import { expectAccessible } from './support/axe.ts';
import { play, playToEnd, tap } from './support/input.ts';
import { dialog, follow } from './support/menu.ts';
import { control, notice } from './support/mirror.ts';
import { expect, open, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

test('the first match leads into the Night, and the lobby shows how far each game has come', async ({ page }) => {
  const expectTable = (id) => expect(page.locator('main')).toHaveAttribute('data-table', id);
  await open(page, { seed: 'way in' });
  await tap(control(page, 'More Tables'));
  await expect(control(page, 'One Night at the House')).toHaveAccessibleName(/Begin the Night$/);
  await expect(control(page, 'Chamber Deck')).toHaveAccessibleName(/No result yet$/);
  await expectAccessible(page);
  await tap(control(page, 'Close'));

  await playToEnd(page);
  const record = (await dialog(page).getAttribute('aria-label')) === 'You Win' ? '1 won, 0 lost' : '0 won, 1 lost';
  let connect = () => {};
  const connected = new Promise((resolve) => (connect = resolve));
  await page.route(/\/open-showcase-[^/]*\.js$/, (route) => connected.then(() => route.continue()));
  await follow(page, 'Stay for the Night');
  await expect(notice(page)).toHaveText('Opening…');
  connect();
  await expectTable('hall');
  await expect(notice(page)).toHaveCount(0);
  await follow(page, 'Skip', 'Menu', 'Lobby');
  await expect(control(page, 'One Night at the House')).toHaveAccessibleName(/3 lives left.*Continue at Ten O’Clock$/);
  await expect(control(page, 'Chamber Deck')).toHaveAccessibleName(new RegExp(`${record}$`));

  await follow(page, 'PokerRogue');
  await expectTable('poker-rogue');
  await play(page, 1);
  await follow(page, 'Menu', 'Lobby');
  await expect(control(page, 'PokerRogue')).toHaveAccessibleName(/Now on floor 1\./);

  await follow(page, 'Chamber Deck');
  await expect(control(page, 'Play Again')).toBeAttached();
  await expect(control(page, 'Stay for the Night')).toHaveCount(0);
  await follow(page, 'Lobby', 'One Night at the House');
  await expectTable('hall');
});
