import { type GameTypes, otherSide, type Side } from '../../../play/rules.ts';
import type { Table } from '../../../play/table.ts';

/** The table as anyone in the room may see it: with neither side's secrets, and no move to make. */
export function forOnlookers(table: Table<GameTypes>): Table<GameTypes> {
  const { rules, openView } = table;
  if (!openView) throw new Error(`${table.id} cannot hide both sides’ secrets.`);
  function eventFor(event: GameTypes['event'], side: Side): GameTypes['event'] | null {
    const seen = rules.eventFor(event, side);
    return seen && rules.eventFor(seen, otherSide(side));
  }
  return { ...table, rules: { ...rules, view: openView, eventFor, legalMoves: () => [] } };
}
