import type { EventOf, RogueEvent } from '../../rules/types.ts';

/** One stop of a run, with all that happened from there until the next. */
export interface Stop {
  readonly entered: EventOf<'entered'>;
  /** The index of `entered` among the run's events. It is also the first of the stop's own. */
  readonly start: number;
  readonly events: readonly RogueEvent[];
}

export function stopsIn(events: readonly RogueEvent[]): Stop[] {
  const arrivals = events.flatMap((entered, start) => (entered.type === 'entered' ? { entered, start } : []));
  return arrivals.map((arrival, index) => ({
    ...arrival,
    events: events.slice(arrival.start, arrivals[index + 1]?.start),
  }));
}
