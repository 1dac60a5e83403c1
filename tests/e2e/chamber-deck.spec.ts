import { chamberDeck } from '../../src/tables/chamber-deck/table.ts';
import { storedSave } from '../stored-save.ts';
import { position } from '../unit/tables/chamber-deck/position.ts';
import { difference, pixelsOf, shareOf, spyOnCanvas } from './support/canvas.ts';
import { PIXELS } from './support/drawing.ts';
import { drumOnScreen } from './support/drum.ts';
import { tap } from './support/input.ts';
import { expectTidy, nameOf, reshape, SHAPES } from './support/layout.ts';
import { dialog, follow, setSpeed } from './support/menu.ts';
import { control, logOf, moves, notice, phaseOf, savedGame, turn } from './support/mirror.ts';
import { caption, untilQuiet } from './support/talk.ts';
import { expect, frames, open, test } from './support/test.ts';
import { controlTimers, setHidden, stopTimers } from './support/time.ts';

const panel = (page, name) => page.getByRole('group', { name, exact: true });
const cards = (page) => panel(page, 'Your hand').getByRole('button');
const words = (page, text) => page.locator('main').getByText(text, { exact: true });
const lastLine = async (page) => (await logOf(page)).at(-1);

/** Sets the table without a page load, by storing a position as another tab would. */
async function sitAt(page, changes) {
  const { match, setup } = await savedGame(page);
  const state = position(changes);
  const game = {
    seed: 'staged',
    match: match + 1,
    setup: { ...setup, rules: state.rules },
    state,
    moves: [],
    events: [],
  };
  await page.evaluate((entry) => localStorage.setItem(...entry), storedSave(chamberDeck, game));
  await setHidden(page, false);
  await expect(notice(page)).toContainText('another tab');
  await follow(page, 'Dismiss');
}

async function hurry(page) {
  await page.locator('main').focus();
  await page.keyboard.press('Space');
}

async function expectFreshMatch(page) {
  await expect(page.locator('main')).toHaveAttribute('data-phase', 'cardPick');
  for (const text of ['Round 1', 'Chamber 1 / 6', 'Next chamber unknown'])
    await expect(words(page, text)).toBeAttached();
  for (const side of ['Dealer', 'You'])
    await expect(panel(page, side).getByRole('img')).toHaveAccessibleName('3 of 3 health');
  expect(await logOf(page)).toEqual(['Pick a card, then decide where the shot goes.']);
  await expect(moves(page)).toHaveCount(3);
}

