import * as v from 'valibot';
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
  readonly schema: v.GenericSchema<unknown, Start>;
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

const LONGEST_QUOTE = 40;

function brief(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** `complaint` goes on from the path: "start.you.health" "is 9. It can be…". */
export function mistake(path: readonly unknown[], complaint: string): Error {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${brief(String(key))}`));
  return new Error(`${steps.join('').slice(1) || 'The file'} ${complaint}`);
}

// The schemas that a scenario is made of. Each words its own complaint, and says what is allowed.

export function canBe(allowed: string): (issue: v.BaseIssue<unknown>) => string {
  return ({ input }) => {
    const kind = Array.isArray(input) ? `a list of ${input.length}` : 'an object';
    return `is ${input && typeof input === 'object' ? kind : brief(JSON.stringify(input))}. It can be ${allowed}.`;
  };
}

export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const names = Object.keys(entries).join(', ');
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'never') return `is not a field. The fields here are: ${names}.`;
    if (issue.expected === 'Object') return canBe(`an object with: ${names}`)(issue);
    const stray = Object.keys(issue.path?.[0].input ?? {}).find((key) => !(key in entries));
    return `is missing${stray ? `, and "${brief(stray)}" is not a field` : ''}. The fields here are: ${names}.`;
  });
}

export function oneOf<const T extends string | number>(options: readonly T[], allowed?: string): v.GenericSchema<T> {
  return v.picklist(options, canBe(allowed ?? `one of: ${options.join(', ')}`));
}

export function whole(min: number, max: number): v.GenericSchema<number> {
  const complaint = canBe(`a whole number from ${min} to ${max}`);
  return v.pipe(v.number(complaint), v.integer(complaint), v.minValue(min, complaint), v.maxValue(max, complaint));
}

export const flag: v.GenericSchema<boolean> = v.boolean(canBe('true or false'));

export function words(most: number): v.GenericSchema<string> {
  const complaint = canBe(`text of 1 to ${most} characters`);
  return v.pipe(v.string(complaint), v.minLength(1, complaint), v.maxLength(most, complaint));
}

export function listOf<T>(item: v.GenericSchema<unknown, T>, min: number, max: number): v.GenericSchema<unknown, T[]> {
  const complaint = canBe(`a list of ${min === max ? min : `${min} to ${max}`}`);
  return v.pipe(v.array(item, complaint), v.minLength(min, complaint), v.maxLength(max, complaint));
}

/** A field that may be left out, with the help that an editor shows for it. */
export function optional<T>(
  schema: v.GenericSchema<unknown, T>,
  help: string,
): v.OptionalSchema<v.GenericSchema<unknown, T>, undefined> {
  return v.optional(v.pipe(schema, v.description(help)));
}

export function refuseRepeats(path: readonly unknown[], items: readonly unknown[] = []): void {
  const repeated = items.find((item, index) => items.indexOf(item) !== index);
  if (repeated !== undefined) throw mistake(path, `has ${repeated} twice. Each can be there once.`);
}

export const MOST_SCRIPTED = 100;
