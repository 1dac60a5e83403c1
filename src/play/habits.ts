import type { GameTypes } from './rules.ts';
import type { Strategy } from './seats.ts';
import type { Table } from './table.ts';

type Seating<G extends GameTypes, Id> = (id: Id, setup: G['setup']) => Strategy<G> | Promise<Strategy<G>>;

/** A table's opponents with habits, and the fair play that punishes each. */
interface Habits<G extends GameTypes, Id> {
  readonly withHabit: Seating<G, Id>;
  readonly counterTo: Seating<G, Id>;
}

/** The strategies `<id>` and `counter-<id>`, none of which loads until it is seated. */
export function habitStrategies<G extends GameTypes, Id extends string>(
  ids: readonly Id[],
  load: () => Promise<Habits<G, Id>>,
): Table<G>['strategies'] {
  return Object.fromEntries(
    ids.flatMap((id) => [
      [id, async (setup: G['setup']) => (await load()).withHabit(id, setup)],
      [`counter-${id}`, async (setup: G['setup']) => (await load()).counterTo(id, setup)],
    ]),
  );
}
