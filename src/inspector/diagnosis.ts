import { type AnyActor, type AnyEventObject, type AnyMachineSnapshot, getNextTransitions } from 'xstate';
import type { Running, Track, Wait } from './actor-node.ts';
import { actorName, eventName, leavesOf, nameOf } from './chart.ts';
import { type History, lastStep } from './history.ts';

/** How far past its time an actor may run on a busy device before it is called stuck. */
const GRACE_MS = 2000;

export interface Diagnosis {
  readonly verdict: 'running' | 'waiting' | 'held' | 'stuck' | 'crashed' | 'stopped';
  readonly state: string;
  /** Since the state was entered. */
  readonly forMs?: number;
  readonly reason: string;
}

export function duration(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor((ms % 60_000) / 1000)} s`;
}

const snapshotOf = ({ actor, kept }: Running): AnyMachineSnapshot => kept ?? actor.getSnapshot();

/** The actors that the machine has running. */
export function waitsOf(running: Running): Wait[] {
  const { recorder, clock } = running;
  const { children, status } = snapshotOf(running);
  return Object.values<AnyActor>(status === 'active' ? children : {}).map((child) => {
    const { info, startedAt, startedAtClock } = recorder.recordingOf(child);
    const { input } = child.getSnapshot();
    return {
      ...info,
      ranMs: clock ? clock.now() - startedAtClock : Date.now() - startedAt,
      dueMs: typeof input?.ms === 'number' ? clock?.stretch(input.ms) : undefined,
    };
  });
}

/** Every event that the current state would take. */
export function acceptedEvents(running: Running): AnyEventObject[] {
  const snapshot = snapshotOf(running);
  if (snapshot.status !== 'active') return [];
  const types = new Set(getNextTransitions(snapshot).map(({ eventType }) => eventType));
  const known = running.examples();
  return [...types]
    .filter((type) => type && !type.endsWith('*'))
    .flatMap((type) => (known.some((event) => event.type === type) ? known.filter((e) => e.type === type) : { type }))
    .filter((event) => {
      try {
        return snapshot.can(event);
      } catch {
        // Its guard reads fields that only the sender could know.
        return false;
      }
    });
}

function enteredAt(history: History): number | null {
  const moving = new Set(history.chart.transitions.filter(({ targets }) => targets.length > 0).map(({ id }) => id));
  for (let index = history.length() - 1; index > 0; index--) {
    const { at, event, taken } = history.step(index);
    if (event.type === 'xstate.init' || taken.some((id) => moving.has(id))) return at;
  }
  return history.step(0).at;
}

function explain(running: Running): Pick<Diagnosis, 'verdict' | 'reason'> {
  const waits = waitsOf(running);
  const timed = waits.find(({ dueMs }) => dueMs !== undefined);
  if (timed?.dueMs !== undefined) {
    const reason = `Waiting for actor ${actorName(timed.path)}, due after ${duration(timed.dueMs)}`;
    const late = timed.ranMs - timed.dueMs;
    if (late > GRACE_MS) return { verdict: 'stuck', reason: `${reason} and ${duration(late)} overdue.` };
    if (running.clock?.isHeld()) return { verdict: 'held', reason: `${reason}, while the clock is held.` };
    return { verdict: 'running', reason: `${reason}.` };
  }
  if (waits.length > 0)
    return {
      verdict: 'running',
      reason: `Waiting for actor ${waits.map(({ path }) => actorName(path)).join(', ')}, or an event.`,
    };
  const types = new Set(acceptedEvents(running).map(({ type }) => eventName(type)));
  if (types.size > 0) return { verdict: 'waiting', reason: `Waiting for an event: ${[...types].join(', ')}.` };
  const refusing = getNextTransitions(snapshotOf(running));
  if (refusing.length === 0) return { verdict: 'stopped', reason: 'No transition leaves this state.' };
  const guards = new Set(refusing.flatMap(({ guard }) => (guard ? nameOf(guard) : [])));
  return { verdict: 'stuck', reason: `No actor is running, and guard ${[...guards].join(', ')} refuses every event.` };
}

/** Where a machine is, for how long, and what would move it on. */
export function diagnose({ history, running }: Track): Diagnosis {
  const { value, fault, event } = lastStep(history);
  const state = leavesOf(value).join(', ');
  if (fault) return { state, verdict: 'crashed', reason: `${fault.name} while taking ${eventName(event.type)}.` };
  if (!running || snapshotOf(running).status !== 'active') return { state, verdict: 'stopped', reason: 'Not running.' };
  const since = enteredAt(history);
  return { state, forMs: since === null ? undefined : Date.now() - since, ...explain(running) };
}

export function summaryOf({ verdict, state, forMs, reason }: Diagnosis): string {
  return `${verdict} in ${state}${forMs === undefined ? '' : ` for ${duration(forMs)}`}. ${reason}`;
}
