import type { Page } from '@playwright/test';

/** Runs in the page. */
async function pressUntil({ name, selector }: { name: string; selector: string }): Promise<number> {
  const button = [...document.querySelectorAll<HTMLElement>('main button')].find((each) =>
    each.textContent?.startsWith(name),
  );
  if (!button) throw new Error(`There is no button called ${name}.`);
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  const drawn = async (): Promise<void> => {
    await new Promise(requestAnimationFrame);
    // Reading a pixel waits for all that was drawn.
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
  const nextTask = (): Promise<void> => new Promise((wake) => setTimeout(wake));
  await drawn();
  // Within the frame's callback, the press would pass for rendering.
  await nextTask();
  const start = performance.now();
  button.click();
  while (!document.querySelector(selector)) {
    if (performance.now() - start > 30_000) throw new Error(`${name} never led to ${selector}.`);
    await nextTask();
  }
  await drawn();
  return performance.now() - start;
}

/** Presses a control, and gives the time until the mirror holds `selector` and the picture of it is finished. */
export function timePress(page: Page, name: string, selector: string): Promise<number> {
  return page.evaluate(pressUntil, { name, selector });
}

export const openMenu = (page: Page): Promise<number> => timePress(page, 'Menu', '[aria-label=Table]');
export const openLog = (page: Page): Promise<number> =>
  timePress(page, 'Match Log', '[aria-label="Match Log contents"]');

/** The order in which a player would go round, ending where a first visit starts. Each with its name in the menu. */
export const ROUND_OF_TABLES = [
  { id: 'bluff-and-blade', name: 'Bluff & Blade' },
  { id: 'poker-rogue', name: 'PokerRogue' },
  { id: 'chamber-deck', name: 'Chamber Deck' },
] as const;

export async function changeTable(page: Page, { id, name }: (typeof ROUND_OF_TABLES)[number]): Promise<number> {
  await openMenu(page);
  return timePress(page, name, `main[data-table=${id}]`);
}
