import { readdir, readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { machineOf } from '../../../src/app/inspect/past.ts';
import { appMachine } from '../../../src/app/machine.ts';
import { chartOf } from '../../../src/inspector/chart.ts';
import { layOutChart } from '../../../src/inspector/diagram/layout.ts';
import { combinations, times } from '../../../src/play/lists.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { DOCS, FOLDER, statechartFiles } from '../../../tools/diagrams/diagrams.tsx';
import { lift } from './toy.ts';

test('the manual shows every machine as it is today', async () => {
  const files = await statechartFiles();
  const kept = (await readdir(new URL(FOLDER, DOCS))).map((name) => FOLDER + name);
  expect(new Set(['statecharts.md', ...kept]), 'Run npm run diagrams').toEqual(new Set(files.keys()));
  for (const [path, text] of files)
    expect((await readFile(new URL(path, DOCS), 'utf8')) === text, `${path} is stale: run npm run diagrams`).toBe(true);
});

const floors = times(6, (floor) => {
  const rooms = times(5, (room) => [
    `room${room}`,
    { on: { next: `room${(room + 1) % 5}`, stay: { target: `room${room}`, reenter: true }, fall: '#tower.floor0' } },
  ]);
  const on = { up: `floor${(floor + 1) % 6}`, aVeryLongEventThatStaysInItsStateAndWidensIt: {} };
  return [`floor${floor}`, { initial: 'room0', states: Object.fromEntries(rooms), on }];
});
const tower = createMachine({ id: 'tower', initial: 'floor0', states: Object.fromEntries(floors) });

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const holds = (outer, { x, y, width, height }) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

test.for([lift, tower, appMachine, ...TABLES.map(machineOf)])(
  '$id is drawn whole, with nothing on top of anything',
  async (machine) => {
    const chart = chartOf(machine);
    const { states, arrows } = await layOutChart(chart);
    const drawn = [...states, ...arrows].flatMap(({ lines }) => lines.map(({ transitionId }) => transitionId));
    expect(drawn).toEqual(expect.arrayContaining(chart.transitions.map(({ id }) => id)));
    for (const placed of states) {
      const parent = states.find(({ state }) => state.id === placed.state.parent);
      expect(!parent || holds(parent, placed), placed.state.id).toBe(true);
      for (const { text } of placed.lines) expect(placed.width, text).toBeGreaterThan(text.length * 7.2);
    }
    const leaves = states.filter(({ state }) => !chart.states.some(({ parent }) => parent === state.id));
    const solids = [...leaves, ...arrows.flatMap(({ label }) => label ?? [])];
    expect(combinations(solids, 2).filter(([a, b]) => overlap(a, b))).toEqual([]);
  },
);

test('the app’s many regions make a block, and not a strip', async () => {
  const { width, height } = await layOutChart(chartOf(appMachine));
  expect(Math.max(width / height, height / width)).toBeLessThan(2);
});
