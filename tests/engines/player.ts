import { expect } from '@playwright/test';
import { TIMING } from '../../src/ui/theme.ts';
import type { Tab } from './engine.ts';

export const MOVE = 'main [data-move]:enabled';
const OFTEN = { intervals: [50] };

/** Waits until play awaits the player or has ended. Gives what the mirror then says, which is equal for equal positions. */
export async function positionOf(tab: Tab): Promise<{ phase: string; log: string[]; moves: string[] }> {
  const read = (): ReturnType<typeof positionOf> =>
    tab.evaluate((move) => {
      const texts = (selector: string): string[] =>
        [...document.querySelectorAll(selector)].map(({ textContent }) => `${textContent}`);
      const phase = document.querySelector('main')?.dataset.phase ?? '';
      return { phase, log: texts('main [role=log] > *'), moves: texts(move) };
    }, MOVE);
  let position = await read();
  await expect(async () => {
    position = await read();
    expect(position.phase.endsWith('Over') || position.moves.length > 0, `a move in ${position.phase}`).toBe(true);
  }).toPass(OFTEN);
  return position;
}

export async function open(tab: Tab, url: string): Promise<void> {
  await tab.open(url);
  const hasSettled = (): boolean =>
    performance.getEntriesByName('playable').length > 0 || document.body.dataset.state === 'failed';
  await expect.poll(() => tab.evaluate(hasSettled), OFTEN).toBe(true);
  expect(await tab.evaluate(() => document.querySelector('[data-state=failed] #splash p')?.textContent ?? '')).toBe('');
}

/** Runs in the page. Gives the middle of the first match whose name starts so, once a click there would reach it. */
function aim({ selector, name }: { selector: string; name: string }): { x: number; y: number } | null {
  const target = [...document.querySelectorAll(selector)].find((each) =>
    new RegExp(`^${name}`).test(each.getAttribute('aria-label') ?? each.textContent),
  );
  if (!target) return null;
  Object.assign(window, { target, lastPress: undefined });
  const box = target.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Clicks a control with the mouse. */
export async function click(tab: Tab, name: string, selector = 'main button:enabled'): Promise<void> {
  await expect(async () => {
    // A second click in the same place any sooner would be half of a double tap.
    await new Promise((wake) => setTimeout(wake, TIMING.doubleTap));
    const point = await tab.evaluate(aim, { selector, name });
    if (!point) throw new Error(`"${name}" (${selector}) is not on screen.`);
    await tab.click(point.x, point.y);
    await expect.poll(() => tab.evaluate(() => Boolean(window.lastPress)), OFTEN).toBe(true);
    // On a busy machine the driver can be so slow to let go that the game takes the click for a hold.
    const press = await tab.evaluate(() => window.lastPress);
    expect(press?.isOnTarget).toBe(true);
    expect(press?.length).toBeLessThan(TIMING.longPress);
  }).toPass(OFTEN);
}

/** Runs in the page. Takes the first move on offer for a second, which is within every driver's limit for a script. */
async function playAWhile(move: string): Promise<string | undefined> {
  const phase = (): string | undefined => document.querySelector('main')?.dataset.phase;
  const stopAt = performance.now() + 1000;
  while (performance.now() < stopAt && !phase()?.endsWith('Over')) {
    document.querySelector<HTMLElement>(move)?.click();
    await new Promise((wake) => setTimeout(wake));
  }
  return phase();
}

export async function playToEnd(tab: Tab): Promise<void> {
  await expect.poll(() => tab.evaluate(playAWhile, MOVE), { intervals: [0] }).toMatch(/Over$/);
}
