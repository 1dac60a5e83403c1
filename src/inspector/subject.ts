import type { AnyEventObject } from 'xstate';
import type { Recorder } from '../play/recorder.ts';
import type { Track } from './actor-node.ts';
import type { Trace } from './trace.ts';

export interface Situation {
  /** Absent until a table has loaded. */
  readonly game?: Track;
  readonly tableId: string;
  /** The text of the scenario that the game follows, if any. It is a secret. */
  readonly scenario?: string;
  readonly isSandbox: boolean;
  readonly isRevealed: boolean;
  readonly isPaused: boolean;
  /** The step of the game that is on screen in place of the present. */
  readonly visiting?: number;
  /** The table shows a step that is not running, and that can be played on from. */
  readonly canBranch: boolean;
  /** The file that is open. */
  readonly trace?: Trace;
}

/** All that the inspector knows of the app and may ask of it. What cannot be done throws an error that says why. */
export interface Subject {
  readonly recorder: Recorder;
  /** The last errors that reached the page, from a machine or from anywhere else. */
  readonly errors: readonly unknown[];
  /** Whole events for the root machine, of the types that mean nothing without their fields. */
  appEvents(): readonly AnyEventObject[];
  /** Whether the root machine takes this type of event from its own actors alone. */
  isForActors(type: string): boolean;
  situation(): Situation;
  /** Hears each change of situation, and each step of the game. Returns a function that unsubscribes. */
  subscribe(listener: (hasGameStepped?: boolean) => void): () => void;
  setPaused(paused: boolean): void;
  /** Ends the current pause and stays paused. In the past, goes on to the next step. */
  step(): Promise<void>;
  /** Puts a step of the game on screen, or the present. */
  visit(index: number | undefined): void;
  /** Plays on from the step being visited, in a sandbox. */
  branch(): Promise<void>;
  send(to: 'app' | 'game', event: AnyEventObject): Promise<void>;
  setRevealed(revealed: boolean): Promise<void>;
  openTrace(trace: Trace): Promise<void>;
  /** Returns to the game as it was left, paused if it was. */
  leaveSandbox(): void;
  /** Ends any pause, even one that Leave Sandbox would restore, and returns to the present. */
  letGo(): void;
}
