import { act, play as after, CONTINUE, fight, WINNING } from '../unit/tables/poker-rogue/position.ts';
import { newlyPainted, spyOnCanvas } from './support/canvas.ts';
import { EVERY_FRAME } from './support/drawing.ts';
import { connectGamepad } from './support/gamepad.ts';
import { centreOf, click, fingers, play, playToEnd, tap } from './support/input.ts';
import { dialog, follow, setSpeed } from './support/menu.ts';
import { control, isBetweenFights, moves, phaseOf, positionOf, turn } from './support/mirror.ts';
import { stage } from './support/rogue.ts';
import { builtSite, test } from './support/static-host.ts';
import { TABLE_IDS } from './support/tables.ts';
import { expect, frames, open, playable, SMALL_PHONE } from './support/test.ts';

test.use({ viewport: SMALL_PHONE, serviceWorkers: 'block' });

const focused = (page) => page.locator('main :focus');
const sessionOf = (page) => page.context().newCDPSession(page);

test('holding DODGE, which has no tooltip, reads it by finger, mouse or pen, and never plays it', async ({ page }) => {
  await spyOnCanvas(page);
  await open(page, { table: 'poker-rogue', seed: 'hold' });
  await play(page, 1);
  const start = await positionOf(page);
  const point = await centreOf(control(page, 'DODGE'));
  const [touch, session] = [await fingers(page), await sessionOf(page)];
  const pointer = (pointerType) =>
    ['mousePressed', 'mouseReleased'].map(
      (type) => () =>
        session.send('Input.dispatchMouseEvent', { type, pointerType, ...point, button: 'left', clickCount: 1 }),
    );
  for (const [down, up] of [[() => touch.start(point), touch.end], pointer('mouse'), pointer('pen')]) {
    await newlyPainted(page);
    await down();
    await expect.poll(() => newlyPainted(page)).toContain('A quick tap plays it.');
    await up();
    expect(await positionOf(page)).toEqual(start);
  }
  await tap(control(page, 'DODGE'));
  expect(await positionOf(page)).not.toEqual(start);
});

test('a second tap on Skip does not skip the reward that has taken its place', async ({ page }) => {
  await open(page, { table: 'poker-rogue' });
  await stage(page, after(fight({ enemyHp: 1, hand: { ...WINNING, number: 4 } }), act('strike'), CONTINUE));
  const point = await centreOf(control(page, 'Skip'));
  const session = await sessionOf(page);
  const tapAt = async (ms) => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp: ms / 1000 });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: (ms + 50) / 1000 });
  };
  const start = Date.now();
  await tapAt(start);
  await expect(page.getByRole('heading', { name: 'One for Your Deck' })).toBeVisible();
  const { x, y, width, height } = await control(page, 'Skip').boundingBox();
  expect(point.x > x && point.x < x + width && point.y > y && point.y < y + height, 'Skip is under the finger').toBe(
    true,
  );
  await frames(page, 1);
  await tapAt(start + 900);
  await frames(page);
  expect(await phaseOf(page)).toBe('reward');
});

test('tapping on where Play Again appears keeps the result, says why, and leaves Share to a tap', {
  tag: EVERY_FRAME,
}, async ({ page }) => {
  await spyOnCanvas(page);
  await open(page, { seed: 's160' });
  let length = 0;
  await playToEnd(page, (move) => move.evaluate((element) => element.click()).then(() => length++));
  const point = await centreOf(control(page, 'Play Again'));
  await page.evaluate(() => localStorage.clear());
  await open(page, { seed: 's160' });
  await play(page, length - 1);
  await setSpeed(page, 'Slow');
  await moves(page).evaluateAll(([shot]) => shot.click());

  await (await fingers(page)).rhythm(point, ...Array.from({ length: 12 }, (_, beat) => [beat * 500, beat * 500 + 60]));
  expect(await phaseOf(page)).toBe('matchOver');
  await expect.poll(() => newlyPainted(page)).toContain('Wait a second');
  await tap(control(page, 'Share'));
  await expect(dialog(page)).toHaveAttribute('aria-label', 'Share');
});

test('keys, the wheel and the mouse reach the game through the mirror, and none while it is inert', async ({
  page,
}) => {
  await open(page, { seed: 'keys' });
  const session = await sessionOf(page);
  const type = (key, code) => session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  const setInert = (inert) => page.locator('#game').evaluate((game, value) => (game.inert = value), inert);
  const press = await connectGamepad(page);

  await setInert(true);
  for (const key of ['1', 'm', 'Enter', 'Enter']) await page.keyboard.press(key);
  await press('A', 'A', 'Start');
  await tap(moves(page).first());
  await moves(page).evaluateAll(([card]) => card.click());
  expect([await phaseOf(page), await dialog(page).count()]).toEqual(['cardPick', 0]);
  await setInert(false);

  await click(control(page, 'Shoot Dealer'));
  await expect(page.locator('canvas'), 'a pointer leaves no control for Space to press').toBeFocused();
  await type('&', 'Digit1');
  expect(await phaseOf(page)).toBe('targetPick');
  await type('ь', 'KeyM');
  await follow(page, 'How to Play');

  const heading = page.locator('main [tabindex="0"] h2').first();
  const { x, y } = await centreOf(heading);
  const wheel = (ctrlKey) =>
    heading.evaluate(
      (element, init) => element.dispatchEvent(new WheelEvent('wheel', { ...init, bubbles: true, cancelable: true })),
      { ctrlKey, clientX: x, clientY: y, deltaY: 30 },
    );
  expect(await wheel(true), 'Ctrl+wheel is the browser’s').toBe(true);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 30);
  await expect.poll(async () => (await centreOf(heading)).y).toBeCloseTo(y - 30);

  const touch = await fingers(page);
  const apart = (gap) => [-gap, gap].map((offset) => ({ x: 160 + offset, y }));
  await touch.start(...apart(20));
  for (const gap of [40, 60, 80, 100]) await touch.move(...apart(gap));
  await touch.end();
  await expect.poll(() => page.evaluate(() => visualViewport.scale), 'so is a pinch').toBeGreaterThan(1);

  await type('ё', 'Backquote');
  await expect(page.getByRole('button', { name: 'Close Inspector' })).toBeAttached();
});

