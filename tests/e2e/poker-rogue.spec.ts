import { readFile } from 'node:fs/promises';
import { LOCKED_IDS } from '../../src/tables/poker-rogue/content/unlocks.ts';
import { fight } from '../unit/tables/poker-rogue/position.ts';
import { expectAccessible } from './support/axe.ts';
import { activate, click, play, playToEnd, tap } from './support/input.ts';
import { expectTidy, reshape, SHAPES } from './support/layout.ts';
import { follow } from './support/menu.ts';
import { control, logOf, moves, notice, savedGame, turn } from './support/mirror.ts';
import { BEFORE_A_BOSS, CROWDED, DOOMED, NEW_SKILL, stage, VICTORY } from './support/rogue.ts';
import { expect, open, reload, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers, setHidden, stopTimers } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

const table = 'poker-rogue';
const main = (page) => page.locator('main');

async function expectProfile(page, words) {
  await follow(page, 'Menu', 'Profile');
  await expect(main(page)).toContainText(`Your profile has ${words}`);
  await follow(page, 'Close');
}

async function loseRun(page, seed) {
  await stage(page, DOOMED, seed);
  await playToEnd(page);
}

test('a hand is played by touch, mouse and keys, and its previews come true', async ({ page }) => {
  await open(page, { table });
  await stage(page, fight({ skills: ['reroll', 'power-raise'], grit: 2 }));
  const promised = async () => Number((await control(page, 'STRIKE').textContent()).match(/Win: deal (\d+)/)[1]);
  const plain = await promised();
  await tap(control(page, 'Power Raise'));
  await expect(control(page, 'GUARD')).toBeDisabled();
  await expect(control(page, 'STRIKE')).toContainText('With Power Raise');
  const raised = await promised();
  expect(raised).toBeGreaterThan(plain);
  await page.keyboard.press('s');
  await expect(control(page, 'Goblin Maniac')).toContainText(`${200 - 2 * raised} of 200 HP`);
  await expect(main(page)).toContainText(/Pair of Aces\s*Wins/);
  await expect(main(page)).toContainText('King High');
  await expect(page.getByRole('img', { name: /counts$/ })).toHaveCount(5);
  await expect(page.getByRole('group', { name: 'Enemy’s cards' }).getByRole('img').first()).toHaveAccessibleName(
    'Seven of Clubs',
  );

  await stage(page, fight({ skills: ['reroll'] }), 'again');
  // From here the cards are things on the felt, and must still take a click.
  await page.waitForFunction(() => performance.getEntriesByName('staged').length > 0, null, { polling: 100 });
  await page.keyboard.press('1');
  await click(control(page, 'Ace of Hearts'));
  await expect.poll(() => logOf(page)).toContainEqual(expect.stringContaining('Reroll: Ace of Hearts becomes'));

  await stage(page, fight({ skills: ['shiner'] }), 'read');
  await tap(control(page, 'Shiner'));
  await tap(control(page, 'Use Shiner'));
  await expect(main(page)).toContainText('It is weak');
});

test('every screen, at its fullest, is accessible and fits every shape', async ({ page }) => {
  await open(page, { table });
  const screens = [
    ...Object.keys(CROWDED).map((name) => [name]),
    ['fight', 'Reroll'],
    ['fight', 'Build', 'Ranks'],
    ['reward', NEW_SKILL, 'Take', 'Reroll'],
    ['summary', 'Collection'],
    ['summary', 'New Run'],
    ['summary', 'Menu', 'Run History'],
  ];
  for (const [name, ...presses] of screens) {
    const screen = [name, ...presses].join(', ');
    await stage(page, CROWDED[name], screen);
    // The mirror is laid out whether or not the picture is drawn, and large pictures are slow to draw.
    await setHidden(page, true);
    await follow(page, ...presses);
    await expectAccessible(page);
    for (const shape of [...SHAPES, SMALL_PHONE]) {
      await reshape(page, shape);
      await expectTidy(page, shape, screen);
    }
    await setHidden(page, false);
  }
});

