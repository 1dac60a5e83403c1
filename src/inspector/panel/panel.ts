import type { Message } from '../../play/recorder.ts';
import type { ActorNode, MachineNode, Track } from '../actor-node.ts';
import { actorName } from '../chart.ts';
import type { Situation, Subject } from '../subject.ts';
import type { System } from '../system.ts';

/** What every pane is given. */
export interface Panel {
  readonly subject: Subject;
  readonly situation: Situation;
  readonly system: System;
  /** The chosen machine, its track, and the step of it that is being looked at. */
  readonly machine: MachineNode;
  readonly track: Track;
  readonly index: number;
  readonly isLatest: boolean;
  /** The serial of the message that was picked in the sequence diagram. */
  readonly pickedMessage?: number;
  /** State ids. */
  readonly breakpoints: ReadonlySet<string>;
  toggleBreakpoint(stateId: string): void;
  choose(path: string): void;
  /** Looks at a step, or follows the newest. */
  pick(index: number | undefined): void;
  /** Looks at the step of a message, in whichever machine, or follows the newest. */
  pickMessage(message: Message | undefined): void;
  /** Shows the error if the action fails. */
  attempt(action: () => unknown): void;
}

/** A trace that was exported without its secrets has none to reveal. */
export function lacksSecrets({ trace }: Situation): boolean {
  return trace?.hasSecrets === false;
}

/** Every game's actor is called `table`, so its machine's name is added. */
export function nodeName({ path, kind, track }: ActorNode): string {
  return kind === 'game' ? `${actorName(path)}: ${track?.history.chart.states[0]?.key}` : actorName(path);
}
