// What a walk and its statechart say to each other.

export type WalkReport = { readonly type: 'cameNear' | 'wentAway' | 'moved' | 'confirmed' | 'roomChanged' };

export interface Walk {
  /** Returns what gives it back. */
  takeCamera(report: (report: WalkReport) => void): () => void;
  /** Stands the walker in the room on show. It rejects with a `FileProblem` if there is nowhere to stand. */
  findFloor(signal: AbortSignal): Promise<void>;
  /** Returns what lets go of them. */
  takeControls(): () => void;
  /** Glides from the seat, if that is where the walk begins. */
  rise(): Promise<void>;
  /** Says whether a table is near, and from then on at each change. */
  lookAround(): void;
  /** Puts the walker beside the table. */
  skipToTable(): void;
  /** Glides into the seat of the table that the walker is beside. */
  sit(): Promise<void>;
}