test('the pages, and the screens that follow a choice, are accessible and fit a small phone', async ({ page }) => {
  await open(page, { table });
  const stillLife = page.waitForResponse(/black-cat.*\.glb/);
  await stage(page, { ...CROWDED.event, scene: { ...CROWDED.event.scene, id: 'black-cat' } });
  expect((await stillLife).ok()).toBe(true);
  await play(page, 1);
  await expect(main(page)).toContainText('Next fight');
  const screens = [
    [],
    ['fight', 'The Oracle'],
    ['fight', 'Close', 'Menu', 'How to Play'],
    ['fight', 'Back', 'Match Log'],
    ['fight', 'Back', 'Profile'],
    ['fight', 'Close', 'Menu', 'New Run', 'Daily Run'],
    ['shop', 'Build'],
    ['shop', 'Deck'],
    ['shop', 'Notes'],
    ['won'],
  ];
  for (const [index, [name, ...presses]] of screens.entries()) {
    await setHidden(page, false);
    if (name && name !== screens[index - 1][0]) await stage(page, CROWDED[name] ?? VICTORY, name);
    await setHidden(page, true);
    await follow(page, ...presses);
    await expectAccessible(page);
    await expectTidy(page, SMALL_PHONE, [name ?? 'event', ...presses].join(', '));
  }
});

test('wares are picked up and bought, the deck is edited and relics are reordered', async ({ page }) => {
  const saved = async () => (await savedGame(page)).state;
  await open(page, { table });
  await stage(page, CROWDED.shop);
  const before = await saved();
  await tap(control(page, 'Glass Mark'));
  await expect(control(page, 'Glass Mark')).toHaveAttribute('aria-pressed', 'true');
  expect(await saved()).toEqual(before);
  await page.keyboard.press('t');
  await expect(main(page)).toHaveAttribute('data-phase', 'edit');
  await click(control(page, 'Ace of Spades'));
  await tap(control(page, 'Two of Clubs'));
  await expect(main(page)).toContainText('Two of Clubs is now Glass');
  expect((await saved()).marks).toEqual({});
  await follow(page, 'Mark 2 of 3', 'Done');
  await expect(control(page, 'Glass Mark')).toBeDisabled();
  expect((await saved()).marks).toEqual({ As: 'glass', '2c': 'glass' });

  await page.keyboard.press('b');
  await tap(control(page, '1\\. '));
  await control(page, '3\\. ').focus();
  await page.keyboard.press('Enter');
  const [first, second, third] = before.relics;
  await expect.poll(async () => (await saved()).relics.slice(0, 3)).toEqual([second, third, first]);
  await expect(control(page, '3\\. ')).toBeFocused();
});

test('a boss is introduced, with the rest that came before it, until a tap', async ({ page }) => {
  await controlTimers(page);
  await open(page, { table, speed: 'slow' });
  await stage(page, BEFORE_A_BOSS);
  await stopTimers(page);
  await activate(moves(page).first());
  await expect(main(page)).toContainText(/You rest first: \+\d+ HP/);
  await expectAccessible(page);
  await expectTidy(page);
  await page.touchscreen.tap(20, 200);
  await expect(control(page, 'STRIKE')).toBeVisible();
});

test('a run pays once through reloads and tabs, and its Markers buy an unlock', async ({ page, context }) => {
  await open(page, { table });
  await loseRun(page, 'first');
  await expect(main(page)).toContainText('+10 Markers');
  await reload(page);
  await expectProfile(page, '10 Markers, 0 unlocks, 1 run ');

  const other = await context.newPage();
  await open(other, { table });
  await loseRun(other, 'second');
  await expect(main(other)).toContainText('You have 20 Markers');
  await other.close();

  await follow(page, 'Collection', 'Unlock for 10 Markers: Shakedown');
  await expect(main(page)).toContainText('10 Markers');
  await reload(page);
  await expectProfile(page, '10 Markers, 1 unlock, 2 runs');
  await tap(control(page, 'Play Again'));
  await expect(main(page)).toHaveAttribute('data-phase', 'map');
  expect((await savedGame(page)).state.unlocked).toEqual(['shakedown']);

  await test.step('abandoning asks first, and cannot be undone', async () => {
    await play(page, 1);
    await follow(page, 'Menu', 'New Run', 'Daily Run', 'Keep Playing');
    expect(await turn(page)).toBe('clash');
    await follow(page, 'Menu', 'New Run', 'Daily Run', 'Abandon Run');
    await expect(main(page)).toHaveAttribute('data-phase', 'map');
    await expect(control(page, 'Undo')).toHaveCount(0);
    const daily = { seed: expect.stringMatching(/^daily-\d{4}/), match: 1, setup: { unlocked: LOCKED_IDS } };
    expect(await savedGame(page)).toMatchObject(daily);
    await follow(page, 'Menu', 'Run History');
    await expect(main(page)).toContainText(/Abandoned.*Fell to Goblin Maniac/);
  });
});

