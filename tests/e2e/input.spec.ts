import { difference, newlyPainted, pixelsOf, spyOnCanvas } from './support/canvas.ts';
import { EVERY_FRAME, PIXELS } from './support/drawing.ts';
import { activate, centreOf, click, drumSpace, fingers, play, playToEnd, tabAndEnter, tap } from './support/input.ts';
import { dialog, setSpeed } from './support/menu.ts';
import { control, isOver, logOf, moves, positionOf, savedGame, turn } from './support/mirror.ts';
import { LONG_TABLE_IDS, TABLE_IDS } from './support/tables.ts';
import { expect, frames, open, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers, playIntoPause, stopTimers } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

const WAYS = { 'the mouse': click, 'the keyboard': tabAndEnter, 'a screen reader': activate };

const movesMade = async (page) => (await savedGame(page)).moves.length;

async function expectRead(page, target) {
  const opening = (await target.getAttribute('aria-description')).split(' ').slice(0, 4).join(' ');
  await expect.poll(() => newlyPainted(page)).toContain(opening);
}

async function expectToFinish(page, press) {
  await playToEnd(page, press);
  await expect(page.locator('main')).toHaveAttribute('data-phase', /Over$/);
  await expect(moves(page)).toHaveCount(0);
}

for (const table of TABLE_IDS) {
  test.describe(() => {
    test.use({ deviceScaleFactor: 0.5 });

    test(`${table}: touch alone finishes a game, with every turn drawn`, { tag: PIXELS }, async ({ page }) => {
      await open(page, { table, seed: 'input' });
      const opening = await pixelsOf(page);
      await expectToFinish(page, (move) => frames(page, 1).then(() => tap(move)));
      expect(difference(opening, await pixelsOf(page))).toBeGreaterThan(0.2);
    });
  });

  // The mouse shares touch's code, and the mirror's own test ends a game as a screen reader does.
  const ways = LONG_TABLE_IDS.includes(table) ? { 'the keyboard': tabAndEnter } : WAYS;
  for (const [way, press] of Object.entries(ways)) {
    test(`${table}: ${way} alone finishes a game`, async ({ page }) => {
      await open(page, { table, seed: 'input' });
      await expectToFinish(page, press);
    });
  }

  test(`${table}: a gesture makes one move or none`, { tag: EVERY_FRAME }, async ({ page }) => {
    await controlTimers(page);
    await spyOnCanvas(page);
    await open(page, { table, seed: 'gestures' });
    await turn(page);
    const touch = await fingers(page);
    const readable = page.locator('[data-move][aria-description]:enabled');
    const start = await positionOf(page);
    const firstMove = await centreOf(moves(page).first());

    await test.step('a long press reads, and never plays', async () => {
      await newlyPainted(page);
      await touch.start(await centreOf(readable.first()));
      await expectRead(page, readable.first());
      await touch.end();
      expect(await positionOf(page)).toEqual(start);
    });

    await test.step('nor does one that a slow device hears all at once', async () => {
      await touch.rhythm(await centreOf(readable.first()), [-900, 0]);
      expect(await positionOf(page)).toEqual(start);
    });

    await test.step('hover reads, and never plays', async () => {
      const { x, y } = await centreOf(readable.last());
      await page.mouse.move(x, y);
      await expectRead(page, readable.last());
      await page.mouse.move(0, 0);
      expect(await positionOf(page)).toEqual(start);
    });

    await test.step('a cancelled touch, or one that slides off, plays nothing', async () => {
      await touch.start(firstMove);
      await touch.cancel();
      await touch.start(firstMove);
      await touch.move({ x: 1, y: 1 });
      await touch.end();
      expect(await positionOf(page)).toEqual(start);
    });

    await test.step('a disabled control says why', async () => {
      const disabled = page.locator('[data-move]:disabled').first();
      await tap(disabled);
      await expectRead(page, disabled);
      expect(await positionOf(page)).toEqual(start);
    });

    await test.step('two fingers on two controls make one move', async () => {
      const [first, last] = [await centreOf(moves(page).first()), await centreOf(moves(page).last())];
      // The touch that was dated before the game opened may have begun a run of hurrying presses, which this ends.
      await moves(page).last().focus();
      // Or the opponent's answer would be counted too.
      await stopTimers(page);
      const before = await movesMade(page);
      await touch.both(first, last);
      await frames(page);
      expect(await movesMade(page)).toBe(before + 1);
      await page.clock.resume();
    });

    await test.step('a held Enter makes one move', async () => {
      await turn(page);
      await moves(page).first().focus();
      const before = await movesMade(page);
      await page.keyboard.down('Enter');
      await turn(page);
      const afterOne = await movesMade(page);
      expect(afterOne).toBeGreaterThan(before);
      for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
      expect(await movesMade(page)).toBe(afterOne);
    });

    await test.step('a double tap is one press, whatever comes to lie under it', async () => {
      await touch.rhythm(await centreOf(control(page, 'Menu')), [0, 40], [140, 180]);
      await expect(dialog(page)).toHaveAttribute('aria-label', 'Menu');
      await page.keyboard.press('Escape');
    });

    await setSpeed(page, 'Slow');
    await stopTimers(page);
    // Twice a second, and on after the pauses have ended.
    const beats = Array.from({ length: 14 }, (_, index) => [index * 500, index * 500 + 40]);
    for (const [way, drum] of Object.entries({
      'a finger': () => touch.rhythm(firstMove, ...beats),
      Space: () => drumSpace(page, beats),
    })) {
      await test.step(`${way} hurries each pause, and drumming on does not play what then appears`, async () => {
        await playIntoPause(page);
        await page.locator('main').focus();
        const heard = await page.evaluateHandle(() => {
          const offers = [];
          const note = () =>
            offers.push([...document.querySelectorAll('[data-move]:enabled')].map((each) => each.textContent).join());
          for (const type of ['pointerup', 'keyup']) addEventListener(type, note);
          return offers;
        });
        await drum();
        const offers = await heard.jsonValue();
        const sinceTurnBegan = offers.slice(offers.findIndex(Boolean));
        expect(sinceTurnBegan.length).toBeGreaterThan(3);
        expect(new Set(sinceTurnBegan).size).toBe(1);
      });
    }
  });

  test(`${table}: the mirror keeps its contract`, async ({ page }) => {
    await spyOnCanvas(page);
    await open(page, { table, seed: 'mirror' });
    const main = page.locator('main');
    await expect(main).toHaveAttribute('data-table', table);
    expect(await moves(page).count(), 'input is accepted by the time of the mark').toBeGreaterThan(0);

    await test.step('all that is painted is in the mirror', async () => {
      const said = await main.evaluate((root) =>
        [root.textContent, ...[...root.querySelectorAll('*')].map((each) => each.ariaLabel)].join(' ').toLowerCase(),
      );
      const painted = (await newlyPainted(page)).toLowerCase().match(/\p{L}{2,}/gu);
      expect(painted.filter((word) => !said.includes(word))).toEqual([]);
    });

    await test.step('a hit test, as in explore-by-touch, finds each control and text', async () => {
      const missed = await page.locator('main :is(button, h1, h2, p):not([role=log] > *)').evaluateAll((elements) =>
        elements.flatMap((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) === element ? [] : element.textContent;
        }),
      );
      expect(missed).toEqual([]);
    });

    await test.step('a menu holds no move, and takes and gives back focus', async () => {
      await tabAndEnter(control(page, 'Menu'));
      await expect(page.locator('[data-move]')).toHaveCount(0);
      await expect(page.locator('main button:not([role=dialog] *)')).toHaveCount(0);
      await expect(dialog(page)).toBeFocused();
      const isOpaque = await dialog(page).evaluate((element) => element.checkVisibility({ opacityProperty: true }));
      expect(isOpaque, 'WebKit ignores aria-modal under opacity: 0').toBe(true);
      await page.keyboard.press('Escape');
      await expect(control(page, 'Menu')).toBeFocused();
    });

    await test.step('the log grows without being read out again', async () => {
      const first = await page.locator('[role=log] > *').first().elementHandle();
      const before = await logOf(page);
      await play(page, 2);
      const after = await logOf(page);
      expect(after.length).toBeGreaterThan(before.length);
      expect(after.slice(0, before.length)).toEqual(before);
      expect(await first.evaluate((line) => line.isConnected)).toBe(true);
    });

    await test.step('any move on offer leads on to the end', async () => {
      for (let made = 0; !isOver(await turn(page)); made++) {
        await moves(page).evaluateAll((offered, index) => offered[index % offered.length].click(), (made * made) >> 1);
      }
      expect(await page.evaluate(() => performance.getEntriesByName('playable').length)).toBe(1);
    });
  });
}
