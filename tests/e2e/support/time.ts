import { activate } from './input.ts';
import { moves } from './mirror.ts';

/**
 * Withholds every timer of half a second or more, so that at `speed=slow` a pause lasts until it is hurried, however
 * busy the machine is. Returns the release, which fires those still waiting.
 */
export async function stallPauses(page) {
  await page.evaluate(() => {
    const { setTimeout, clearTimeout } = window;
    const withheld = new Map();
    window.setTimeout = (callback, ms) => {
      if (!(ms >= 500)) return setTimeout(callback, ms);
      const id = setTimeout(() => {});
      withheld.set(id, callback);
      return id;
    };
    window.clearTimeout = (id) => withheld.delete(id) || clearTimeout(id);
    window.releasePauses = () => {
      Object.assign(window, { setTimeout, clearTimeout });
      for (const callback of withheld.values()) callback();
    };
  });
  return () => page.evaluate(() => window.releasePauses());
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
