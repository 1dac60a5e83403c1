import { activeIds } from './chart.ts';
import { type History, lastStep } from './history.ts';

/** The states that the newest step entered, those that it only passed through included. */
export function statesEntered(history: History): string[] {
  const { chart } = history;
  const { value, taken } = lastStep(history);
  const count = history.length();
  const before = count > 1 ? activeIds(chart, history.step(count - 2).value) : new Set();
  const targets = chart.transitions.filter(({ id }) => taken.includes(id)).flatMap((each) => each.targets);
  const passed = chart.transitions.filter(({ id }) => taken.slice(1).includes(id)).map(({ source }) => source);
  return [...targets, ...[...passed, ...activeIds(chart, value)].filter((id) => !before.has(id))];
}
