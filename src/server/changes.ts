// What each request does to a duel. One that has already been done gives back the same duel; one that cannot, throws.
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { friendSetup } from '../friend/setup.ts';
import { type DuelTable, MASKS, type Mask } from '../friend/terms.ts';
import { at } from '../play/lists.ts';
import { otherSide, type Result, type Side } from '../play/rules.ts';
import { type Duel, resultOf, sideOf } from './duel.ts';
import { deal, play, TABLES } from './match.ts';
import { Refused } from './refused.ts';

type Seat = Duel['seats']['player'];

export function newDuel(id: string, code: string, table: DuelTable, rules: string, host: Seat): Duel {
  return {
    id,
    version: 1,
    table,
    rules,
    code,
    seats: { player: host },
    score: { player: 0, opponent: 0, draw: 0 },
    matchNumber: 1,
    wantsRematch: [],
    match: deal(table, friendSetup(rules, 1)),
  };
}

const changed = (duel: Duel, change: Partial<Duel>): Duel => ({ ...duel, ...change, version: duel.version + 1 });
const isOver = (duel: Duel): boolean => !!(duel.conceded ?? resultOf(duel.match));
const scored = ({ score }: Duel, result: Result | null): Duel['score'] =>
  result ? { ...score, [result]: score[result] + 1 } : score;
const maskAfter = (mask: Mask): Mask => at(MASKS, (MASKS.indexOf(mask) + 1) % MASKS.length);

export function join(duel: Duel, { tokenHash, mask }: Seat): Duel {
  if (sideOf(duel, tokenHash)) return duel;
  const { player, opponent } = duel.seats;
  if (opponent) throw new Refused('full');
  return changed(duel, {
    seats: { player, opponent: { tokenHash, mask: mask === player.mask ? maskAfter(mask) : mask } },
  });
}

interface MoveRequest {
  readonly match: number;
  readonly moveCount: number;
  readonly move: unknown;
}

export function move(duel: Duel, side: Side, request: MoveRequest, mostMoves: number): Duel {
  const parsed = v.safeParse(TABLES[duel.table].schemas.move, request.move);
  if (!parsed.success) throw new Refused('malformed');
  if (request.match !== duel.matchNumber) throw new Refused('stale');
  const { moves } = duel.match;
  if (request.moveCount !== moves.length) {
    const made = moves[request.moveCount];
    // Only a side's own move is compared. Otherwise the answer would say whether the other's was a bluff.
    if (made?.side === side && isDeepStrictEqual(made.move, parsed.output)) return duel;
    throw new Refused('stale');
  }
  // A host who could move alone would send only the invitations that had begun well.
  const match = duel.seats.opponent && !duel.conceded && play(duel.match, side, parsed.output);
  if (!match || moves.length >= mostMoves) throw new Refused('illegal');
  return changed(duel, { match, score: scored(duel, resultOf(match)) });
}

export function concede(duel: Duel, side: Side, matchNumber: number): Duel {
  if (matchNumber !== duel.matchNumber) throw new Refused('stale');
  if (duel.conceded === side) return duel;
  if (!duel.seats.opponent || isOver(duel)) throw new Refused('illegal');
  return changed(duel, { conceded: side, score: scored(duel, otherSide(side)) });
}

export function rematch(duel: Duel, side: Side, matchNumber: number): Duel {
  // Every earlier match was followed by another, for which both sides asked.
  if (matchNumber < duel.matchNumber) return duel;
  if (matchNumber > duel.matchNumber) throw new Refused('stale');
  if (!isOver(duel)) throw new Refused('illegal');
  if (duel.wantsRematch.includes(side)) return duel;
  if (duel.wantsRematch.length === 0) return changed(duel, { wantsRematch: [side] });
  return changed(duel, {
    matchNumber: matchNumber + 1,
    conceded: undefined,
    wantsRematch: [],
    match: deal(duel.table, friendSetup(duel.rules, matchNumber + 1)),
  });
}
