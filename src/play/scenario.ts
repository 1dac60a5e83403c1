import type { Chance } from './chance.ts';
import type { GameTypes } from './rules.ts';
import type { Staging, Table } from './table.ts';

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

/** A scenario's `start`, with changes to the player's side. */
export function withPlayer<Start extends { readonly player?: object }>(start: Start, changes: Start['player']): Start {
  return { ...start, player: { ...start.player, ...changes } };
}

/** For a field that a file would leave out at its usual value. */
export const unless = <T>(usual: T, value: T): T | undefined => (value === usual ? undefined : value);

/** The same, for a list. */
export const unlessEmpty = <T>(items: readonly T[]): T[] | undefined => (items.length > 0 ? [...items] : undefined);
