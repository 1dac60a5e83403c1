import type { ViewState } from '../../../play/view-state.ts';
import type { Rogue } from '../rules/game-types.ts';
import { describeEvent } from '../rules/log-lines.ts';
import type { EventOf, RogueEvent } from '../rules/types.ts';

/** The events of this fight, or this stop. */
export function sinceEntering(events: readonly RogueEvent[]): readonly RogueEvent[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === 'entered'),
    ),
  );
}

/** The events of a hand that is resolving, from the skill or the action that committed to it. */
export function sinceCommitting(events: readonly RogueEvent[]): readonly RogueEvent[] {
  const acted = events.findLastIndex(({ type }) => type === 'acted');
  const choosing = events.slice(0, acted).findLastIndex(({ type }) => ['intent', 'swapped', 'turned'].includes(type));
  return acted < 0 ? [] : events.slice(choosing + 1);
}

/** Gold for damage that the enemy could not take. */
export function isOverkill(event: RogueEvent): event is EventOf<'changed'> & { cause: 'overkill' } {
  return event.type === 'changed' && event.cause === 'overkill';
}

/** The HP that a rest has just given: before a boss's fight is entered, or after it is won. */
export function restedBefore(events: readonly RogueEvent[], index: number): number {
  const event = events[index - 1];
  return event?.type === 'hp' && event.cause === 'rest' ? event.amount : 0;
}

export function logOf({ events }: ViewState<Rogue>): string[] {
  const latest = sinceEntering(events);
  return [...(latest.length === events.length ? ['A new run begins.'] : []), ...latest.map(describeEvent)];
}
