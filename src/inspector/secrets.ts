import type { AnyEventObject } from 'xstate';
import type { Fault, History, Step } from './history.ts';

/** Shown in place of whatever is redacted. */
export const HIDDEN = '(hidden)';

/** An error's message may quote any state. Its stack is the same whatever the secrets are. */
export function redactFault(fault: Fault): Fault {
  return { ...fault, message: HIDDEN };
}

/** For an event that an actor sent, which the player has not seen. */
export function redactEvent({ type, ...fields }: AnyEventObject): AnyEventObject {
  return { type, ...Object.fromEntries(Object.keys(fields).map((field) => [field, HIDDEN])) };
}

function redactStep(step: Step): Step {
  return {
    ...step,
    event: step.isInternal ? redactEvent(step.event) : step.event,
    fault: step.fault && redactFault(step.fault),
  };
}

/** A history with no secret in it. Diffs, exports and the rest are made from this, so none of them can leak. */
export function redacted(history: History, redactContext: (context: unknown) => unknown): History {
  return {
    ...history,
    step: (index) => redactStep(history.step(index)),
    context(index: number): unknown {
      try {
        return redactContext(history.context(index));
      } catch {
        // Today's rules cannot read this state, so nothing in it is known to be safe.
        return HIDDEN;
      }
    },
  };
}
