import {
  type AnyActor,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  type InspectionEvent,
  StateMachine,
} from 'xstate';
import type { Clock } from './clock.ts';

/** The id of an actor that runs a table's machine. */
export const TABLE_ID = 'table';
/** Past each limit, the oldest entry is dropped for each new one. */
export const MAX_GAME_STEPS = 20_000;
export const MAX_OTHER_STEPS = 200;
export const MAX_MESSAGES = 5000;

/** A game is a table's machine. A timer is a promise or a callback called `pause`; a task is any other. */
export const ACTOR_KINDS = ['machine', 'game', 'timer', 'task'] as const;

/** Plain data, so that the message log keeps no stopped actor in memory. */
export interface ActorInfo {
  /** The names from the root down, as in `app/solo/table`. An actor that replaces another has the same path. */
  readonly path: string;
  readonly kind: (typeof ACTOR_KINDS)[number];
}

export interface Message {
  /** Rises by one with each message. */
  readonly serial: number;
  readonly at: number;
  /** Absent for a sender outside the system, such as the player. */
  readonly from?: ActorInfo;
  readonly to: ActorInfo;
  /** `xstate.init` and `xstate.stop` stand for the start and the stop of `to`. */
  readonly event: AnyEventObject;
}

export interface RecordedStep {
  readonly message: Message;
  /** Empty when the event was ignored. */
  readonly transitions: readonly AnyTransitionDefinition[];
  /** Without its children or `deps`, which would keep stopped actors in memory. */
  readonly snapshot: Pick<AnyMachineSnapshot, 'value' | 'context' | 'status' | 'error'>;
}

export interface Recording {
  readonly info: ActorInfo;
  /** Absent for a promise or a callback, which has no steps. */
  readonly machine?: AnyStateMachine;
  readonly steps: readonly RecordedStep[];
  /** The time of day, and the time on the game's clock, which stands still while it is held. */
  readonly startedAt: number;
  readonly startedAtClock: number;
}

export interface Recorder {
  /** Pass as the `inspect` option of each root actor. */
  inspect(inspection: InspectionEvent): void;
  /** Lasts as long as somebody holds the actor. Throws for an actor of a system that is not being recorded. */
  recordingOf(actor: AnyActorRef): Recording;
  /** A list that grows as the actor takes events. */
  stepsOf(actor: AnyActorRef): readonly RecordedStep[];
  /** Each comes after its parent. */
  readonly running: ReadonlySet<AnyActorRef>;
  /** By path, the last machine to have stopped there. Games are left out, because their steps are many. */
  readonly stopped: ReadonlyMap<string, Recording>;
  readonly messages: readonly Message[];
  /** Each is called after every step of any machine. */
  readonly listeners: Set<(actor: AnyActorRef) => void>;
}

interface OpenRecording extends Recording {
  /** Its parent is known only once it starts. */
  readonly info: ActorInfo & { path: string };
  readonly steps: RecordedStep[];
  /** Sent to the machine, and not yet handled. */
  readonly pending: Message[];
  transitions: AnyTransitionDefinition[];
}

function append<T>(list: T[], item: T, limit: number): void {
  if (list.push(item) > limit) list.shift();
}

function withoutDeps<T extends object>(fields: T): T {
  if (!fields || !('deps' in fields)) return fields;
  const { deps: _, ...rest } = fields;
  return rest as T;
}

/** XState's own events carry inputs, outputs and snapshots. Only those that a game's actors send it are plain data. */
function recordable(event: AnyEventObject, to: AnyActorRef): AnyEventObject {
  const isPlain = !event.type.startsWith('xstate.') || (to.id === TABLE_ID && event.type !== 'xstate.init');
  if (isPlain) return withoutDeps(event);
  return event.error instanceof Error ? { type: event.type, error: event.error } : { type: event.type };
}

function nameOf({ id, sessionId, src }: AnyActorRef, machine?: AnyStateMachine): string {
  // XState makes up an id for an actor that was given none: its session id, or `0.machine.state` if it is invoked.
  if (id !== sessionId && !/^\d+\./.test(id)) return id;
  return typeof src === 'string' && !src.startsWith('xstate.') ? src : (machine?.id ?? 'inline');
}

