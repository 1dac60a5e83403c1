import { isBranch } from './changes.ts';
import { eventName, leavesOf } from './chart.ts';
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

/** What came of a step's event. */
export function outcomeWords(history: History, index: number): string {
  const { value, ignored, fault } = history.step(index);
  if (fault) return `crashed: ${fault.name}`;
  if (ignored) return `ignored: ${ignored}`;
  const now = leavesOf(value);
  const before = index > 0 ? leavesOf(history.step(index - 1).value) : [];
  const [left, entered] = [before.filter((leaf) => !now.includes(leaf)), now.filter((leaf) => !before.includes(leaf))];
  const own = (paths: string[]): string => paths.map((path) => path.split('.').at(-1)).join(', ');
  return entered.length > 0 ? `${own(left)} → ${own(entered)}`.trim() : `stays in ${own(now)}`;
}
