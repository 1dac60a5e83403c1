import type { StateValue } from 'xstate';
import type { GameTypes } from './rules.ts';
import type { Table } from './table.ts';
import type { TableSnapshot, TableTag } from './table-chart.ts';

/** All that the HUD, the scene, the mirror and the sound are given. It holds no secret. */
export interface ViewState<G extends GameTypes> {
  /** For `data-phase` and a host page. Views ask `tags`. */
  readonly phase: string;
  readonly tags: readonly TableTag<G>[];
  /** The active states, outermost first. */
  readonly states: readonly string[];
  readonly setup: G['setup'];
  readonly view: G['view'];
  /** What the shown side has witnessed, from the start of the game. */
  readonly events: readonly G['event'][];
  /** The moves that the statechart would take from the shown side now. */
  readonly moves: readonly G['move'][];
}

export function viewStateOf<G extends GameTypes>(
  { rules, phases }: Table<G>,
  snapshot: TableSnapshot<G>,
): ViewState<G> {
  const { game, side, shown } = snapshot.context;
  const states = statePath(snapshot.value);
  return {
    phase: states.findLast((state) => phases.includes(state)) ?? '',
    tags: [...snapshot.tags] as TableTag<G>[],
    states,
    setup: game.setup,
    view: rules.view(shown.state, side),
    events: game.events.slice(0, shown.eventCount).flatMap((event) => rules.eventFor(event, side) ?? []),
    moves: rules.toMove(game.state) === side ? rules.legalMoves(game.state).filter((move) => snapshot.can(move)) : [],
  };
}

type EventOfType<G extends GameTypes, Type> = Extract<G['event'], { type: Type }>;

export function lastEvent<G extends GameTypes, Type extends G['event']['type']>(
  { events }: ViewState<G>,
  type: Type,
): EventOfType<G, Type> | undefined {
  return events.findLast((event): event is EventOfType<G, Type> => event.type === type);
}

/** The active states, outermost first. */
export function statePath(value: StateValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([state, inner]) => [state, ...statePath(inner)]);
}