/** Records whole actor systems. Contexts are immutable and share their parts, so keeping each one is cheap. */
export function createRecorder(clock: Pick<Clock, 'now'>): Recorder {
  const recordings = new WeakMap<object, OpenRecording>();
  const running = new Set<AnyActorRef>();
  const stopped = new Map<string, Recording>();
  const messages: Message[] = [];
  const listeners = new Set<(actor: AnyActorRef) => void>();
  let serial = 0;

  function recordingOf(actor: AnyActorRef): OpenRecording {
    const recording = recordings.get(actor);
    if (!recording) throw new Error(`Actor ${actor.id} is not being recorded.`);
    return recording;
  }

  function log(from: ActorInfo | undefined, to: AnyActorRef, event: AnyEventObject): Message {
    const message = { serial: serial++, at: Date.now(), from, to: recordingOf(to).info, event: recordable(event, to) };
    append(messages, message, MAX_MESSAGES);
    return message;
  }

  function onCreated(actor: AnyActor): void {
    const machine = actor.logic instanceof StateMachine ? actor.logic : undefined;
    const path = nameOf(actor, machine);
    const kind = machine ? (path === TABLE_ID ? 'game' : 'machine') : path === 'pause' ? 'timer' : 'task';
    const times = { startedAt: Date.now(), startedAtClock: clock.now() };
    recordings.set(actor, {
      info: { path, kind },
      machine,
      ...times,
      steps: [],
      pending: [],
      transitions: [],
    });
    // XState tells an inspector nothing of a transition that throws.
    actor.subscribe({ error: () => onHandled(actor) });
  }

  function onSent(source: object | undefined, actor: AnyActorRef, event: AnyEventObject): void {
    const { info, machine, pending } = recordingOf(actor);
    // A promise tells itself that it has settled, and then its parent.
    if (source === actor && !machine) return;
    const message = log(source && recordings.get(source)?.info, actor, event);
    const isStart = event.type === 'xstate.init';
    if (isStart) {
      if (message.from) info.path = `${message.from.path}/${info.path}`;
      running.add(actor);
    }
    // The start is handled before anything that was sent ahead of it.
    if (machine) pending[isStart ? 'unshift' : 'push'](message);
  }

  function onHandled(actor: AnyActorRef, event?: AnyEventObject): void {
    if (!running.has(actor)) return;
    const recording = recordingOf(actor);
    const { value, context, status, error } = actor.getSnapshot();
    const isStop = event?.type === 'xstate.stop';
    if (isStop) log(undefined, actor, event);
    if (isStop || status !== 'active') {
      running.delete(actor);
      if (recording.info.kind === 'machine') stopped.set(recording.info.path, recording);
    }
    const message = isStop ? undefined : recording.pending.shift();
    if (!message) return;
    const snapshot = { value, context: withoutDeps(context), status, error };
    const limit = recording.info.kind === 'game' ? MAX_GAME_STEPS : MAX_OTHER_STEPS;
    append(recording.steps, { message, transitions: recording.transitions, snapshot }, limit);
    recording.transitions = [];
    for (const listener of listeners) listener(actor);
  }

  return {
    running,
    stopped,
    messages,
    listeners,
    recordingOf,
    stepsOf: (actor) => recordingOf(actor).steps,
    inspect(inspection: InspectionEvent): void {
      const actor = inspection.actorRef as AnyActor;
      if (inspection.type === '@xstate.actor') onCreated(actor);
      // An actor may send to one of another system.
      if (!recordings.has(actor)) return;
      if (inspection.type === '@xstate.event') onSent(inspection.sourceRef, actor, inspection.event);
      if (inspection.type === '@xstate.snapshot') onHandled(actor, inspection.event);
      // Despite its name, `_transitions` is in XState's published types, and nothing else says what was taken.
      if (inspection.type === '@xstate.microstep') recordingOf(actor).transitions.push(...inspection._transitions);
    },
  };
}
