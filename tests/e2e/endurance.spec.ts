import { playAnEvening, TINY_SCREEN } from '../bench/evening.ts';
import { expect, open, test } from './support/test.ts';

test.use(TINY_SCREEN);

// The heap takes longer to settle, and is left to `npm run bench -- endurance`.
test('a round of the tables, with a game at each, leaves no mesh, texture, listener or node behind', async ({
  page,
}) => {
  // So that every table's code has loaded by the first census.
  await open(page, { table: 'bluff-and-blade' });
  const [before, after] = await playAnEvening(page, { matchesAVisit: 1, changes: [2, 5], seed: 'round' });
  expect(after).toEqual({ ...before, heapBytes: expect.any(Number) });
});
