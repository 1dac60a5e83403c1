import { test as base, expect } from '@playwright/test';
import { hasTag, limitDrawing } from './drawing.ts';

export { expect };

/** The smallest screen is the quickest to draw. */
export const SMALL_PHONE = { width: 320, height: 568 };

/** The test is about sound. Without this tag the device never starts, which spares each page making its instruments. */
export const SOUND = '@sound';

/** Runs in the page. */
function withholdSound() {
  window.AudioContext = class extends EventTarget {
    get state() {
      return 'suspended';
    }
    async resume() {}
    async suspend() {}
  };
}

/** Runs in the page. Every sound is still made, but coarsely and for no speaker, since nobody listens. */
function cheapenSound() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 8000, latencyHint: 'playback', sinkId: { type: 'none' } });
      window.audioDevice = this;
    }
  };
}

/**
 * Playwright's `test`, on an upright phone with reduced motion (so that a page at rest costs nothing).
 * It fails on any console error, uncaught error or request to another origin, in any page of its context.
 */
export const test = base.extend({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  contextOptions: { reducedMotion: 'reduce' },

  /** Push a RegExp for each error that the test provokes on purpose. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  expectedErrors: ({}, use) => use([]),

  /** Push any other loopback origin that the test itself serves. */
  allowedOrigins: ({ baseURL }, use) => use([new URL(baseURL).origin]),

  context: async ({ context, expectedErrors, allowedOrigins }, use) => {
    const problems = [];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (failure) => problems.push(failure.error().stack || failure.error().message));
    await context.route(
      ({ origin }) => !allowedOrigins.includes(origin),
      (route) => {
        problems.push(`A request left the origin: ${route.request().url()}`);
        return route.abort();
      },
    );
    await limitDrawing(context);
    await context.addInitScript(hasTag(SOUND) ? cheapenSound : withholdSound);
    await use(context);
    expect(problems.filter((problem) => !expectedErrors.some((pattern) => pattern.test(problem)))).toEqual([]);
  },
});

/** Waits for the `playable` mark, and fails at once if the page gives up instead. */
export async function playable(page) {
  const settled = () =>
    performance.getEntriesByName('playable').length > 0 || document.body?.dataset.state === 'failed';
  await page.waitForFunction(settled, null, { polling: 20 });
  const failure = await page.evaluate(() => document.querySelector('[data-state=failed] #splash p')?.textContent);
  expect(failure).toBeUndefined();
}

/** Opens the game with these URL options, at instant speed unless they say otherwise. A string is used as it is. */
export async function open(page, options = {}) {
  await page.goto(`?${typeof options === 'string' ? options : new URLSearchParams({ speed: 'instant', ...options })}`);
  await playable(page);
}

export async function reload(page) {
  await page.reload();
  await playable(page);
}

/** Lets the page run this many animation frames, so that whatever it had asked to draw is drawn. */
export function frames(page, count = 2) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await (window.nextFrame?.() ?? new Promise(requestAnimationFrame));
  }, count);
}
