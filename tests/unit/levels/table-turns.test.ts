import { expect, test } from 'vitest';
import { read as readFields } from './support.ts';

const stop = (fields) => ({ scenario: { title: 'A', table: 'chamber-deck' }, ...fields });
const step = (fields, ...stops) => ({ title: 'A', stops: stops.length ? stops.map(stop) : [stop()], ...fields });
const read = (...steps) => readFields({ room: 'inn.glb', steps });

/** The opening's table, each step's with its stops', and the ending's. */
async function tablesOf(...steps) {
  const level = await read(...steps);
  const ofSteps = level.steps.map((each) => [each, ...each.stops].map(({ tableIndex }) => tableIndex).join(''));
  return [level.opening.tableIndex, ...ofSteps, level.endings[0].tableIndex].join(' ');
}

test('steps in one room take its tables in turn, and each room keeps its own turn', async () => {
  expect(await tablesOf(step(), step({}, {}, {}), step())).toBe('0 00 111 22 2');
  expect(await tablesOf(step(), step({ room: 'yard.glb' }), step())).toBe('0 00 00 11 1');
  expect(await tablesOf(step({}, { room: 'yard.glb' }), step({}, { room: 'yard.glb' }))).toBe('0 00 11 1');
});

test('a step or a stop may name its table, and turns go on from the step’s', async () => {
  expect(await tablesOf(step({ atTable: 3 }), step({}, { atTable: 1 }, {}), step({ atTable: 1 }))).toBe(
    '2 22 303 00 0',
  );
});

test('a table that no room could have is refused by its place in the file', async () => {
  await expect(read(step({}, { atTable: 0 }))).rejects.toThrow(/steps\[0\]\.stops\[0\]\.atTable/);
});
