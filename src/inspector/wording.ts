import { isBranch } from './changes.ts';
import { type Chart, eventName, leavesOf, pathsOf } from './chart.ts';
import type { History, Step } from './history.ts';
import { HIDDEN } from './secrets.ts';

/** A value on one line, cut short where it runs on. */
export function preview(value: unknown, room = 60): string {
  if (!isBranch(value)) return JSON.stringify(value) ?? 'nothing';
  const isList = Array.isArray(value);
  const parts: string[] = [];
  let left = room;
  for (const key in value) {
    const part = left > 0 ? `${isList ? '' : `${key}: `}${preview(value[key], left / 2 - 4)}` : '…';
    parts.push(part);
    if (left <= 0) break;
    left -= part.length + 2;
  }
  return isList ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
}

function fieldWords(value: unknown): string {
  if (typeof value === 'string') return value;
  // An event may wrap another, as a seat's answer does its move.
  return isBranch(value) && typeof value.type === 'string' ? eventWords(value as Step['event']) : preview(value, 30);
}

export function eventWords({ type, ...payload }: Step['event']): string {
  if (type.startsWith('xstate.')) return eventName(type);
  const values = Object.values(payload)
    .filter((value) => value !== undefined)
    .map(fieldWords);
  // One mark stands for all the fields of a redacted event.
  return [
    eventName(type),
    ...(values.length > 0 && values.every((value) => value === HIDDEN) ? [HIDDEN] : values),
  ].join(' ');
}

/** The active states. Of several regions, those that are still in their first state are left out, unless all are. */
export function stateWords(chart: Chart, value: Step['value']): string {
  const paths = pathsOf(chart);
  const isFirst = (leaf: string): boolean =>
    leaf.split('.').length === 2 && chart.states.some(({ id, isInitial }) => isInitial && paths.get(id) === leaf);
  const leaves = leavesOf(value);
  const moved = leaves.filter((leaf) => !isFirst(leaf));
  return (moved.length > 0 ? moved : leaves).join(', ');
}

/** What came of a step's event. */
export function outcomeWords(history: History, index: number): string {
  const { value, ignored, fault } = history.step(index);
  if (fault) return `crashed: ${fault.name}`;
  if (ignored) return `ignored: ${ignored}`;
  if (index === 0) return `→ ${stateWords(history.chart, value)}`;
  const [now, before] = [leavesOf(value), leavesOf(history.step(index - 1).value)];
  const [left, entered] = [before.filter((leaf) => !now.includes(leaf)), now.filter((leaf) => !before.includes(leaf))];
  const own = (paths: string[]): string => paths.map((path) => path.split('.').at(-1)).join(', ');
  if (entered.length === 0) return now.length > 1 ? 'no change of state' : `stays in ${own(now)}`;
  if (now.length === 1) return `${own(left)} → ${own(entered)}`;
  // A state's own name does not say which of several regions it is in.
  const regions = new Set(entered.map((leaf) => leaf.split('.')[0]));
  const inRegion = (paths: string[], region?: string): string =>
    own(paths.filter((path) => path.startsWith(`${region}.`)));
  return [...regions].map((region) => `${region}: ${inRegion(left, region)} → ${inRegion(entered, region)}`).join(', ');
}
