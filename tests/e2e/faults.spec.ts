import { readFile } from 'node:fs/promises';
import { difference, pixelsOf, spyOnCanvas, workOverTime } from './support/canvas.ts';
import { PIXELS } from './support/drawing.ts';
import { activate, centreOf, fingers, play, playToEnd, tap } from './support/input.ts';
import { follow, setSpeed } from './support/menu.ts';
import { control, moves, notice, positionOf, savedGame, storedBy, turn } from './support/mirror.ts';
import { TABLE_IDS } from './support/tables.ts';
import { untilQuiet } from './support/talk.ts';
import { expect, frames, open, playable, reload, SMALL_PHONE, test } from './support/test.ts';
import { controlTimers, playIntoPause, setHidden, stopTimers } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

async function saveKey(page) {
  return Object.keys(await storedBy(page)).find((key) => key.startsWith('chamber-deck:save:'));
}

/** Stores this text as the game, as another tab might, and comes back to this tab. */
async function returnTo(page, text, place) {
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [place ?? (await saveKey(page)), text]);
  await setHidden(page, false);
}

for (const table of TABLE_IDS) {
  test(`${table}: no interruption changes the game`, { tag: PIXELS }, async ({ page, expectedErrors }) => {
    await controlTimers(page);
    await spyOnCanvas(page);
    await open(page, { table, seed: 'interrupted' });
    const opening = (await storedBy(page))[await saveKey(page)];
    await playToEnd(page);
    const undisturbed = await savedGame(page);
    await returnTo(page, opening);
    await follow(page, 'Dismiss');

    await test.step('the tab hidden in a pause, with a finger down', async () => {
      await setSpeed(page, 'Slow');
      await playIntoPause(page);
      const touch = await fingers(page);
      await touch.start(await centreOf(control(page, 'Menu')));
      await setHidden(page, true);
      const hidden = await positionOf(page);
      expect(await workOverTime(page)).toEqual({ draws: 0, uploads: 0 });
      expect(await positionOf(page)).toEqual(hidden);
      await setHidden(page, false);
      await touch.end();
      await expect(control(page, 'Close')).toHaveCount(0);
      await expect.poll(async () => (await workOverTime(page)).draws).toBeGreaterThan(0);
    });

    await test.step('menus, and a reload in a pause', async () => {
      await stopTimers(page);
      await follow(page, 'Menu', 'How to Play', 'Back', 'Match Log', 'Back', 'Close');
      await playIntoPause(page);
      await page.reload();
      await page.clock.resume();
      await playable(page);
    });

    await test.step('a lost WebGL context', async () => {
      await play(page, 1);
      await untilQuiet(page);
      const before = await pixelsOf(page);
      await page.locator('canvas').evaluate(async (canvas) => {
        const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const heard = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
        extension.loseContext();
        await heard('webglcontextlost');
        extension.restoreContext();
        await heard('webglcontextrestored');
      });
      await expect.poll(async () => difference(before, await pixelsOf(page))).toBe(0);
    });

    await test.step('an error inside the statechart', async () => {
      expectedErrors.push(/A broken pause/);
      await page.evaluate(() => {
        const { setTimeout } = window;
        window.setTimeout = (run, ms) => {
          // The press itself wakes the sound, with no delay.
          if (ms === undefined) return setTimeout(run);
          window.setTimeout = setTimeout;
          throw new Error('A broken pause');
        };
      });
      await playIntoPause(page);
      await expect(notice(page)).toContainText('Something went wrong');
      await tap(control(page, 'Resume'));
      await expect(notice(page)).toHaveCount(0);
    });

    await test.step('an animation that throws, then frames that never come', async () => {
      expectedErrors.push(/A broken animation/);
      await page.evaluate(() => {
        const { sin } = Math;
        Math.sin = () => {
          Math.sin = sin;
          throw new Error('A broken animation');
        };
      });
      await play(page, 1);
      await frames(page);
      const before = await pixelsOf(page);
      await follow(page, 'Menu');
      expect(difference(before, await pixelsOf(page))).toBeGreaterThan(0.2);
      await follow(page, 'Close');
      await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
    });

    await playToEnd(page);
    expect(await savedGame(page)).toEqual(undisturbed);
  });

  test(`${table}: a second tab and a bad save lose nothing`, async ({ page, context }) => {
    await open(page, { table, seed: 'tabs' });
    const key = await saveKey(page);

    await test.step('a stale tab catches up, and overwrites nothing', async () => {
      const other = await context.newPage();
      await open(other, { table, seed: 'tabs' });
      await play(other, 3);
      const [newest, position] = [await savedGame(other), await positionOf(other)];
      await other.close();
      await expect.poll(() => savedGame(page)).toEqual(newest);
      await activate(moves(page).last());
      await expect(notice(page)).toContainText('another tab');
      await expect.poll(() => positionOf(page)).toEqual(position);
      expect(await savedGame(page)).toEqual(newest);
    });

    const whole = (await storedBy(page))[key];
    const [cutShort, newer] = [whole.slice(0, -40), JSON.stringify({ ...JSON.parse(whole), version: 999 })];

    await test.step('a damaged save stays in place, and a game starts beside it', async () => {
      await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, cutShort]);
      await reload(page);
      await expect(notice(page)).toContainText('damaged');
      const stored = await storedBy(page);
      expect([stored[key], JSON.parse(stored[`${key}~2`]).data.moves]).toEqual([cutShort, []]);
    });

    await test.step('so does a newer release’s, and both can be exported', async () => {
      await returnTo(page, newer, `${key}~2`);
      await expect(notice(page)).toContainText('newer release');
      // A notice stays within reach while a dialog is up.
      await activate(control(page, 'Menu'));
      const download = page.waitForEvent('download');
      await tap(page.getByRole('button', { name: 'Export', exact: true }));
      const exported = JSON.parse(await readFile(await (await download).path(), 'utf8'));
      expect(Object.values(exported).sort()).toEqual([cutShort, newer].sort());
      await activate(control(page, 'Close'));
    });

    await test.step('full storage says so, and play goes on', async () => {
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
      });
      const before = await positionOf(page);
      await play(page, 3);
      await expect(notice(page)).toContainText('not saving');
      await turn(page);
      expect((await positionOf(page)).log).not.toEqual(before.log);
    });
  });
}