test('a profile travels by file, and a bad file or a damaged store loses nothing', async ({ page }) => {
  const offer = async (text) => {
    const chooser = page.waitForEvent('filechooser');
    await tap(control(page, 'Import'));
    await (await chooser).setFiles({ name: 'profile.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  await open(page, { table });
  await loseRun(page, 'first');
  await follow(page, 'Play Again');
  await expect(main(page)).toHaveAttribute('data-phase', 'map');
  await follow(page, 'Menu', 'Profile');
  const download = page.waitForEvent('download');
  await tap(control(page, 'Export'));
  const exported = await readFile(await (await download).path(), 'utf8');
  await offer(exported.padEnd(1_000_001));
  await expect(notice(page)).toContainText('over the limit of 1 MB');
  await offer(Buffer.from(`\uFEFF${exported.replace('"markers": 10', '"markers": -1')}`, 'utf16le'));
  await expect(notice(page)).toContainText('markers is -1');
  await expect(main(page)).toContainText('Your profile has 10 Markers');

  await page.evaluate(async () => {
    const done = (request, type) =>
      new Promise((resolve) => request.addEventListener(type, () => resolve(request.result)));
    const database = await done(indexedDB.open('chamber-deck'), 'success');
    const transaction = database.transaction('profiles', 'readwrite');
    transaction.objectStore('profiles').put('{"cut', 'poker-rogue@main');
    await done(transaction, 'complete');
  });
  await reload(page);
  await expect(notice(page)).toContainText('profile could not be opened (damaged)');
  const originals = page.waitForEvent('download');
  await follow(page, 'Export');
  expect(Object.values(JSON.parse(await readFile(await (await originals).path(), 'utf8')))).toEqual(['{"cut']);

  await follow(page, 'Dismiss', 'Menu', 'Profile');
  await offer(`\uFEFF${exported.replaceAll('\n', '\r\n')}`);
  await follow(page, 'Replace');
  await expect(notice(page)).toHaveText('Profile imported.');
  await reload(page);
  await expectProfile(page, '10 Markers, 0 unlocks, 1 run ');
});

test('a seed link is the same run for everyone, even where the database is refused', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await open(page, { table, seed: '<b>link</b>' });
  await expect(notice(page)).toContainText('not saving');
  expect((await savedGame(page)).setup.unlocked).toEqual(LOCKED_IDS);
  await playToEnd(page);
  await expect(main(page)).toContainText('Seed: <b>link</b>. The same run for anyone');
  await expect(main(page)).toContainText(/\+\d+ Markers/);
  await follow(page, 'Play Again');
  await expect.poll(() => savedGame(page)).toMatchObject({ seed: '<b>link</b>', match: 2 });
});

test('the inspector’s sandbox earns nothing and spends nothing', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, { table });
  await loseRun(page, 'real');
  await stage(page, DOOMED, 'sandbox');
  await follow(page, 'Menu', 'Tools', 'Inspector');
  await page.getByRole('button', { name: 'Reveal Secrets' }).click();
  await expect(page.getByRole('region', { name: 'Sandbox' })).toBeVisible();
  await playToEnd(page);
  await expect(main(page)).toContainText('Not counted here');
  await follow(page, 'Collection', 'Unlock for 10 Markers: Shakedown');
  await expect(main(page)).toContainText(`1 of ${LOCKED_IDS.length} unlocked`);
  await reload(page);
  await expectProfile(page, '10 Markers, 0 unlocks, 1 run ');
});
