import type { StateValue } from 'xstate';
import type { CharacterId } from '../cast/ids.ts';
import { FRIEND, type GameTypes, type Side, seenFrom } from './rules.ts';
import type { Table } from './table.ts';
import type { TableActor, TableSnapshot, TableTag } from './table-chart.ts';

/**
 * All that the HUD, the scene, the mirror and the sound are given. It holds no secret. In `view`, `events` and `moves`
 * the shown side is always called `player`, so that no view needs to know which side that is.
 */
export interface ViewState<G extends GameTypes> {
  /** For `data-phase` and a host page. Views ask `tags`. */
  readonly phase: string;
  readonly tags: readonly TableTag<G>[];
  /** The shown side, as the game itself calls it. */
  readonly side: Side;
  /** Left out, the other side goes by the table's own name for its opponent. */
  readonly opponentName?: string;
  /** Who the other side is seen as, if a person has that seat. */
  readonly mask?: CharacterId;
  /** That person is in the same room, and may see or hear what this device does. */
  readonly isShared?: boolean;
  readonly setup: G['setup'];
  readonly view: G['view'];
  /** What the shown side has witnessed, from the start of the game. */
  readonly events: readonly G['event'][];
  /** The moves that the statechart would take from the shown side now. Send one with `sendMove`. */
  readonly moves: readonly G['move'][];
}

/** The person across the table. */
export type Rival = Pick<ViewState<GameTypes>, 'opponentName' | 'mask' | 'isShared'>;

/** For a replay link that names no mask. */
const UNKNOWN_FRIEND: Rival = { opponentName: 'Friend', mask: 'harlequin' };

export function viewStateOf<G extends GameTypes>(
  { rules, phases }: Table<G>,
  snapshot: TableSnapshot<G>,
  rival?: Rival,
): ViewState<G> {
  const { game, side, shown } = snapshot.context;
  const events = game.events.slice(0, shown.eventCount).flatMap((event) => rules.eventFor(event, side) ?? []);
  const moves =
    rules.toMove(game.state) === side ? rules.legalMoves(game.state).filter((move) => snapshot.can(move)) : [];
  return {
    phase: statePath(snapshot.value).findLast((state) => phases.includes(state)) ?? '',
    tags: [...snapshot.tags] as TableTag<G>[],
    side,
    ...(rival ?? (game.setup.opponent === FRIEND && UNKNOWN_FRIEND)),
    setup: game.setup,
    ...seenFrom(side, { view: rules.view(shown.state, side), events, moves }),
  };
}

/** Who sits across a duel's table. */
export function characterOf<G extends GameTypes>({ mask, setup }: ViewState<G>): CharacterId {
  return mask ?? (setup.opponent as CharacterId);
}

/** Sends a move that was made on the screen, which names the sides as a `ViewState` does. */
export function sendMove<G extends GameTypes>(actor: TableActor<G>, move: G['move']): void {
  actor.send(seenFrom(actor.getSnapshot().context.side, move));
}

export type ByTag<G extends GameTypes, T> = Readonly<Partial<Record<TableTag<G>, T>>>;

/** The entry for whichever of the current tags has one. */
export function byTag<G extends GameTypes, T>({ tags }: ViewState<G>, entries: ByTag<G, T> | undefined): T | undefined {
  return tags.map((tag) => entries?.[tag]).find((entry) => entry !== undefined);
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
