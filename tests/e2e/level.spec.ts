import { readFileSync } from 'node:fs';
import { activate } from './support/input.ts';
import { dialog, follow } from './support/menu.ts';
import { control, moves, positionOf, storedBy, turn } from './support/mirror.ts';
import { expect, open, playable, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE, serviceWorkers: 'block' });

const LEVEL = readFileSync(new URL('../fixtures/v1/tiny-level.json', import.meta.url), 'utf8');

/** Runs in the page. */
async function playUntil(wanted) {
  const main = document.querySelector('main');
  for (let count = 0; !main.matches(wanted); count++) {
    const offered = main.querySelectorAll('[data-move]:enabled');
    offered[count % offered.length]?.click();
    await new Promise((wake) => setTimeout(wake, 5));
  }
}

test('a level is played to its end at all three tables, through a reload, a concession and a break', async ({
  page,
}) => {
  await page.route('**/levels/tiny.json', (route) => route.fulfill({ body: LEVEL }));
  const main = page.locator('main');
  await open(page, { level: 'levels/tiny.json', seed: 'a' });
  await expect(main).toHaveAttribute('data-level', 'between');
  await page.evaluate(playUntil, '[data-level=playing]');
  await expect(main).toContainText('4 lives');
  await expect(control(page, 'New Match')).toHaveCount(0);
  await activate(moves(page).first());
  await turn(page);
  const position = await positionOf(page);

  await open(page);
  await turn(page);
  expect(await positionOf(page), 'a page without options resumes it').toEqual(position);
  expect(new URL(page.url()).search).toBe('?speed=instant&level=levels%2Ftiny.json&seed=a');
  await page.evaluate(playUntil, '[data-phase=matchOver]');
  await page.reload();
  await playable(page);
  await follow(page, 'Review');
  await expect(dialog(page)).toContainText('You found the best move in');
  await expect(control(page, 'Retry')).toHaveCount(0);
  await follow(page, 'Close', 'Continue');

  await page.evaluate(playUntil, '[data-table=bluff-and-blade]');
  await follow(page, 'Menu', 'Concede');
  await expect(dialog(page)).toContainText('It costs a life');
  await follow(page, 'Concede');
  await expect(main).toHaveAttribute('data-phase', 'settling');
  await page.evaluate(playUntil, '[data-level=over]');
  const keys = Object.keys(await storedBy(page)).map((key) => key.split(/[:@]/)[1]);
  expect(keys.sort()).toEqual(['level', 'level-record', 'preferences']);

  await follow(page, 'Leave');
  await expect(main).toHaveAttribute('data-table', 'chamber-deck');
  await expect(main).not.toHaveAttribute('data-level');
  await expect(control(page, 'Daily Puzzle'), 'the end leads to the lobby').toBeAttached();
  expect(new URL(page.url()).search).toBe('?speed=instant');
});
