// A duel as the server knows it, secrets included, and as it is stored.
import * as v from 'valibot';
import { friendSetup } from '../friend/setup.ts';
import { DUEL_TABLES, MASKS } from '../friend/terms.ts';
import { ReplayError } from '../play/replay.ts';
import { type Result, SIDES, type Side } from '../play/rules.ts';
import { between } from '../play/schemas.ts';
import { type Format, makeStored, parseStored, type Unreadable } from '../storage/format.ts';
import { type Match, retrace, TABLES } from './match.ts';

const count = between(0, Number.MAX_SAFE_INTEGER);
const side = v.picklist(SIDES);
const seat = v.object({ tokenHash: v.string(), mask: v.picklist(MASKS) });

const recordSchema = v.object({
  version: count,
  table: v.picklist(DUEL_TABLES),
  rules: v.string(),
  code: v.string(),
  seats: v.object({ player: seat, opponent: v.optional(seat) }),
  score: v.object({ player: count, opponent: count, draw: count }),
  matchNumber: count,
  conceded: v.optional(side),
  wantsRematch: v.array(side),
  script: v.string(),
});
type DuelRecord = v.InferOutput<typeof recordSchema>;

const DUEL_FORMAT: Format<DuelRecord> = { name: 'chamber-deck-duel', version: 1, schema: recordSchema };

export interface Duel extends Readonly<Omit<DuelRecord, 'script'>> {
  readonly id: string;
  readonly match: Match;
}

export function writeDuel({ id: _key, match, ...record }: Duel): string {
  return makeStored(DUEL_FORMAT, { ...record, script: match.script });
}

/** `known` is an earlier copy, which saves playing the match again from its start. */
export function readDuel(id: string, text: string, known?: Duel): Duel | Unreadable {
  const parsed = parseStored(DUEL_FORMAT, text);
  if ('problem' in parsed) return parsed.problem;
  const { script, ...record } = parsed.data;
  if (!TABLES[record.table].choices.rules.includes(record.rules)) return 'foreign';
  try {
    const setup = friendSetup(record.rules, record.matchNumber);
    return { id, ...record, match: retrace(record.table, setup, script, known?.match) };
  } catch (error) {
    if (error instanceof ReplayError) return 'damaged';
    throw error;
  }
}

export function sideOf({ seats }: Duel, tokenHash: string): Side | undefined {
  return SIDES.find((each) => seats[each]?.tokenHash === tokenHash);
}

/** The result by the rules, which a conceded match does not have. */
export function resultOf({ table, state }: Match): Result | null {
  return TABLES[table].rules.result(state);
}
