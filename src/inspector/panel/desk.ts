import type { Situation, Subject, Track } from '../subject.ts';

/** What every pane is given. */
export interface Desk {
  readonly subject: Subject;
  readonly situation: Situation;
  /** The chosen machine, and the step of it that is being looked at. */
  readonly track: Track;
  readonly index: number;
  readonly isLatest: boolean;
  /** State ids. */
  readonly breakpoints: ReadonlySet<string>;
  toggleBreakpoint(stateId: string): void;
  choose(role: Track['role']): void;
  /** Looks at a step, or follows the newest. */
  pick(index: number | undefined): void;
  /** Shows the error if the action fails. */
  attempt(action: () => unknown): void;
}

/** A trace that was exported without its secrets has none to reveal. */
export function lacksSecrets({ trace }: Situation): boolean {
  return trace?.hasSecrets === false;
}

export function machineName({ history }: Track): string {
  return history.chart.states[0]?.key ?? '';
}
