import * as v from 'valibot';
import type { Game } from '../play/game.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { Format } from './format.ts';

/** The URL options that start a game of their own, saved apart from the table's usual one. */
export interface LinkOptions {
  readonly seed?: string;
  readonly rules?: string;
  readonly opponent?: string;
}

export interface Saved<G extends GameTypes> extends Game<G> {
  /** The game that this one took the place of, until the player moves: for Undo to bring back, or a profile to pay for. */
  readonly replaced?: Game<G>;
}

/** A save holds the rules' state, not a statechart snapshot or only a seed, so it outlives a rebalance. */
export function saveFormat<G extends GameTypes>({ id, schemas }: Table<G>): Format<Saved<G>> {
  const game = {
    seed: v.string(),
    match: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
    setup: schemas.setup,
    state: schemas.state,
    moves: v.array(schemas.move),
    events: v.array(schemas.event),
  };
  return {
    name: `${id} save`,
    version: 1,
    schema: v.object({ ...game, replaced: v.optional(v.object(game)) }) as v.GenericSchema<unknown, Saved<G>>,
  };
}

export function gameSchema<G extends GameTypes>(table: Table<G>): v.GenericSchema<unknown, Game<G>> {
  return saveFormat(table).schema;
}

export function saveKey(tableId: string, { opponent, rules, seed }: LinkOptions): string {
  const link = JSON.stringify({ opponent, rules, seed });
  return `save:${tableId}${link === '{}' ? '' : link}`;
}
