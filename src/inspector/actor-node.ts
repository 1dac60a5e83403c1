// What the inspector knows of one actor, whether it is running or was read from a trace.
import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import type { Clock } from '../play/clock.ts';
import type { ActorInfo, Recorder } from '../play/recorder.ts';
import type { GameTypes, Rules } from '../play/rules.ts';
import type { History } from './history.ts';

export interface Running {
  readonly actor: AnyActorRef;
  /** Stands for the actor's own snapshot, once a stuck machine has been stopped to be looked at. */
  readonly kept?: AnyMachineSnapshot;
  readonly recorder: Recorder;
  /** What a game's pauses run on. Other machines run on the time of day. */
  readonly clock?: Pick<Clock, 'now' | 'stretch' | 'isHeld'>;
  /** Whole events, for the types that mean nothing without their fields. */
  examples(): readonly AnyEventObject[];
}

/** One machine's steps, and the machine itself while it runs. */
export interface Track {
  /** Without its secrets, unless they have been revealed. */
  readonly history: History;
  /** Absent for a trace, and for a copy of a game that had crashed. */
  readonly running?: Running;
  /** Of a game, if this release has its table. */
  readonly rules?: Rules<GameTypes>;
  /** What a reader should know about how these steps were obtained. */
  readonly note?: string;
}

export interface Wait extends ActorInfo {
  /** On the machine's clock. */
  readonly ranMs: number;
  /** Known for an actor whose input has `ms`. */
  readonly dueMs?: number;
}

export interface ActorNode extends ActorInfo {
  /** For a trace, as it was when exported. */
  readonly isRunning: boolean;
  /** Only a machine has one. */
  readonly track?: Track;
  /** Only a running promise, callback or timer has one. */
  readonly wait?: Wait;
}

export interface MachineNode extends ActorNode {
  readonly track: Track;
}
