// A duel on one device, as it is kept: enough to play its match again from the start.
import * as v from 'valibot';
import { friendSetup } from '../../../friend/setup.ts';
import { DUEL_TABLES, type DuelTable, MASKS } from '../../../friend/terms.ts';
import { advance, type Game, newGame } from '../../../play/game.ts';
import { at } from '../../../play/lists.ts';
import type { Stages } from '../../../play/replay.ts';
import { type GameTypes, type Result, type Rules, SIDES } from '../../../play/rules.ts';
import { between } from '../../../play/schemas.ts';
import type { Format } from '../../../storage/format.ts';
import { listingOf } from '../../../tables/browser.ts';
import { freshSeed } from '../../deal.ts';

const mask = v.picklist(MASKS);
const count = between(0, Number.MAX_SAFE_INTEGER);
const schema = v.pipe(
  v.object({
    table: v.picklist(DUEL_TABLES),
    rules: v.string(),
    masks: v.object({ player: mask, opponent: mask }),
    /** Of the matches before this one. */
    score: v.object({ player: count, opponent: count, draw: count }),
    match: between(1, Number.MAX_SAFE_INTEGER),
    seed: v.string(),
    moves: v.array(v.looseObject({ type: v.string() })),
    conceded: v.optional(v.picklist(SIDES)),
  }),
  v.check(({ table, rules }) => listingOf(table).rules.includes(rules), 'The table has no such rules'),
);

export type StoredDuel = Omit<v.InferOutput<typeof schema>, 'moves'> & { readonly moves: readonly GameTypes['move'][] };

export const DUEL_FORMAT: Format<StoredDuel> = { name: 'chamber-deck duel', version: 1, schema };

export function newDuel(table: DuelTable, rules: string, masks: StoredDuel['masks']): StoredDuel {
  return { table, rules, masks, score: { player: 0, opponent: 0, draw: 0 }, match: 1, seed: freshSeed(), moves: [] };
}

export function nextMatch({ table, rules, masks, score, match }: StoredDuel, result: Result): StoredDuel {
  return { ...newDuel(table, rules, masks), match: match + 1, score: { ...score, [result]: score[result] + 1 } };
}

/** The match before each move, and as it stands. It stops at a move that today's rules refuse. */
export function stagesOf(rules: Rules<GameTypes>, duel: StoredDuel): Stages<GameTypes> {
  const stages: Game<GameTypes>[] = [newGame(rules, friendSetup(duel.rules, duel.match), duel.seed, duel.match)];
  for (const [index, move] of duel.moves.entries()) {
    const next = advance(rules, at(stages, index), move);
    if (next === stages[index]) break;
    stages.push(next);
  }
  return stages;
}
