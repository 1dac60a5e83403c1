import type { GenericSchema } from 'valibot';
import type { Chance } from './chance.ts';
import type { GameTypes, Result, Rules } from './rules.ts';
import type { Table } from './table.ts';

/** What a scenario changes at a table. */
export interface Staging<G extends GameTypes> extends Pick<Rules<G>, 'start' | 'script'> {
  readonly setup: G['setup'];
  readonly strategies?: Table<G>['strategies'];
}

/** A table's share of the scenario format. */
export interface ScenarioPart<G extends GameTypes, Start = unknown> {
  /** The file's `start`. Every field has a default. */
  readonly schema: GenericSchema<unknown, Start>;
  /** Throws a `mistake` for what the schema cannot see. */
  stage(start: Start, table: Table<G>): Staging<G>;
  /** How the game on the screen ended, if it has. */
  resultIn(view: G['view']): Result | null;
}

/** A table like any other, so whatever can run, inspect or rebuild a game can do so for a scenario. */
export function stagedTable<G extends GameTypes>(table: Table<G>, staging: Staging<G>): Table<G> {
  const { setup, start, script, strategies } = staging;
  return {
    ...table,
    rules: { ...table.rules, start, script },
    strategies: { ...table.strategies, ...strategies },
    defaultSetup: setup,
    sharedSetup: setup,
    nextSetup: () => setup,
  };
}

/** Answers the draws with these labels, and leaves to `chance` the others and any answered with undefined. */
export function answering(chance: Chance, answers: Readonly<Record<string, unknown>>): Chance {
  return {
    pick: <T>(label: string, options: readonly T[], weights?: readonly number[]): T =>
      (answers[label] as T | undefined) ?? chance.pick(label, options, weights),
  };
}
