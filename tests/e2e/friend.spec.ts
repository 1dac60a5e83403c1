import { expectAccessible } from './support/axe.ts';
import { centreOf, fingers, play, playToEnd } from './support/input.ts';
import { expectTidy, reshape, SHAPES } from './support/layout.ts';
import { dialog, follow } from './support/menu.ts';
import { control, logOf, savedGame } from './support/mirror.ts';
import { expect, frames, open, reload, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

const begin = (page, ...choices) => follow(page, 'Menu', 'Play a Friend', ...choices, 'Play on One Device', 'Begin');

async function expectTidyAtEachShape(page, screen) {
  for (const shape of [SHAPES[4], SHAPES[5], SHAPES[7], SHAPES[0]]) {
    await reshape(page, shape);
    await expectTidy(page, shape, screen);
  }
}

test('two friends play Chamber Deck on one device, and leave the player’s own game as it was', async ({ page }) => {
  await open(page, { table: 'chamber-deck' });
  await play(page, 2);
  const [own, ownLog] = [await savedGame(page), await logOf(page)];
  await begin(page, 'Three Live', 'Toad');
  await expect(dialog(page)).toHaveAccessibleName('Pass to Toad');
  await expectAccessible(page);

  await playToEnd(page);
  await expect(dialog(page)).toHaveAccessibleName(/^(Toad|Witch) Wins$/);
  await expectTidyAtEachShape(page, 'the end');
  await follow(page, 'Review');
  await expect(dialog(page)).toContainText('You found the best move');
  expect(await page.locator('main').ariaSnapshot()).not.toMatch(/dealer|Retry/i);
  await follow(page, 'Close', 'Share', 'Watch', 'End');
  await expect(dialog(page)).toHaveAccessibleName(/^You (Win|Lost)$/);
  expect((await logOf(page)).join(' ')).toMatch(/Toad|Witch/);

  await follow(page, 'Leave');
  await follow(page, 'Rematch');
  await expect(page.getByRole('img', { name: /^Match 2\. Toad (1 – 0|0 – 1) Witch$/ })).toBeAttached();
  await follow(page, 'Menu', 'Leave');
  await expect.poll(() => logOf(page)).toEqual(ownLog);
  expect(await savedGame(page)).toEqual(own);
});

test('the cover hides a bluff, stops a double tap, and is there after a reload', async ({ page }) => {
  await open(page, { table: 'bluff-and-blade' });
  await begin(page);
  await follow(page, 'I Am Harlequin', 'Bluff Attack');
  await expect(dialog(page)).toHaveAccessibleName('Pass to Witch');
  expect(await page.locator('main').ariaSnapshot()).not.toMatch(/Bluff|Will/);
  await expectTidyAtEachShape(page, 'the cover');

  await follow(page, 'I Am Witch');
  await expect(control(page, 'Defend')).toBeEnabled();
  await reload(page);
  await expect(dialog(page)).toHaveAccessibleName('Pass to Witch');
  await follow(page, 'I Am Witch', 'Skip');
  expect((await logOf(page))[1]).toBe('Harlequin plays Attack.');

  // A button of the cover appears where Skip was.
  await expect(control(page, 'Attack')).toBeEnabled();
  const skip = await centreOf(control(page, 'Skip'));
  const touch = await fingers(page);
  const first = Date.now();
  await touch.rhythm(skip, [0, 30]);
  await expect(dialog(page)).toHaveAccessibleName('Pass to Harlequin');
  expect(await page.evaluate(({ x, y }) => 'move' in document.elementFromPoint(x, y).dataset, skip)).toBe(true);
  await touch.rhythm(skip, [first + 200 - Date.now(), first + 230 - Date.now()]);
  await frames(page);
  await expect(dialog(page)).toHaveAccessibleName('Pass to Harlequin');
});
