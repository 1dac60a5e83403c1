import { expect } from 'vitest';
import { moveFor } from '../../../../src/tables/bluff-and-blade/rules/actions.ts';
import { bluffAndBlade } from '../../../../src/tables/bluff-and-blade/table.ts';
import { sitAt } from '../../play/sit-at.ts';

/** Runs the statechart through both sides' actions, in the order they are made. Gives each view state and its time. */
export async function framesOf(state, actions) {
  const script = actions.split(' ').filter(Boolean).map(moveFor);
  let hasRunOut = false;
  function choose() {
    hasRunOut = script.length === 0;
    return script.shift() ?? new Promise(() => {});
  }
  const scripted = { sees: 'view', choose };
  const table = { ...bluffAndBlade, strategies: { classic: async () => scripted } };
  const { open, clock, viewStates, crashes } = await sitAt(table, { state, events: [] });
  const [start, times] = [clock.now(), []];
  for (;;) {
    const { moves } = viewStates.at(-1);
    times.push(Math.round(clock.now() - start));
    if (hasRunOut || (script.length === 0 && moves.length > 0)) break;
    if (moves.length > 0) open.send(script.shift());
    else if (!clock.hurry()) break;
  }
  expect([script, crashes]).toEqual([[], []]);
  return { viewStates, times };
}
