import type { AnyEventObject, AnyMachineSnapshot, AnyTransitionDefinition, InspectionEvent } from 'xstate';

export interface RecordedStep {
  readonly event: AnyEventObject;
  /** Empty when the event was ignored. */
  readonly transitions: readonly AnyTransitionDefinition[];
  readonly snapshot: AnyMachineSnapshot;
}

export interface Recorder {
  readonly steps: readonly RecordedStep[];
  /** Pass as the `inspect` option of the root actor to record. */
  inspect(inspection: InspectionEvent): void;
}

/** Keeps every event with the state it led to. Snapshots are immutable and share their parts, so this is cheap. */
export function createRecorder(): Recorder {
  const steps: RecordedStep[] = [];
  let transitions: AnyTransitionDefinition[] = [];
  return {
    steps,
    inspect(inspection: InspectionEvent): void {
      if (inspection.actorRef.sessionId !== inspection.rootId) return;
      if (inspection.type === '@xstate.microstep') transitions.push(...inspection._transitions);
      if (inspection.type !== '@xstate.snapshot') return;
      steps.push({ event: inspection.event, transitions, snapshot: inspection.snapshot as AnyMachineSnapshot });
      transitions = [];
    },
  };
}
