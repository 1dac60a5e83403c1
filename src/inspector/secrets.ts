import type { Fault, History, Step } from './history.ts';

/** Stands wherever something is withheld. */
export const HIDDEN = '(hidden)';

/** A message may quote any state at all. Where it was thrown is the same whatever the secrets are. */
export function veilFault(fault: Fault): Fault {
  return { ...fault, message: HIDDEN };
}

function veilStep(step: Step): Step {
  const { type, ...payload } = step.event;
  const withheld = Object.fromEntries(Object.keys(payload).map((field) => [field, HIDDEN]));
  return {
    ...step,
    event: step.isInternal ? { type, ...withheld } : step.event,
    fault: step.fault && veilFault(step.fault),
  };
}

/** A history with no secret in it. Diffs, exports and the rest are made from this, so none of them can leak. */
export function veiled(history: History, veilContext: (context: unknown) => unknown): History {
  return {
    ...history,
    step: (index) => veilStep(history.step(index)),
    context(index: number): unknown {
      try {
        return veilContext(history.context(index));
      } catch {
        // Today's rules cannot read this state, so nothing in it is known to be safe.
        return HIDDEN;
      }
    },
  };
}
