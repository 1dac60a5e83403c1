import { findPuzzle } from '../../src/daily/puzzle.ts';
import { dayOf } from '../../src/daily/tries.ts';
import { titled } from '../../src/play/titled.ts';
import { dialog, follow } from './support/menu.ts';
import { control } from './support/mirror.ts';
import { expect, open, reload, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

const nameOf = ({ card, target }) => (card ? titled(card) : target === 'player' ? 'Shoot Yourself' : 'Shoot Dealer');

test('the daily puzzle keeps a slip over a reload, and is solved, explained, shared and ticked', async ({ page }) => {
  await open(page, {});
  await follow(page, 'More Tables', 'Daily Puzzle', 'Begin');
  await expect(page).toHaveURL(/[?&]daily(&|$)/);
  const day = dayOf(await page.evaluate(() => Date.now()));
  const { turns } = await findPuzzle(day);
  const choices = turns.flatMap(({ card, target }) => [card, target]);
  const [{ rated }] = choices;

  await follow(page, nameOf(rated[1].move));
  await expect(dialog(page)).toContainText('Not the Best');
  await reload(page);
  await follow(page, 'Begin');
  await expect(page.locator('main')).toContainText('Turn 1 of 3 · 1 slip left');

  const line = choices.map((choice) => nameOf(choice.rated[0].move));
  await follow(page, ...line);
  await expect(dialog(page)).toContainText('Solved');
  await follow(page, 'The Answer');
  await expect(dialog(page)).toContainText(`1. ${line[0]}, ${line[1]}`);
  await follow(page, 'Close', 'Share');
  await expect(page.getByRole('textbox', { name: 'Your result' })).toHaveValue(
    new RegExp(`^Chamber Deck daily ${day} 🟨🟩🟩 http\\S+\\?daily$`),
  );
  await follow(page, 'Close', 'Lobby');
  await expect(control(page, 'Daily Puzzle')).toHaveAccessibleName(/Solved today · Streak 1/);

  // Coming back, by the lobby or by a reload, leads straight to the result.
  await follow(page, 'Daily Puzzle');
  const totals = page.getByRole('img', { name: 'Played 1, Solved 1, Streak 1, Best 1' });
  await expect(totals).toBeAttached();
  await reload(page);
  await expect(totals).toBeAttached();
  await follow(page, 'Play It Again', line[0]);
  await expect(page.locator('main')).toContainText('Best card · Practice');
});
