import { readFileSync } from 'node:fs';
import { drop } from '../drop.ts';
import { activate } from './support/input.ts';
import { dialog, follow } from './support/menu.ts';
import { control, moves, notice, positionOf, storedBy, turn } from './support/mirror.ts';
import { expect, open, reload, SMALL_PHONE, test } from './support/test.ts';

test.use({ viewport: SMALL_PHONE });

const FIXTURE = JSON.parse(readFileSync(new URL('../fixtures/v1/scenario.json', import.meta.url), 'utf8'));
const main = (page) => page.locator('main');
const databases = (page) => page.evaluate(() => indexedDB.databases());

test('a puzzle from the lobby is won, ticked and left, and the player’s own game has waited', async ({ page }) => {
  await open(page, { seed: 'mine' });
  await activate(moves(page).first());
  const [position, stored] = [await positionOf(page), await storedBy(page)];

  await follow(page, 'More Tables', 'Second Strike');
  await expect(dialog(page)).toContainText('a fired round stays in its chamber');
  await follow(page, 'Begin');
  await expect(main(page)).toHaveAttribute('data-phase', 'cardPick');
  await expect(main(page)).toContainText('Second Strike');
  const start = await positionOf(page);
  await follow(page, 'Stack Odds', 'Shoot Dealer');
  await expect(dialog(page)).toContainText('You Win');
  await follow(page, 'Play Again');
  await expect.poll(() => positionOf(page)).toEqual(start);
  await follow(page, 'Stack Odds', 'Shoot Dealer', 'Next: Through the Guard', 'Begin');
  await expect(main(page)).toContainText('High Stakes');
  const { 'chamber-deck:preferences@main': preferences, ...others } = await storedBy(page);
  expect({ ...others, 'chamber-deck:preferences@main': stored['chamber-deck:preferences@main'] }).toEqual(stored);
  expect(JSON.parse(preferences).data.scenariosWon).toEqual(['second-strike']);

  await follow(page, 'Menu', 'Back to My Game');
  await expect.poll(() => positionOf(page)).toEqual(position);
  await reload(page);
  await follow(page, 'More Tables');
  await expect(control(page, 'Second Strike')).toHaveAccessibleName(/Won$/);
  await expect(control(page, 'Through the Guard')).not.toHaveAccessibleName(/Won$/);
});

test('a scenario in the address opens its own table and room, and a finished run stores nothing', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, { scenario: 'fools-gold' });
  await follow(page, 'Begin', 'The Fool King', 'STRIKE');
  while (!(await turn(page)).endsWith('Over')) await activate(moves(page).first());
  await expect(dialog(page)).toContainText('You Lose');
  expect(requests.join(), 'nothing is fetched for another table').not.toMatch(/chamber-deck[^/]*\.glb/);
  expect(requests.join()).toMatch(/vault.*\.glb/);
  expect([await storedBy(page), await databases(page)]).toEqual([{}, []]);

  await follow(page, 'Lobby', 'Count the Will');
  await expect(main(page)).toHaveAttribute('data-table', 'bluff-and-blade');
  await follow(page, 'Begin');
  await turn(page);
  expect(await storedBy(page)).toEqual({});
  await follow(page, 'Menu', 'Back to My Game');
  await expect(main(page)).toHaveAttribute('data-table', 'chamber-deck');
});

test('a file on the site greets a demo’s visitor; Windows’ files open; a bad one changes nothing', async ({ page }) => {
  const windows = (title) =>
    `\uFEFF${JSON.stringify({ ...FIXTURE, title, room: undefined }, null, 2)}`.replaceAll('\n', '\r\n');
  await page.route('**/levels/duel.json', (route) => route.fulfill({ body: windows('<b>Café</b>') }));
  await open(page, { scenario: 'levels/duel.json', demo: '' });
  await page.keyboard.press('x');
  await expect(dialog(page)).toContainText('<b>Café</b>');
  await follow(page, 'Begin');
  const start = await positionOf(page);
  await activate(moves(page).first());

  await drop(page, 'DUEL.JSON', Buffer.from(windows('Soirée'), 'utf16le'));
  await expect(dialog(page)).toContainText('Soirée');
  await follow(page, 'Begin');
  await expect.poll(() => positionOf(page)).toEqual(start);

  await drop(page, 'duel.json', Buffer.from(windows('Typo').replace('"guard"', '"gaurd"')));
  await expect(notice(page)).toContainText('start.player.gaurd is not a field');
  await drop(page, 'duel.json', Buffer.from(windows('Large').padEnd(1_000_001)));
  await expect(notice(page)).toContainText('over the limit of 1 MB');
  expect(await positionOf(page)).toEqual(start);
});

test('an address on another origin gets a notice and the ordinary game', async ({ page, baseURL, request }) => {
  // The test's own server, under its other name.
  const elsewhere = new URL('duel.json', baseURL);
  elsewhere.hostname = elsewhere.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  await open(page, { scenario: elsewhere.href });
  await expect(notice(page)).toContainText('another origin');
  await expect(control(page, 'New Match')).toBeEnabled();
  const schema = await request.get(new URL('scenario.schema.json', baseURL).href);
  expect(await schema.json()).toMatchObject({ title: 'Chamber Deck scenario' });
});
