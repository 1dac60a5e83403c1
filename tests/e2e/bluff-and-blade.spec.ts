import { expectAccessible } from './support/axe.ts';
import { newlyPainted, spyOnCanvas } from './support/canvas.ts';
import { PIXELS } from './support/drawing.ts';
import { activate, centreOf, fingers, play, playToEnd, tap } from './support/input.ts';
import { dialog, follow } from './support/menu.ts';
import { control, logOf, phaseOf, positionOf, turn } from './support/mirror.ts';
import { untilQuiet } from './support/talk.ts';
import { expect, frames, open, reload, test } from './support/test.ts';
import { controlTimers } from './support/time.ts';

const table = 'bluff-and-blade';
const picture = (page, name) => page.locator('main').getByRole('img', { name });

async function choose(page, name) {
  await activate(control(page, 'Menu'));
  await activate(control(page, name));
}

async function goTo(page, name, id) {
  await choose(page, name);
  await expect(page.locator('main')).toHaveAttribute('data-table', id);
  await turn(page);
}

test('the table and the master load only when chosen, and each table keeps its own game', async ({ page }) => {
  const fetched = [];
  const note = (response) => fetched.push(response.text().then((text) => `${response.url()} ${text}`));
  page.on('response', note);
  const hasLoaded = async (mark) => (await Promise.all(fetched)).some((each) => mark.test(each));
  const [CODE, MODEL, MASTER] = [/Bluff Defend/, /^\S+bluff-and-blade\S*\.glb /, /^\S+\/master\S*\.js /];

  await open(page);
  await play(page, 1);
  const chamberDeck = await positionOf(page);
  expect([await hasLoaded(CODE), await hasLoaded(MODEL)]).toEqual([false, false]);

  await goTo(page, 'Bluff & Blade', table);
  expect([await hasLoaded(CODE), await hasLoaded(MODEL), await hasLoaded(MASTER)]).toEqual([true, true, false]);
  await choose(page, 'Master');
  await expect(page.getByRole('heading', { name: 'Master' })).toBeAttached();
  expect(await hasLoaded(MASTER)).toBe(true);
  // A reload would cut off whatever the staging was still fetching.
  page.off('response', note);
  await play(page, 1);
  const bluffAndBlade = await positionOf(page);

  await goTo(page, 'Chamber Deck', 'chamber-deck');
  expect(await positionOf(page)).toEqual(chamberDeck);
  await goTo(page, 'Bluff & Blade', table);
  await reload(page);
  expect(await positionOf(page)).toEqual(bluffAndBlade);
});

test('a bluff passes for the real card until Insight exposes it', { tag: PIXELS }, async ({ page }) => {
  // The opponent opens with Attack under one seed, and with Bluff Attack under the other.
  const sights = [];
  await controlTimers(page);
  for (const seed of ['e', 'l']) {
    await open(page, { table, seed });
    expect(await turn(page)).toBe('defencePick');
    await page.waitForLoadState('networkidle');
    await untilQuiet(page);
    await frames(page);
    sights.push({ mirror: await page.locator('main').innerHTML(), pixels: await page.screenshot() });
  }
  expect(sights[1].mirror).toBe(sights[0].mirror);
  expect(sights[1].pixels.equals(sights[0].pixels)).toBe(true);
  await expect(picture(page, 'Their Will may be 2 or 3')).toBeAttached();

  // A long press opens the card's illustration, and does not play it.
  const touch = await fingers(page);
  const overTable = () => frames(page).then(() => page.screenshot({ clip: { x: 0, y: 400, width: 390, height: 100 } }));
  const bare = await overTable();
  await touch.start(await centreOf(control(page, 'Insight Card')));
  await expect.poll(async () => (await overTable()).equals(bare)).toBe(false);
  await touch.end();
  expect(await logOf(page)).toHaveLength(2);

  await page.keyboard.press('i');
  await expect(picture(page, /^Their Will may be 3$/)).toBeAttached();
  expect(await logOf(page)).toContain('Exposed! Their Bluff Attack cost 2 Will.');
  await turn(page);
  await expect(control(page, 'Insight Card')).toHaveAttribute('aria-description', 'You have used Insight this turn.');
  await expectAccessible(page);
});

test('a first match ends in its review and leads on to the master, with the tracker then by choice', async ({
  page,
}) => {
  await spyOnCanvas(page);
  await open(page, { table, seed: 'a' });
  await test.step('focus that the player moves opens a tooltip, and focus that a new turn moves does not', async () => {
    const isReading = async () => {
      const description = await page.locator('[data-move]:focus').getAttribute('aria-description');
      return (await newlyPainted(page)).includes(description.slice(-30));
    };
    await turn(page);
    await page.keyboard.press('ArrowRight');
    expect(await isReading()).toBe(true);
    await page.keyboard.press('Enter');
    await turn(page);
    expect(await isReading()).toBe(false);
  });
  await playToEnd(page);
  const turns = (await logOf(page)).filter((line) => line.startsWith('Turn'));
  await tap(control(page, 'Ledger'));
  await expect(picture(page, /^Turn \d+\. Duellist: .*Will \d.* You: .*Will \d/)).toHaveCount(turns.length);
  await page.keyboard.press('Escape');

  await tap(control(page, 'Face the Master'));
  await expect(page.getByRole('heading', { name: 'Master' })).toBeAttached();
  expect(await phaseOf(page)).not.toBe('matchOver');
  await expect(picture(page, /may be|seen as/)).toHaveCount(0);
  await choose(page, 'On');
  await activate(control(page, 'How to Play'));
  await expectAccessible(page);
  await reload(page);
  await expect(picture(page, /may be|seen as/)).toHaveCount(2);
});

test('a Bare Steel match is counted, reviewed beside the master, and reviewed again from its replay', async ({
  page,
}) => {
  await open(page, { table, rules: 'bare-steel', seed: 'a' });
  await expect(picture(page, '7 of 7 health')).toHaveCount(2);
  await playToEnd(page);
  await expect(dialog(page)).toContainText(/Classic, Bare Steel: (1 won, 0 lost|0 won, 1 lost)/);

  await tap(control(page, 'Review'));
  await expect(dialog(page)).toContainText(/Good choices: \d+ of \d+\./);
  await expect(picture(page, /\(yours\): (\d+%|never)$/).first()).toBeAttached();
  const atKeyTurn = await dialog(page).textContent();
  await expectAccessible(page);
  await tap(control(page, 'Previous Turn'));
  await expect(dialog(page)).not.toHaveText(atKeyTurn);
  await page.keyboard.press('k');
  await expect(dialog(page)).toHaveText(atKeyTurn);
  await page.keyboard.press('Escape');

  await follow(page, 'Share');
  await open(page, new URL(await page.getByRole('textbox', { name: 'Replay link' }).inputValue()).search.slice(1));
  await follow(page, 'End', 'Review');
  await expect(dialog(page)).toHaveText(atKeyTurn);
});
