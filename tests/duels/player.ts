import { randomBytes } from 'node:crypto';
import type { DuelState } from '../../src/friend/protocol.ts';
import type { Move } from '../../src/play/rules.ts';
import { TABLES } from '../../src/server/match.ts';
import { standIn as bluffStandIn } from '../../src/tables/bluff-and-blade/rules/stand-in.ts';
import { standIn as chamberStandIn } from '../../src/tables/chamber-deck/rules/stand-in.ts';

export const newToken = (): string => randomBytes(16).toString('hex');

/** What a side may do now, from its view alone. */
export function movesIn({
  table,
  side,
  view,
  conceded,
}: Pick<DuelState, 'table' | 'side' | 'view' | 'conceded'>): readonly Move[] {
  const { rules } = TABLES[table];
  const state = (table === 'chamber-deck' ? chamberStandIn : bluffStandIn)(view as never);
  return !conceded && rules.toMove(state) === side ? rules.legalMoves(state) : [];
}
