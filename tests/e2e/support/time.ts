import { activate } from './input.ts';
import { moves } from './mirror.ts';
import { frames } from './test.ts';

/**
 * Call before opening the page. Puts its timers on Playwright's clock, where they run as usual until `stopTimers`. The
 * rest of what that clock fakes is put back, since tests need real frames, marks and times of input.
 */
export async function controlTimers(page) {
  const context = page.context();
  await context.addInitScript(() => {
    const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    const real = { Date, Intl, performance, requestAnimationFrame, cancelAnimationFrame };
    window.realTimers = { setTimeout, clearTimeout };
    window.restoreAllButTimers = () => {
      const fake = { performance, setTimeout };
      // The clock catches up with real time only when it is read, so a timer could otherwise fire 100 ms early.
      window.setTimeout = (...args) => {
        fake.performance.now();
        return fake.setTimeout(...args);
      };
      Object.assign(window, real);
      Object.defineProperty(Event.prototype, 'timeStamp', timeStamp);
    };
  });
  await context.clock.install();
  await context.addInitScript(() => window.restoreAllButTimers());
}

/** From now a pause lasts until it is hurried, however busy the machine is. `page.clock.resume()` undoes this. */
export async function stopTimers(page) {
  // A running clock can only be paused by a jump ahead, which would fire timers.
  await page.clock.setFixedTime(0);
  await page.clock.pauseAt(0);
}

/** Lets stopped timers run, in steps too small to reach any long wait, until the function is true in the page. */
export async function runTimersUntil(page, isReached, argument) {
  while (!(await page.evaluate(isReached, argument))) {
    await page.clock.runFor(10);
    await frames(page, 1);
  }
}

/** Skips some seconds, and lets the page draw whatever they called for. */
export async function passTime(page) {
  for (let round = 0; round < 3; round++) {
    await page.clock.fastForward(1500);
    await frames(page, 3);
  }
}

/** Makes moves until the game is in a pause. */
export async function playIntoPause(page) {
  while (await moves(page).count()) await activate(moves(page).first());
}

/** Headless tabs are always visible, so this tells the page what a browser would. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
