// The one way to put another game in place of the player's. docs/architecture.md describes it.
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { TableView } from '../ui/table-view.ts';
import type { Deal, DealRequest } from './deal.ts';
import type { AppActor } from './machine.ts';
import type { Kind } from './stack.ts';

/**
 * How a game that is not the player's own differs from it. What it leaves out, it takes from the stand-in below it, or
 * else from ordinary play. It has no say in where its games are kept, and nothing here is handed anything that stores.
 */
export interface StandIn {
  readonly kind: Kind;
  /** Brings its table with it. */
  readonly view?: TableView<GameTypes>;
  /** For one that needs a table, and has no view of its own. */
  readonly tableId?: string;
  /** The URL options that open it, which the address holds while it is on. */
  readonly options?: Readonly<Record<string, string>>;
  deal?(request: DealRequest): Deal | Promise<Deal>;
  /** A strategy takes the player's seat. */
  readonly autoplay?: { strategy(table: Table<GameTypes>): string | undefined; onOver(): void };
  /** What its profile starts as, if not blank. */
  readonly profile?: unknown;
}

export interface StandIns {
  enter(standIn: StandIn): void;
  leave(kind: Kind): void;
  isOn(kind: Kind): boolean;
  /** Those that are on, the topmost last. Empty while the player's own game is. */
  stack(): readonly StandIn[];
}

/** The statechart knows which stand-ins are on. Their code is kept here, so that its context stays plain data. */
export function createStandIns(app: AppActor): StandIns {
  const latest = new Map<Kind, StandIn>();
  const stack = (): StandIn[] => app.getSnapshot().context.standIns.map(({ kind }) => latest.get(kind) ?? { kind });
  return {
    stack,
    isOn: (kind) => stack().some((standIn) => standIn.kind === kind),
    leave: (kind) => app.send({ type: 'leave', kind }),
    enter(standIn: StandIn): void {
      latest.set(standIn.kind, standIn);
      app.send({ type: 'enter', kind: standIn.kind, tableId: standIn.view?.table.id ?? standIn.tableId });
    },
  };
}
