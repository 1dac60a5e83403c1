import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chamberDeck } from '../../src/tables/chamber-deck/table.ts';
import { expectAccessible } from './support/axe.ts';
import { spyOnCanvas, workOverTime } from './support/canvas.ts';
import { EVERY_FRAME } from './support/drawing.ts';
import { play, playToEnd, tap } from './support/input.ts';
import { follow } from './support/menu.ts';
import { moves, notice, phaseOf, positionOf, savedGame, turn } from './support/mirror.ts';
import { builtSite, test } from './support/static-host.ts';
import { expect, open, playable, SMALL_PHONE, SOUND } from './support/test.ts';
import { controlTimers } from './support/time.ts';

test.use({ viewport: SMALL_PHONE });

const FOLDER = '/games/chamber/';
const STARTED = { source: 'chamber-deck', type: 'started', table: 'chamber-deck' };
const heard = (page) => page.evaluate(() => window.heard);
const drawsOverTime = async (page, game) => (await workOverTime(page, game)).draws;

/** Opens a long page on another origin, with the game `top` pixels down it. Gives the game's frame. */
async function embed(page, serve, src, { attributes = '', top = 0 } = {}) {
  const host = await serve({
    'index.html': `<!doctype html><title>Host</title><link rel="icon" href="data:,">
      <script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <body style="height:4000px;margin:${top}px 0 0">
      <iframe src="${src}" ${attributes} width="320" height="568" style="border:0;display:block"></iframe>
      <iframe srcdoc="Advertisement"></iframe>`,
  });
  await page.goto(host.url);
  return page.frames()[1];
}

/** Posts a command to the game from a frame of the page, and waits until it has arrived. */
async function command(from, game, data) {
  await game.evaluate(() => {
    window.arrived = new Promise((resolve) => addEventListener('message', () => setTimeout(resolve), { once: true }));
  });
  await from.evaluate((message) => top[0].postMessage(message, '*'), data);
  await game.evaluate(() => window.arrived);
}

test('a host on another origin hears a match, and alone commands it', { tag: [EVERY_FRAME, SOUND] }, async ({
  page,
  serve,
}) => {
  await controlTimers(page);
  await spyOnCanvas(page);
  await page.addInitScript(() => {
    window.voices = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.voices.push(args);
      start.apply(this, args);
    };
  });
  const site = await serve(builtSite(), FOLDER);
  const game = await embed(page, serve, `${site.url}?seed=private&speed=instant`);
  await playable(game);
  await expect.poll(() => heard(page)).toEqual([{ source: 'chamber-deck', type: 'ready' }, STARTED]);

  await command(page.frames()[2], game, { type: 'pause' });
  await command(game, game, { type: 'pause' });
  await command(page, game, null);
  await tap(moves(game).first());
  await expect.poll(() => phaseOf(game), { message: 'only the parent can pause' }).toBe('targetPick');

  const deviceState = () => game.evaluate(() => window.audioDevice?.state);
  await expect.poll(deviceState).toBe('running');
  await command(page, game, { source: 'chamber-deck', type: 'pause' });
  await expect(game.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expectAccessible(game);
  await expect.poll(deviceState).toBe('suspended');
  const paused = await positionOf(game);
  await tap(moves(game).first());
  for (const key of ['m', 'd', '1']) await page.keyboard.press(key);
  expect(await positionOf(game), 'no move is made blind').toEqual(paused);
  await command(page, game, 'resume');
  // The command comes before the shot's pause can end.
  await moves(game).evaluateAll(([shot]) => {
    shot.click();
    dispatchEvent(new MessageEvent('message', { source: parent, data: 'pause' }));
  });
  expect(await drawsOverTime(page, game)).toBe(0);
  expect(await phaseOf(game)).toBe('resolve');
  await command(page, game, 'resume');
  await turn(game);
  await expect(game.getByText('Paused')).toHaveCount(0);

  const voicesSinceLastAsked = () => game.evaluate(() => window.voices.splice(0).length);
  await command(page, game, { type: 'mute' });
  await expect.poll(deviceState).toBe('suspended');
  await voicesSinceLastAsked();
  await play(game, 1);
  expect(await voicesSinceLastAsked()).toBe(0);
  await command(page, game, { type: 'unmute' });
  await play(game, 1);
  await expect.poll(voicesSinceLastAsked).toBeGreaterThan(0);

  await playToEnd(game);
  const result = { player: 'win', opponent: 'loss' }[chamberDeck.rules.result((await savedGame(game)).state)];
  await follow(game, 'Play Again');
  await expect.poll(async () => (await heard(page)).slice(2)).toEqual([{ ...STARTED, type: 'ended', result }, STARTED]);
});

