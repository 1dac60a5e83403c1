import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, AnyTransitionDefinition, InspectionEvent } from 'xstate';
import type { Clock } from './clock.ts';

/** Past this, the oldest step makes way for each new one. */
export const MAX_STEPS = 20_000;

export interface RecordedStep {
  readonly event: AnyEventObject;
  /** Sent by one of the machine's own actors, not from outside. */
  readonly isInternal: boolean;
  /** Empty when the event was ignored. */
  readonly transitions: readonly AnyTransitionDefinition[];
  /** Holds the error, if the event stopped the machine. */
  readonly snapshot: AnyMachineSnapshot;
  /** The time of day, and the time on the machine's own clock, which stands still while it is held. */
  readonly at: number;
  readonly clockAt: number;
}

export interface Recorder {
  readonly steps: readonly RecordedStep[];
  /** Each is called after every step. */
  readonly listeners: Set<() => void>;
  /** Pass as the `inspect` option of the root actor to record. */
  inspect(inspection: InspectionEvent): void;
}

/** Keeps every event with the state it led to. Snapshots are immutable and share their parts, so this is cheap. */
export function createRecorder(clock: Pick<Clock, 'now'>, limit: number = MAX_STEPS): Recorder {
  const steps: RecordedStep[] = [];
  const listeners = new Set<() => void>();
  const mailbox: Pick<RecordedStep, 'event' | 'isInternal'>[] = [];
  let transitions: AnyTransitionDefinition[] = [];

  function record(actor: AnyActorRef): void {
    const letter = mailbox.shift();
    if (!letter) return;
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') mailbox.length = 0;
    if (steps.push({ ...letter, transitions, snapshot, at: Date.now(), clockAt: clock.now() }) > limit) steps.shift();
    transitions = [];
    for (const listener of listeners) listener();
  }

  return {
    steps,
    listeners,
    inspect(inspection: InspectionEvent): void {
      const actor = inspection.actorRef as AnyActorRef;
      if (actor.sessionId !== inspection.rootId) return;
      // XState tells an inspector nothing of a transition that throws.
      if (inspection.type === '@xstate.actor') actor.subscribe({ error: () => record(actor) });
      if (inspection.type === '@xstate.microstep') transitions.push(...inspection._transitions);
      if (inspection.type === '@xstate.snapshot' && inspection.event.type !== 'xstate.stop') record(actor);
      if (inspection.type !== '@xstate.event') return;
      const letter = { event: inspection.event, isInternal: !!inspection.sourceRef };
      // The start is handled before anything that was sent ahead of it.
      mailbox[letter.event.type === 'xstate.init' ? 'unshift' : 'push'](letter);
    },
  };
}