test('a turn goes as the rules say, in their words', { tag: PIXELS }, async ({ page }) => {
  await controlTimers(page);
  await spyOnCanvas(page);
  await open(page);

  await test.step('the opening screen', async () => {
    await expectFreshMatch(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('CHAMBER DECK');
    await expect(words(page, 'Play one card, then choose who faces the next chamber.')).toBeAttached();
    await expect(cards(page)).toHaveText(Array(3).fill(/^\w+ \w+\. (Utility|Defense|Risk)\. .+\.$/));
    expect(new Set(await cards(page).allTextContents()).size).toBe(3);
    for (const name of ['Shoot Dealer', 'Shoot Yourself']) await expect(control(page, name)).toBeDisabled();
  });

  await test.step('a card takes effect at once, turns gold, and arms the two shots', async () => {
    await sitAt(page, { load: [1] });
    const card = await control(page, 'Read Tell').boundingBox();
    const isGold = ([red, green, blue]) => red > 170 && green > 120 && blue < red - 50;
    const isRed = ([red, green, blue]) => red > 100 && red > 1.8 * Math.max(green, blue);
    const goldBefore = shareOf(await pixelsOf(page, card, 1), isGold);
    await tap(control(page, 'Read Tell'));
    expect(await phaseOf(page)).toBe('targetPick');
    await expect(words(page, 'Next chamber: LIVE')).toBeAttached();
    await expect(panel(page, 'You')).toContainText('Now choose who faces the chamber.');
    expect(await lastLine(page)).toContain('LIVE');
    await expect(moves(page)).toHaveText(['Shoot Dealer', 'Shoot Yourself']);
    expect(shareOf(await pixelsOf(page, card, 1), isGold)).toBeGreaterThan(goldBefore + 0.01);
    const colour = async (name, matches) =>
      shareOf(await pixelsOf(page, await control(page, name).boundingBox()), matches);
    expect(await colour('Shoot Dealer', isGold)).toBeGreaterThan(0.6);
    expect(await colour('Shoot Yourself', isRed)).toBeGreaterThan(0.6);
  });

  await setSpeed(page, 'Slow');
  await stopTimers(page);

  await test.step('Shoot Yourself means it, and the dealer then takes its time', async () => {
    await tap(control(page, 'Shoot Yourself'));
    expect(await phaseOf(page)).toBe('resolve');
    await expect(moves(page)).toHaveCount(0);
    await hurry(page);
    await expect(panel(page, 'You').getByRole('img')).toHaveAccessibleName('2 of 3 health');
    for (const text of ['Chamber 2 / 6', 'Next chamber unknown']) await expect(words(page, text)).toBeAttached();
    await hurry(page);
    expect(await phaseOf(page)).toBe('dealerThink');
    await expect(panel(page, 'Dealer')).toContainText('Thinking…');
    await hurry(page);
    await expect(panel(page, 'Dealer')).toContainText(/Plays (Read Tell|Steel Nerve|Blood Wager)/);
    await hurry(page);
    await expect(panel(page, 'Dealer')).toContainText(/Dealer (risked a self-shot|pushed the shot your way)\./);
    await hurry(page);
    await hurry(page);
    expect(await phaseOf(page)).toBe('cardPick');
    await expect(moves(page)).toHaveCount(3);
  });

  await test.step('a blank in the sixth chamber starts a new round', async () => {
    await sitAt(page, { slot: 6, load: [2] });
    await follow(page, 'Read Tell');
    await expect(words(page, 'Next chamber: blank')).toBeAttached();
    await follow(page, 'Shoot Dealer');
    await hurry(page);
    expect(await lastLine(page)).toBe('Click. Blank chamber. Nobody gets hit.');
    for (const text of ['Round 2', 'Chamber 1 / 6']) await expect(words(page, text)).toBeAttached();
  });

  await setSpeed(page, 'Instant');
  await page.clock.resume();

  await test.step('a win, and Play Again', async () => {
    await sitAt(page, { load: [1], round: 4, opponent: { health: 1 } });
    await follow(page, 'Steel Nerve', 'Shoot Dealer');
    expect(await turn(page)).toBe('matchOver');
    await expect(dialog(page).getByRole('heading')).toHaveText('You Win');
    await expect(dialog(page)).toContainText('The dealer cracked first.');
    await tap(control(page, 'Play Again'));
    await expectFreshMatch(page);
  });

  await test.step('a loss, and High Stakes from its overlay', async () => {
    await sitAt(page, { player: { health: 1 } });
    await follow(page, 'Blood Wager', 'Shoot Yourself');
    await expect(dialog(page).getByRole('heading')).toHaveText('You Lost');
    await expect(dialog(page)).toContainText('bad draw');
    await tap(control(page, 'Try High Stakes'));
    await expectFreshMatch(page);
    await expect(words(page, 'High Stakes')).toBeAttached();
    await expect(page.getByRole('img', { name: /two live rounds/ })).toBeAttached();
  });

  await test.step('the menu changes the rules both ways', async () => {
    for (const [name, rules] of Object.entries({
      Standard: 'standard',
      'Three Live': 'three-live',
      'High Stakes': 'high-stakes',
    })) {
      await follow(page, 'Menu');
      await tap(control(page, name));
      await expect.poll(async () => (await savedGame(page)).state.rules).toBe(rules);
      await expect(dialog(page)).toHaveCount(0);
    }
    await sitAt(page, { rules: 'high-stakes', player: { hand: ['wild-spin', 'stack-odds', 'steel-nerve'] } });
    await expect(cards(page)).toContainText(['both live rounds', 'both live rounds', 'or wager']);
  });

  await test.step('positions that differ only in secrets look and read the same', async () => {
    const seen = [];
    for (const secrets of [
      { load: [1] },
      { load: [4], opponent: { hand: ['wild-spin', 'stack-odds', 'cold-read'] } },
    ]) {
      await sitAt(page, secrets);
      await follow(page, 'Steel Nerve');
      const said = await caption(page).textContent();
      await untilQuiet(page);
      seen.push({
        said,
        mirror: await page.locator('main').ariaSnapshot(),
        pixels: await pixelsOf(page, undefined, 2),
      });
    }
    expect(seen[1].said).toBe(seen[0].said);
    expect(seen[1].mirror).toBe(seen[0].mirror);
    expect(difference(seen[0].pixels, seen[1].pixels)).toBe(0);
  });
});

test('the drum is in view in every shape, under the fullest HUD', async ({ page }) => {
  await spyOnCanvas(page);
  await open(page);
  const player = { guard: true, hand: ['steel-nerve', 'blood-wager', 'cold-read'] };
  const opponent = { guard: true, health: 4, pocket: 'blood-wager' };
  await sitAt(page, {
    rules: 'high-stakes',
    round: 12,
    player: { ...player, health: 4, pocket: 'read-tell' },
    opponent,
  });
  await follow(page, 'Play pocket', 'Blood Wager', 'Steel Nerve. Put it');
  await expect(words(page, 'Combination: Read Tell and Blood Wager.')).toBeAttached();
  await expect(page.getByRole('button', { name: 'Your pocket: Steel Nerve' })).toBeDisabled();
  await expect(page.getByRole('img', { name: 'Their pocket: Blood Wager' })).toBeAttached();
  for (const shape of SHAPES) {
    await reshape(page, shape);
    await frames(page);
    await expectTidy(page, shape, 'a combination under High Stakes');
    const drum = await drumOnScreen(page);
    expect.soft(drum.width, `the drum’s width at ${nameOf(shape)}`).toBeGreaterThanOrEqual(96);
    const covering = await page.locator('main :is(button, p, [role=group])').evaluateAll(
      (elements, { x, y, width, height }) =>
        elements
          .filter((element) => {
            const { left, right, top, bottom } = element.getBoundingClientRect();
            return left < x + width && right > x && top < y + height && bottom > y;
          })
          .map((element) => element.textContent),
      drum,
    );
    expect.soft(covering, `over the drum at ${nameOf(shape)}`).toEqual([]);

    const [first, , third] = await Promise.all((await cards(page).all()).map((card) => card.boundingBox()));
    if (shape.width >= 1280) expect(third.y).toBe(first.y);
    if (shape.width <= 390) expect(third.x).toBe(first.x);
  }
});
