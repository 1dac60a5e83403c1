import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import sharp from 'sharp';
import { onDesktop } from './desktop.ts';
import type { Engine, Tab } from './engine.ts';
import { openFirefox } from './firefox.ts';
import { click, MOVE, open, playToEnd, positionOf } from './player.ts';
import { serveSite } from './site.ts';
import { openWebKit } from './webkit.ts';

const ENGINES: Record<string, Engine> = { Firefox: openFirefox, WebKit: openWebKit };

const expectNoProblems = async (tab: Tab): Promise<void> =>
  expect(await tab.evaluate(() => window.problems)).toEqual([]);

async function moveAndReload(tab: Tab, url: string): Promise<void> {
  await open(tab, url);
  const start = await positionOf(tab);
  await click(tab, '', MOVE);
  await expect.poll(() => positionOf(tab)).not.toEqual(start);
  const saved = await positionOf(tab);
  await expectNoProblems(tab);
  await open(tab, url);
  expect(await positionOf(tab)).toEqual(saved);
}

/** Runs in the page. A result reaches IndexedDB a moment after the match ends. */
async function profileKeys(): Promise<IDBValidKey[]> {
  const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  // Opening it before the game does would create it empty.
  if ((await indexedDB.databases()).length === 0) return [];
  const database = await done(indexedDB.open('chamber-deck'));
  return done(database.transaction('profiles').objectStore('profiles').getAllKeys()).finally(() => database.close());
}

/** The mirror would work just as well over a blank canvas. */
async function shareOfFelt(tab: Tab): Promise<number> {
  const pixels = await sharp(await tab.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  let green = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    const [r = 0, g = 0, b = 0] = pixels.subarray(at, at + 3);
    if (g > 50 && g > 1.5 * r && g > 1.2 * b) green++;
  }
  return green / (pixels.length / 3);
}

/** Both browsers leave an empty file of its name until a download is whole. */
async function backupIn(folder: string): Promise<string> {
  const find = (): string | undefined =>
    readdirSync(folder)
      .filter((name) => /^chamber-deck-backup-.*\.json$/.test(name))
      .map((name) => join(folder, name))
      .find((file) => statSync(file, { throwIfNoEntry: false })?.size);
  await expect.poll(find).toBeDefined();
  return `${find()}`;
}

async function playEverything(tab: Tab, site: string, downloads: string): Promise<void> {
  const urlOf = (table: string): string => `${site}?table=${table}&seed=engines&speed=instant`;

  for (const table of ['poker-rogue', 'bluff-and-blade']) {
    await test.step(`${table} is reloaded and finished`, async () => {
      await moveAndReload(tab, urlOf(table));
      await playToEnd(tab);
      await expect.poll(() => tab.evaluate(profileKeys)).toContain(`${table}@main`);
      await expectNoProblems(tab);
    });
  }

  await test.step('chamber-deck is reloaded and drawn', async () => {
    await moveAndReload(tab, urlOf('chamber-deck'));
    await expect.poll(() => shareOfFelt(tab)).toBeGreaterThan(0.05);
  });

  await test.step('it is backed up, finished and restored', async () => {
    const follow = async (...names: string[]): Promise<void> => {
      for (const name of names) await click(tab, name);
    };
    const backedUp = await positionOf(tab);
    await follow('Menu', 'Back Up & Restore', 'Back Up$');
    const backup = await backupIn(downloads);
    // This one is kept in IndexedDB.
    expect(readFileSync(backup, 'utf8')).toContain('profile:bluff-and-blade');
    await follow('Back$', 'Close');

    await playToEnd(tab);
    await follow('Play Again', 'Menu', 'Back Up & Restore');
    await tab.upload(() => click(tab, 'Restore'), backup);
    await expect.poll(() => tab.evaluate(() => document.body.textContent)).toContain('Restore this?');
    await follow('Restore', 'Back$', 'Close');
    await expect.poll(() => positionOf(tab)).toEqual(backedUp);
    await expectNoProblems(tab);
  });
}

for (const [name, openEngine] of Object.entries(ENGINES)) {
  test(`${name} finishes each table, reloads its save, and backs up and restores`, () =>
    serveSite((site) =>
      onDesktop(async (desktop) => {
        const tab = await openEngine(desktop);
        await playEverything(tab, site, desktop.env.HOME).finally(async () =>
          writeFileSync(test.info().outputPath('last.png'), await tab.screenshot()),
        );
      }),
    ));
}