test('a sandbox without storage plays, even from far down the page', async ({ page, serve }) => {
  const site = await serve(builtSite(), FOLDER);
  site.headers = { 'access-control-allow-origin': '*' };
  const game = await embed(page, serve, `${site.url}?speed=instant`, {
    attributes: 'sandbox="allow-scripts"',
    top: 2000,
  });
  await expect.poll(() => heard(page), { message: 'ready, though never yet in view' }).toHaveLength(2);
  await page.evaluate(() => scrollTo(0, 2000));
  await playable(game);
  await expect(notice(game)).toContainText('not saving');
  await play(game, 2, tap);
  expect((await positionOf(game)).log.length).toBeGreaterThan(2);
});

test('a host hears of a visitor’s game, and not of the demo’s', async ({ page, serve }) => {
  const site = await serve(builtSite());
  const game = await embed(page, serve, `${site.url}?demo`);
  const heardOfGames = async () => (await heard(page)).filter(({ type }) => type !== 'tourStop');
  await expect.poll(heardOfGames).toHaveLength(1);
  await command(page, game, 'pause');
  await page.mouse.click(160, 260);
  await page.keyboard.press('x');
  await command(page, game, 'resume');
  await expect(game.locator('main'), 'nobody takes over a paused demo').toContainText('This is a demo');
  await page.mouse.click(160, 260);
  await turn(game);
  await expect.poll(async () => (await heardOfGames()).slice(1)).toEqual([STARTED]);
});

test('a game scrolled out of view draws nothing', { tag: EVERY_FRAME }, async ({ page, serve }) => {
  await controlTimers(page);
  await spyOnCanvas(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // On the host's own origin, where the browser would not stop the frames by itself.
  const site = await serve({
    ...builtSite(),
    'host.html': `<!doctype html><link rel="icon" href="data:,"><body style="height:4000px"><iframe src="./"></iframe>`,
  });
  await page.goto(`${site.url}host.html`);
  const game = page.frames()[1];
  await playable(game);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(() => drawsOverTime(page, game)).toBe(0);
  expect(await drawsOverTime(page, game)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => drawsOverTime(page, game)).toBeGreaterThan(0);
});

test('where scripts cannot start, the static page says why', async ({
  page,
  serve,
  expectedErrors,
  allowedOrigins,
}) => {
  expectedErrors.push(/CORS policy|Failed to load resource|Blocked script execution/);
  const { url } = await serve(builtSite(), FOLDER);
  const withoutCors = await embed(page, serve, url, { attributes: 'sandbox="allow-scripts"' });
  await expect(withoutCors.getByRole('alert')).toContainText('Access-Control-Allow-Origin: *');

  const withoutScripts = await embed(page, serve, url, { attributes: 'sandbox' });
  await expect(withoutScripts.locator('noscript')).toBeVisible();
  expect(await withoutScripts.locator('#splash').innerText()).toMatch(
    /^CHAMBER DECK\s+This game needs Java.*allow-scripts/,
  );

  allowedOrigins.push('null');
  await page.goto(pathToFileURL('dist/index.html').href);
  await expect(page.getByRole('alert')).toContainText('Put its folder on a web server');
});

test('a page of its own loads no code for embedding', async ({ page }) => {
  await open(page);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(Object.keys(builtSite()).join()).toMatch(/\/embed-/);
  expect(loaded.join()).not.toMatch(/\/(embed|offline)-/);
});

test('a host hears which stop of a tour, or of a level, was reached', async ({ page, serve }) => {
  const site = await serve({ ...builtSite(), 'tiny.json': readFileSync('tests/fixtures/v1/tiny-level.json') }, FOLDER);
  const last = async (type) => (await heard(page)).findLast((message) => message.type === type);
  const touring = await embed(page, serve, `${site.url}?demo`);
  await playable(touring);
  await expect.poll(() => last('tourStop')).toMatchObject({ stop: 1, stops: 3, caption: /^One warm lamp/ });
  expect((await heard(page))[0].type).toBe('ready');

  const game = await embed(page, serve, `${site.url}?level=tiny.json&speed=instant`);
  await playable(game);
  while (!(await last('levelStop'))) await play(game, 1);
  expect(await last('levelStop')).toMatchObject({ step: 1, stop: 1, title: expect.any(String) });
});
