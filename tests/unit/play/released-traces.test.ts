import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { initialTransition } from 'xstate';
import { parseTrace } from '../../../src/inspector/trace.ts';
import { times } from '../../../src/play/lists.ts';
import { inputOfStep, snapshotOfStep } from '../../../src/play/table-logic.ts';
import { viewStateOf } from '../../../src/play/view-state.ts';
import { TABLES } from '../../../src/tables/headless.ts';

test.each(['trace', 'scenario-trace'])(
  'every step of version 1’s %s is drawn, and played from as drawn',
  async (name) => {
    const text = await readFile(new URL(`../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');
    const { tableId, game } = await parseTrace(new Blob([text]));
    const table = TABLES.find(({ id }) => id === tableId);
    const upgrade = (await table.stepUpgrader?.()) ?? ((step) => step);
    const steps = times(game.length(), (index) =>
      upgrade({ value: game.step(index).value, context: game.context(index) }, false),
    );
    expect(steps.length).toBeGreaterThan(1);
    for (const step of steps) {
      const [resumed] = initialTransition(table.createMachine(table.rules), inputOfStep(table, step));
      expect(resumed.value).toEqual(step.value);
      expect(viewStateOf(table, resumed)).toEqual(viewStateOf(table, snapshotOfStep(table, step)));
    }
  },
);
