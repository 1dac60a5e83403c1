import { isBetweenFights, isOver, moves, turn } from './mirror.ts';

const lastPoints = new WeakMap();

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Near one of two opposite corners: the one further from the last press, which would make this a double tap. */
async function pointOn(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const last = lastPoints.get(locator.page()) ?? { x: 0, y: 0 };
  const away = (point) => Math.hypot(point.x - last.x, point.y - last.y);
  const [first, second] = [0.12, 0.88].map((share) => ({ x: x + width * share, y: y + height * share }));
  const point = away(first) > away(second) ? first : second;
  lastPoints.set(locator.page(), point);
  return point;
}

/** Touches the screen where a mirror control lies. */
export async function tap(locator) {
  const { x, y } = await pointOn(locator);
  await locator.page().touchscreen.tap(x, y);
}

/** Clicks where a mirror control lies. */
export async function click(locator) {
  const { x, y } = await pointOn(locator);
  await locator.page().mouse.click(x, y);
}

/** A screen reader's way: no pointer and no key, only the mirror's own click. */
export async function activate(locator) {
  // The control is usually there already, and the call that waits for it takes three round trips.
  const isDone = await locator.evaluateAll((found) => found.length === 1 && !found[0].click());
  if (!isDone) await locator.evaluate((element) => element.click());
}

/** Presses Tab until the control has focus, then Enter. */
export async function tabAndEnter(locator) {
  const { keyboard } = locator.page();
  if (await isBetweenFights(locator.page())) for (const key of ['Shift+Tab', 'Tab']) await keyboard.press(key);
  for (let presses = 0; !(await locator.evaluate((element) => element === document.activeElement)); presses++) {
    if (presses > 60) throw new Error(`Tab never reached ${locator}`);
    await keyboard.press('Tab');
  }
  await keyboard.press('Enter');
}

/** Fingers that can stay down: `start` and `move` take every point that is touching. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, points, timestamp) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
  const send =
    (type) =>
    (...points) =>
      touch(type, points);
  return {
    start: send('touchStart'),
    move: send('touchMove'),
    end: send('touchEnd'),
    cancel: send('touchCancel'),
    /** Two fingers that land and lift within a moment, however late the page hears of them. */
    both(first, second) {
      const now = Date.now() / 1000;
      return Promise.all([
        touch('touchStart', [first], now),
        touch('touchStart', [first, second], now + 0.01),
        touch('touchEnd', [], now + 0.05),
      ]);
    },
    /** Touches of one point, each as its [start, end] in milliseconds, all heard at once, as a slow device hears them. */
    rhythm(point, ...touches) {
      const now = Date.now();
      const at = (ms) => (now + ms) / 1000;
      return Promise.all(
        touches.flatMap(([down, up]) => [touch('touchStart', [point], at(down)), touch('touchEnd', [], at(up))]),
      );
    },
  };
}

/** Presses of Space, timed as `rhythm` times touches. */
export async function drumSpace(page, presses) {
  const session = await page.context().newCDPSession(page);
  const now = Date.now();
  const key = (type, ms) =>
    session.send('Input.dispatchKeyEvent', { type, key: ' ', windowsVirtualKeyCode: 32, timestamp: (now + ms) / 1000 });
  await Promise.all(presses.flatMap(([down, up]) => [key('keyDown', down), key('keyUp', up)]));
}

/** Runs in the page, since a round trip for each move would cost more than the move. */
async function activateFirstMoves(count) {
  const main = document.querySelector('main');
  const { setTimeout } = window.realTimers ?? window;
  for (let made = 0; made < count && !main.dataset.phase.endsWith('Over'); ) {
    const move = main.querySelector('[data-move]:enabled');
    move?.click();
    if (move) made++;
    await new Promise((wake) => setTimeout(wake));
  }
}

/** Takes the first move on offer, `count` times or until the game ends, and waits for the turn after. */
export async function play(page, count, press = activate) {
  if (press !== activate) {
    for (let made = 0; !isOver(await turn(page)) && made < count; made++) await press(moves(page).first());
    return;
  }
  await turn(page);
  await page.evaluate(activateFirstMoves, count);
  await turn(page);
}

export async function playToEnd(page, press = activate) {
  await play(page, 2000, press);
  if (!isOver(await turn(page))) throw new Error('The game never ended');
}