for (const table of TABLE_IDS) {
  test(`${table}: a gamepad alone finishes a game`, async ({ page }) => {
    await open(page, { table, seed: 'input' });
    const press = await connectGamepad(page);
    await playToEnd(page, async (move) => {
      const isThere = () => move.evaluate((element) => element === document.activeElement);
      if (await isBetweenFights(page)) await press('Left', 'Right');
      for (let pushes = 0; !(await isThere()); pushes++) {
        expect(pushes, 'the d-pad reaches the move').toBeLessThan(40);
        await press('Right');
      }
      await press('A');
    });
    await expect(control(page, 'Play Again')).toBeEnabled();
  });
}

test('a gamepad takes over the demo, works the menu, and is read only while connected', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, { demo: '' });
  expect(fetched.join()).not.toContain('gamepad');
  const press = await connectGamepad(page);
  await press('A');
  await expect(control(page, 'Menu')).toBeAttached();
  expect(await turn(page)).toBe('cardPick');
  await press('Down', [0.3, 0.9, 0, 0]);
  await expect(focused(page)).toHaveText(await moves(page).nth(1).textContent());

  await press('Start');
  await follow(page, 'How to Play');
  const top = async () => (await centreOf(page.locator('main [tabindex="0"] h2').first())).y;
  const before = await top();
  await press('Down', 'Down');
  expect(await top()).toBeLessThan(before);
  await press([0, 0, 0, -1]);
  expect(await top()).toBe(before);
  await press('B');
  await expect(dialog(page)).toHaveAttribute('aria-label', 'Menu');
  await press('B');
  await expect(dialog(page)).toHaveCount(0);

  const polls = await page.evaluate(() => Object.assign(window.gamepad, { isConnected: false }).polls);
  await frames(page, 20);
  expect(await page.evaluate(() => window.gamepad.polls)).toBe(polls + 1);
});

test('a frame on another origin, with no right to the clipboard, shares the game’s own link', async ({
  page,
  serve,
}) => {
  const site = await serve(builtSite(), '/game/');
  const host = await serve({
    'index.html': `<!doctype html><title>Host</title><link rel="icon" href="data:,"><body style="margin:0">
      <iframe src="${site.url}?seed=s160&speed=instant" width="320" height="520" style="border:0"></iframe>
      <textarea></textarea>`,
  });
  // This browser has no share sheet of its own.
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  await page.goto(host.url);
  const game = page.frames()[1];
  await playable(game);
  await playToEnd(game);
  await follow(game, 'Share');
  const field = game.getByRole('textbox', { name: 'Replay link', exact: true });
  const link = await field.inputValue();
  expect(link).toContain(`${site.url}?replay=`);
  await expect(field).not.toBeEditable();
  expect(await field.evaluate((input) => input.checkVisibility({ opacityProperty: true }))).toBe(true);
  const selected = () => field.evaluate((input) => input.value.slice(input.selectionStart, input.selectionEnd));

  await tap(control(game, 'Copy Link'));
  await expect(dialog(game)).toContainText('Link copied.');
  await page.locator('textarea').press('ControlOrMeta+V');
  await expect(page.locator('textarea')).toHaveValue(link);
  await tap(control(game, 'Share'));
  expect(await game.evaluate(() => window.shared)).toBe(link);

  await field.click();
  expect(await selected()).toBe(link);
  for (const hotkey of ['w', 's']) await page.keyboard.press(hotkey);
  await expect(field, 'hotkeys are not heard in it').toBeFocused();
  await page.keyboard.press('Tab');
  await expect(control(game, 'Copy Link')).toBeFocused();

  await game.evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await page.keyboard.press('Enter');
  await expect(dialog(game)).toContainText('The link is selected');
  await expect(field).toBeFocused();
  expect(await selected()).toBe(link);
  await page.keyboard.press('Escape');
  await expect(control(game, 'Play Again')).toBeAttached();
});

test('a file picker’s input is in the document for as long as it is open', async ({ page }) => {
  await open(page);
  await follow(page, 'Menu', 'Tools', 'Showcase');
  const opened = page.waitForEvent('filechooser');
  await control(page, 'Open File').press('Enter');
  const chooser = await opened;
  await expect(page.locator('input[type=file]')).toHaveCount(1);
  await chooser.setFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('') });
  await expect(page.locator('main')).toContainText('notes.txt');
  await expect(page.locator('input[type=file]')).toHaveCount(0);
});
