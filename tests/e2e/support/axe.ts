import axe from 'axe-core';
import { expect } from './test.ts';

/** axe needs timers even when a test has stopped the game's. */
const LOAD_AXE = `{ const { setTimeout, clearTimeout } = window.realTimers ?? window; ${axe.source} }`;

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(LOAD_AXE);
  const violations = await page.evaluate(async () => {
    const result = await window.axe.run({ resultTypes: ['violations'] });
    return result.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  });
  expect.soft(violations).toEqual([]);
}
