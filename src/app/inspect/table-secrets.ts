import { HIDDEN } from '../../inspector/secrets.ts';
import type { GameTypes, Rules } from '../../play/rules.ts';
import type { Table } from '../../play/table.ts';
import type { TableContext } from '../../play/table-chart.ts';

type Event = GameTypes['event'];

/**
 * A table's context as the player may know it, in the same shape. It is built up from `view` and `eventFor`, never by
 * taking things away, so a field added later stays hidden.
 */
export function contextRedactor(rules: Rules<GameTypes>): (context: unknown) => unknown {
  // A long game asks about the same events at every step, and a diff skips what is the same object.
  const seenEvents = new WeakMap<Event, Event | null>();
  function asSeen(event: Event): Event | null {
    let seen = seenEvents.get(event);
    if (seen === undefined) {
      seen = rules.eventFor(event, 'player');
      seenEvents.set(event, seen);
    }
    return seen;
  }
  const seenOf = (events: readonly Event[]): Event[] => events.map(asSeen).filter((event) => event !== null);
  let last: { all?: readonly Event[]; seen: Event[] } = { seen: [] };

  return (context) => {
    const { game, shown } = context as TableContext<GameTypes>;
    if (game.events !== last.all) last = { all: game.events, seen: seenOf(game.events) };
    return {
      game: {
        seed: HIDDEN,
        match: game.match,
        setup: game.setup,
        moves: HIDDEN,
        state: rules.view(game.state, 'player'),
        events: last.seen,
      },
      shown: {
        state: rules.view(shown.state, 'player'),
        eventCount: last.seen.length - seenOf(game.events.slice(shown.eventCount)).length,
      },
    };
  };
}

/** The table, for contexts that have been redacted already: enough to draw them, and no move to make. */
export function redactedTable(table: Table<GameTypes>): Table<GameTypes> {
  return {
    ...table,
    rules: { ...table.rules, view: (view) => view, eventFor: (event) => event, legalMoves: () => [] },
  };
}
