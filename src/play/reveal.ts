import type { Game } from './game.ts';
import type { GameTypes } from './rules.ts';

/** How much of the game is on the screen. A move is settled at once, and this follows an event at a time. */
export interface Shown<G extends GameTypes> {
  readonly state: G['state'];
  readonly eventCount: number;
  /**
   * What the position alone does not say: `event` during the pause on the last event revealed, or the name of a state
   * that marks itself. With it, a chart can find its state from its context.
   */
  readonly beat?: string;
}

export const EVENT_BEAT = 'event';

/** The state to show after one more event. With `hasPause: false`, the next event is revealed together with it. */
export type Evolve<G extends GameTypes> = (
  state: G['state'],
  event: G['event'],
) => { readonly state: G['state']; readonly hasPause?: boolean };

export function revealAll<G extends GameTypes>(game: Game<G>): Shown<G> {
  return { state: game.state, eventCount: game.events.length };
}

/** Reveals events up to the next that has a pause. When none is left, the whole game is shown. */
export function revealNext<G extends GameTypes>(game: Game<G>, shown: Shown<G>, evolve: Evolve<G>): Shown<G> {
  const event = game.events[shown.eventCount];
  if (!event) return revealAll(game);
  const { state, hasPause = true } = evolve(shown.state, event);
  const next = { state, eventCount: shown.eventCount + 1, beat: EVENT_BEAT };
  return hasPause ? next : revealNext(game, next, evolve);
}

interface GuardArgs<G extends GameTypes> {
  readonly context: { readonly game: Game<G>; readonly shown: Shown<G> };
}

/** The event that the chart is pausing on. */
export function eventOnShow<G extends GameTypes>({ game, shown }: GuardArgs<G>['context']): G['event'] | undefined {
  return shown.beat === EVENT_BEAT ? game.events[shown.eventCount - 1] : undefined;
}

/** A guard that passes during the pause on an event of one of these types. */
export function shows<G extends GameTypes>(...types: G['event']['type'][]): (args: GuardArgs<G>) => boolean {
  return ({ context }) => types.some((type) => eventOnShow(context)?.type === type);
}
