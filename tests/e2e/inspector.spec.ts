import { readFile } from 'node:fs/promises';
import { CARD_IDS } from '../../src/tables/chamber-deck/rules/types.ts';
import { longTrace } from '../long-trace.ts';
import { expectAccessible } from './support/axe.ts';
import { activate, click, play, tap } from './support/input.ts';
import { control, moves, notice, phaseOf, positionOf, storedBy, turn } from './support/mirror.ts';
import { expect, frames, open, playable, reload, test } from './support/test.ts';

const SEED = 'a-secret-seed';
const panel = (page) => page.getByRole('complementary', { name: 'Inspector' });
const button = (page, name) => page.locator('#inspector').getByRole('button', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const status = (page) => page.getByRole('region', { name: 'Status' });
const rows = (page) => page.getByRole('listbox', { name: 'Timeline' }).getByRole('option');
const messages = (page) => page.getByRole('listbox', { name: 'Sequence' }).getByRole('option');
const lit = (page) => page.locator('.drawing [data-active] .name');
const sandbox = (page) => page.getByRole('region', { name: 'Sandbox' });
const choose = (page, file) => page.locator('#inspector [type=file]').setInputFiles(file);

async function exportTrace(page) {
  await tab(page, 'Trace');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export Trace').click()]);
  return { name: 'trace.json', mimeType: 'application/json', buffer: await readFile(await download.path()) };
}

test('on a phone it loads on demand, docks below, and holds the game from before a reload', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await open(page, { seed: SEED });
  await play(page, 2);
  await reload(page);
  expect(requested.filter((url) => /\/(start|elk|stately)[^/]*$/.test(url))).toEqual([]);
  await activate(control(page, 'Menu'));
  await activate(control(page, 'Tools'));
  await activate(control(page, 'Inspector'));
  await expect(lit(page)).toHaveText(['cardPick']);
  expect(requested.filter((url) => /\/(start|elk)[^/]*js$/.test(url))).toHaveLength(2);

  const [game, dock] = [await page.locator('canvas').boundingBox(), await panel(page).boundingBox()];
  expect([game.y + game.height, dock.y + dock.height, dock.width]).toEqual([dock.y, 844, 390]);
  await frames(page);
  await tap(moves(page).first());
  await expect(lit(page)).toHaveText(['targetPick']);
  await expect(page.locator('.drawing text[data-lit]')).toHaveText([/hasPlayedCard/, 'play [isLegal]']);

  for (const name of ['Chart', 'Sequence', 'Actors', 'Context', 'Send', 'Breaks', 'Trace', 'Timeline']) {
    await tab(page, name);
    await expectAccessible(page);
    expect(await panel(page).textContent()).not.toContain(SEED);
  }
  await page.getByLabel('Filter steps').fill('cardPick →');
  await expect(rows(page)).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(panel(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(panel(page)).toBeHidden();
  expect((await page.locator('canvas').boundingBox()).height).toBe(844);

  // From the table, Escape closes the menu first.
  await page.keyboard.press('F2');
  await control(page, 'Menu').press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(panel(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(panel(page)).toBeHidden();
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1140, height: 620 }, hasTouch: false });

  test('it travels in time by keyboard, and a branch leaves the save alone', async ({ page }) => {
    await open(page, { seed: SEED });
    const first = await positionOf(page);
    await play(page, 4);
    const [now, stored] = [await positionOf(page), await storedBy(page)];
    await page.keyboard.press('`');
    await expect(panel(page)).toBeFocused();
    await page.getByRole('listbox', { name: 'Timeline' }).press('Home');
    await expect.poll(() => positionOf(page)).toEqual(first);
    await page.keyboard.press('ArrowDown');
    await expect(lit(page)).toHaveText(['targetPick']);
    await expect(
      page
        .locator('[data-change=here]')
        .filter({ hasText: /^played/ })
        .first(),
    ).toContainText('null→');
    await expectAccessible(page);

    await frames(page);
    await click(moves(page).last());
    await expect(sandbox(page)).toContainText('Nothing is saved');
    await button(page, 'Reveal Secrets').click();
    await tab(page, 'Trace');
    await expect(panel(page)).toContainText('holds them and the seed');
    await button(page, 'Close Inspector').click();
    await play(page, 1);
    await activate(control(page, 'New Match'));
    await expect.poll(() => phaseOf(page)).toBe('cardPick');
    expect(await storedBy(page)).toEqual(stored);
    await button(page, 'Leave Sandbox').click();
    await expect.poll(() => positionOf(page)).toEqual(now);
    await expect(sandbox(page)).toBeHidden();
    expect(await storedBy(page)).toEqual(stored);
  });

  test('its sequence diagram keeps secrets, leads to each step, and that step is saved as a test', async ({ page }) => {
    await open(page, { table: 'bluff-and-blade', seed: SEED, inspect: '' });
    await tab(page, 'Sequence');
    await play(page, 3);
    await turn(page);
    const list = page.getByRole('listbox', { name: 'Sequence' });
    await expect(messages(page).last()).toHaveAttribute('aria-selected', 'true');
    await page.getByLabel('Filter messages').fill('pauseOver');
    await expect(panel(page)).toContainText('No message matches');
    await button(page, 'Timers').click();
    await expect(messages(page).last()).toHaveAccessibleName('pause to table: pauseOver');

    await page.getByLabel('Filter messages').fill('chosen');
    await expect(messages(page).last()).toHaveAccessibleName('seat to table: chosen (hidden)');
    await list.press('Home');
    await expect(rows(page).and(page.getByRole('option', { selected: true }))).toContainText('chosen (hidden)');
    await expect(page.getByRole('region', { name: 'Time travel' })).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Filter messages').fill('to app: start');
    await messages(page).first().click();
    await expect(page.getByLabel('Machine')).toHaveValue('app');
    await expect(page.getByRole('region', { name: 'Time travel' })).toBeHidden();

    await page.getByLabel('Filter messages').fill('chosen');
    await messages(page).first().click();
    await tab(page, 'Trace');
    await expect(button(page, 'Save as Test')).toBeDisabled();
    await button(page, 'Reveal Secrets').click();
    await expect(messages(page).first()).toHaveAccessibleName(/^seat to table: chosen (play|skip|insight)/);
    const step = await page.getByLabel('Step shown').inputValue();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as Test').click()]);
    expect(download.suggestedFilename()).toBe(`bluff-and-blade-step-${step}.test.ts`);
    const text = await readFile(await download.path(), 'utf8');
    expect(text).toMatch(/seed: 'a-secret-seed'.*game\.send\(.*game\.autoMove\(.*\n {2}expect\(game\.view\(\)\)/s);
    expect(text.match(/\.toBe\(/g)).toHaveLength(Number(step));
  });

  test('it pans, zooms, breaks, steps and sends', async ({ page }) => {
    await open(page, { seed: SEED, inspect: '' });
    const state = page.locator('[data-state-id="chamberDeck.resolve.fired"]');
    await button(page, 'Fit Chart').click();
    const fitted = await state.boundingBox();
    await state.click();
    await page.mouse.wheel(0, -300);
    await expect.poll(async () => (await state.boundingBox()).width).toBeGreaterThan(fitted.width * 1.2);
    const zoomed = await state.boundingBox();
    await page.getByRole('img', { name: /^Statechart/ }).press('ArrowLeft');
    await expect.poll(async () => Math.round((await state.boundingBox()).x - zoomed.x)).toBe(60);

    await play(page, 1);
    await activate(moves(page).first());
    await expect(status(page)).toContainText(/breakpoint.*Stopped on entering resolve\.fired/);
    await expect(rows(page).last()).toContainText('heldBreath → fired');
    await button(page, 'Step').click();
    await expect(rows(page).last()).toContainText('fired →');
    await expect(status(page)).toContainText('paused');
    await tab(page, 'Breaks');
    await page.getByRole('checkbox', { name: 'resolve.fired' }).uncheck();
    await button(page, 'Resume').click();
    await turn(page);

    await tab(page, 'Send');
    const offered = await page.locator('.chips button').allTextContents();
    const notHeld = CARD_IDS.find((card) => !offered.includes(`play ${card}`));
    for (const [event, where, words] of [
      ['{"type":"play","card":"joker"}', panel(page).getByRole('alert'), 'card is "joker". It can be'],
      [`{"type":"play","card":"${notHeld}"}`, rows(page).last(), 'ignored: refused by guard isLegal'],
      ['{"type":"shoot","target":"player"}', rows(page).last(), 'ignored: no transition'],
    ]) {
      await page.getByLabel('Event as JSON').fill(event);
      await button(page, 'Send Event').click();
      await expect(where).toContainText(words);
    }
    await expect(sandbox(page)).toBeVisible();
    await page.locator('.chips button').first().click();
    await expect.poll(() => phaseOf(page)).toBe('targetPick');
    await page.getByLabel('Machine').selectOption('app');
    const stored = await storedBy(page);
    await button(page, 'prefer {sound: false}').click();
    await expect(button(page, 'prefer {sound: true}')).toBeVisible();
    expect(await storedBy(page)).toEqual(stored);
    await button(page, 'menu').click();
    await expect(lit(page)).toContainText(['lent', 'index']);
  });

  test('it explains a hung animation, and its trace tells whoever opens it', async ({ page, expectedErrors }) => {
    expectedErrors.push(/the drum jammed/);
    await open(page, { seed: SEED });
    await play(page, 1);
    // The timer that would end the held breath is lost.
    await moves(page)
      .first()
      .evaluate((shot) => {
        const { setTimeout } = window;
        window.setTimeout = () => 0;
        shot.click();
        window.setTimeout = setTimeout;
        reportError(new TypeError('the drum jammed'));
      });
    await activate(control(page, 'Menu'));
    await activate(control(page, 'Tools'));
    await activate(control(page, 'Inspector'));
    const stuck = /stuck.*resolve\.heldBreath.*\d\.\d s.*Waiting for actor pause.*overdue/;
    await expect(status(page)).toContainText(stuck);
    await expect(page.getByRole('list', { name: 'Actor tree' })).toContainText(/app.*chamberDeck.*pause running for/);
    await expect(page.locator('.fault')).toContainText(/TypeError.*may quote a secret.*at /);
    const redacted = await exportTrace(page);
    expect(`${redacted.buffer}`).not.toMatch(/a-secret-seed|jammed|"load"/);

    await button(page, 'Reveal Secrets').click();
    await tab(page, 'Actors');
    await expect(page.locator('.fault')).toContainText('the drum jammed');
    await expect(status(page)).toContainText(stuck);
    await button(page, 'Step').click();
    await expect(lit(page)).toHaveText(['resolve', 'fired']);

    await tab(page, 'Trace');
    await choose(page, { ...redacted, buffer: redacted.buffer.subarray(0, 900) });
    await expect(panel(page).getByRole('alert')).toContainText('cut short');
    await choose(page, redacted);
    await expect(status(page)).toHaveAttribute('data-verdict', 'stuck');
    await expect(status(page)).toContainText(stuck);
    await expect(lit(page)).toHaveText(['resolve', 'heldBreath']);
    await expect(button(page, /Reveal Secrets|Play from Here/)).toHaveCount(0);

    await choose(page, longTrace(10_000));
    await expect(rows(page).last()).toContainText('10000');
    expect(await rows(page).count()).toBeLessThan(20);
    await tab(page, 'Sequence');
    await button(page, 'Timers').click();
    await expect(messages(page).last()).toHaveAttribute('aria-posinset', '5000');
    expect(await messages(page).count()).toBeLessThan(20);
    await page.getByLabel('Step shown').fill('5000');
    await expect(page.getByRole('option', { selected: true }).filter({ hasText: '5000' })).toBeInViewport();
    await button(page, 'Play from Here').click();
    await expect(sandbox(page)).toContainText('Nothing is saved');
  });
});

test('it works in a sandboxed iframe without storage', async ({ page, baseURL }) => {
  await page.route('**/*', async (route) => {
    if (route.request().url().endsWith('host.html')) {
      const body = '<iframe sandbox="allow-scripts" src="./?inspect&speed=instant" width="380" height="700"></iframe>';
      return route.fulfill({ contentType: 'text/html', body });
    }
    if (!route.request().url().startsWith(baseURL)) return route.fallback();
    const response = await route.fetch();
    return route.fulfill({ response, headers: { ...response.headers(), 'access-control-allow-origin': '*' } });
  });
  await page.goto('host.html');
  const frame = page.frames()[1];
  await playable(frame);
  await play(frame, 1);
  await expect(lit(frame)).toHaveText(['targetPick']);
});

test('it opens over the demo and can be used there, without taking the demo over', async ({ page }) => {
  await open(page, { demo: '', speed: 'slow' });
  await page.keyboard.press('F2');
  await page.getByRole('tab', { name: 'Sequence' }).click();
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('main')).toContainText('This is a demo');
  await page.getByLabel('Machine').selectOption('demo');
  await expect(page.getByRole('region', { name: 'Status' })).toContainText('audience.touring');
});

test('inspect=stately feeds a stand-in for Stately’s viewer, without secrets', async ({ page }) => {
  const standIn = `<script>
    heard = [];
    onmessage = ({ data }) => heard.push(data);
    parent.postMessage({ type: '@statelyai.connected' }, '*');
  </script>`;
  // Answered here, so the request never leaves the browser.
  await page.route('https://stately.ai/inspect', (route) => route.fulfill({ contentType: 'text/html', body: standIn }));
  await open(page, { seed: SEED, inspect: ' Stately' });
  await play(page, 1);
  const heard = () => page.frame({ url: /stately\.ai/ })?.evaluate(() => window.heard ?? []) ?? [];
  await expect
    .poll(heard)
    .toContainEqual(expect.objectContaining({ snapshot: expect.objectContaining({ value: 'targetPick' }) }));
  const actors = (await heard()).filter(({ type }) => type === '@xstate.actor');
  expect(actors.map(({ definition }) => JSON.parse(definition).id)).toEqual(['app', 'solo', 'match', 'chamberDeck']);
  expect(await heard()).toContainEqual(
    expect.objectContaining({
      event: { type: 'takeTable' },
      sourceId: actors[0].sessionId,
      sessionId: actors[1].sessionId,
    }),
  );
  expect(JSON.stringify(await heard())).not.toMatch(/a-secret-seed|"load"/);
});

test('it explains a table that never loaded', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route('**/chamber-deck-*.glb', (route) => route.abort());
  await page.goto('?inspect');
  await expect(lit(page)).toContainText(['unavailable']);
  await tab(page, 'Context');
  await expect(page.getByRole('tabpanel')).toContainText(/error.*table\.loading/);
});

test('the game goes on if the inspector’s code does not arrive', async ({ page, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource/);
  await page.route('**/start-*.js', (route) => route.abort());
  await open(page, { seed: SEED, inspect: '' });
  await expect(notice(page)).toContainText('The inspector could not be loaded');
  await play(page, 1);
  expect(await phaseOf(page)).toBe('targetPick');
});
