import { autoplay } from '../autoplay.ts';
import { playAnEvening, TINY_SCREEN } from '../bench/evening.ts';
import { EVERY_FRAME } from './support/drawing.ts';
import { expect, open, test } from './support/test.ts';

test.use(TINY_SCREEN);

// The heap takes longer to settle, and is left to `npm run bench -- endurance`.
test('a round of the tables, with a game at each, leaves no mesh, texture, listener or node behind', {
  tag: EVERY_FRAME,
}, async ({ page }) => {
  // So that all the code for each table and its ending has loaded by the first count.
  await open(page, { table: 'bluff-and-blade' });
  await autoplay(page, 'round', 20);
  const [before, after] = await playAnEvening(page, { matchesAVisit: 1, changes: [2, 5], seed: 'round' });
  expect(after).toEqual({ ...before, heapBytes: expect.any(Number) });
});
