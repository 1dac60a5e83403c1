/** A control, by the start of its name. */
export function control(page, name) {
  return page.locator('main').getByRole('button', { name: new RegExp(`^${name}`) });
}

/** The controls that would move the game on now. */
export const moves = (page) => page.locator('main [data-move]:enabled');
export const notice = (page) => page.locator('main [role=alert]');
export const phaseOf = (page) => page.locator('main').getAttribute('data-phase');
export const logOf = (page) => page.locator('main [role=log] > *').allTextContents();
/** Where a key pressed again at once chooses nothing, until focus has been moved on purpose. */
export const isBetweenFights = async (page) =>
  ['map', 'reward', 'shop', 'event', 'edit', 'victory'].includes(await phaseOf(page));
export const isOver = (phase) => phase.endsWith('Over');

/** Waits until play awaits the player or has ended, and gives the phase. */
export async function turn(page) {
  const found = await page.waitForFunction(
    () => document.querySelector('main[data-phase$=Over], main:has([data-move]:enabled)')?.dataset.phase,
    null,
    { polling: 10 },
  );
  return found.jsonValue();
}

/** All that the mirror says of the game, without notices, hints or geometry: equal for equal positions. */
export function positionOf(page) {
  return page.locator('main').evaluate((main) => ({
    phase: main.dataset.phase,
    log: [...main.querySelectorAll('[role=log] > *')].map((line) => line.textContent),
    moves: [...main.querySelectorAll('[data-move]:enabled')].map((move) => move.textContent),
    pictures: [...main.querySelectorAll('[role=img]')].map((picture) => picture.ariaLabel),
  }));
}

/** Everything that the game has stored, by key. */
export const storedBy = (page) => page.evaluate(() => ({ ...localStorage }));

/** The one saved game in this browser. */
export async function savedGame(page) {
  const [, text] = Object.entries(await storedBy(page)).find(([key]) => key.startsWith('chamber-deck:save:'));
  return JSON.parse(text).data;
}
