import type { AnyEventObject } from 'xstate';
import { isBranch } from './changes.ts';
import type { Fault, History, Step } from './history.ts';

/** Shown in place of whatever is redacted. */
export const HIDDEN = '(hidden)';

/** An error's message may quote any state. Its stack is the same whatever the secrets are. */
export function redactFault(fault: Fault): Fault {
  return { ...fault, message: HIDDEN };
}

/** A seed gives away every draw, and a replay's link holds the seed and both sides' moves. */
const SECRET_FIELDS = ['seed', 'link', 'replay'];

/** Plain data with those fields hidden, at any depth. */
export function redactSeeds(value: unknown): unknown {
  if (!isBranch(value)) return value;
  if (Array.isArray(value)) return value.map(redactSeeds);
  const redactField = (key: string): unknown =>
    SECRET_FIELDS.includes(key) && typeof value[key] === 'string' ? HIDDEN : redactSeeds(value[key]);
  return Object.fromEntries(Object.keys(value).map((key) => [key, redactField(key)]));
}

/** The player has seen none of the fields of an event that an actor sent. */
export function redactEvent(event: AnyEventObject, isFromActor: boolean): AnyEventObject {
  if (!isFromActor) return redactSeeds(event) as AnyEventObject;
  const { type, ...fields } = event;
  return { type, ...Object.fromEntries(Object.keys(fields).map((field) => [field, HIDDEN])) };
}

function redactStep(step: Step): Step {
  return {
    ...step,
    event: redactEvent(step.event, step.isInternal),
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
