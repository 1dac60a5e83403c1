import { type AnyEventObject, type AnyStateMachine, getNextTransitions, type StateValue } from 'xstate';
import { at } from '../play/lists.ts';
import type { RecordedStep } from '../play/recorder.ts';
import { isBranch } from './changes.ts';
import { activeIds, type Chart, chartOf, nameOf, transitionId } from './chart.ts';

export interface Fault {
  readonly name: string;
  readonly message: string;
  /** The calls alone, without the message that some browsers put above them. */
  readonly stack: string;
}

export interface Step {
  /** The time of day. Null for a step that was rebuilt from a save. */
  readonly at: number | null;
  /** Of the message that it took. Absent for a rebuilt step, and in a trace of version 1. */
  readonly serial?: number;
  readonly event: AnyEventObject;
  /** The event came from the machine's start or from another actor, so the player has not seen what it holds. */
  readonly isInternal: boolean;
  readonly value: StateValue;
  /** Transition ids, in the order taken. */
  readonly taken: readonly string[];
  /** Why the event changed nothing. */
  readonly ignored?: string;
  readonly fault?: Fault;
}

/** One machine's steps, whether they are being recorded or were read from a file. Each is worked out when asked for. */
export interface History {
  readonly chart: Chart;
  length(): number;
  step(index: number): Step;
  context(index: number): unknown;
}

export function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { name: 'Thrown', message: String(error), stack: '' };
  const { name, message, stack = '' } = error;
  const calls = stack
    .replace(`: ${message}`, '')
    .split('\n')
    .filter((line) => /^\s+at |@.*:\d+$/.test(line));
  return { name, message, stack: calls.map((line) => line.trim()).join('\n') };
}

const plainCopies = new WeakMap<object, unknown>();

/** A copy that is safe to show and to export: a function, a class's instance or a cycle becomes a name in brackets. */
export function plainData(value: unknown): unknown {
  if (typeof value === 'function') return '(function)';
  if (!isBranch(value)) return value;
  const isList = Array.isArray(value);
  if (!isList && value.constructor && Object.getPrototypeOf(value) !== Object.prototype)
    return `(${value.constructor.name})`;
  // Parts that two contexts share stay shared, so a diff still skips them.
  if (!plainCopies.has(value)) {
    plainCopies.set(value, '(cycle)');
    const fields = Object.entries(value).map(([key, inner]) => [key, plainData(inner)]);
    plainCopies.set(value, isList ? fields.map(([, inner]) => inner) : Object.fromEntries(fields));
  }
  return plainCopies.get(value);
}

export function readableEvent(event: AnyEventObject): AnyEventObject {
  return plainData(event.error instanceof Error ? { ...event, error: faultOf(event.error) } : event) as AnyEventObject;
}

function matches(descriptor: string, type: string): boolean {
  return descriptor.endsWith('*') ? `${type}.`.startsWith(descriptor.slice(0, -1)) : descriptor === type;
}

/** An ignored event leaves the state as it was, so every transition there that could have taken it was refused. */
function whyIgnored(machine: AnyStateMachine, { message: { event }, snapshot }: RecordedStep): string {
  const refused = getNextTransitions(machine.resolveState(snapshot)).filter(({ eventType }) =>
    matches(eventType, event.type),
  );
  const guards = new Set(refused.flatMap(({ guard }) => (guard ? nameOf(guard) : [])));
  return guards.size > 0 ? `refused by guard ${[...guards].join(', ')}` : 'no transition';
}

function describe(machine: AnyStateMachine, recorded: RecordedStep, isTimed: boolean): Step {
  const { message, snapshot, transitions } = recorded;
  const { event } = message;
  const isStart = event.type === 'xstate.init';
  const fault = snapshot.status === 'error' ? faultOf(snapshot.error) : undefined;
  return {
    at: isTimed ? message.at : null,
    serial: isTimed ? message.serial : undefined,
    event: readableEvent(event),
    isInternal: isStart || !!message.from,
    // A machine that failed as it started has no state.
    value: snapshot.value ?? {},
    taken: transitions.map(transitionId),
    ignored: transitions.length > 0 || isStart || fault ? undefined : whyIgnored(machine, recorded),
    fault,
  };
}

/** Follows `steps` as they grow. */
export function recordedHistory(machine: AnyStateMachine, steps: readonly RecordedStep[], isTimed = true): History {
  const described = new WeakMap<RecordedStep, Step>();
  return {
    chart: chartOf(machine),
    length: () => steps.length,
    context: (index) => at(steps, index).snapshot.context,
    step(index: number): Step {
      const recorded = at(steps, index);
      const step = described.get(recorded) ?? describe(machine, recorded, isTimed);
      described.set(recorded, step);
      return step;
    },
  };
}

/** The first `count` steps of `earlier`, then those of `later` but for its first `skip`. */
export function joined(earlier: History, count: number, later: History, skip = 0): History {
  return {
    chart: later.chart,
    length: () => count + later.length() - skip,
    step: (index) => (index < count ? earlier.step(index) : later.step(index - count + skip)),
    context: (index) => (index < count ? earlier.context(index) : later.context(index - count + skip)),
  };
}

export function lastStep(history: History): Step {
  return history.step(history.length() - 1);
}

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
