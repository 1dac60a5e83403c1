// The schemas that a scenario is made of. Each words its own complaint, and says what is allowed.

import * as v from 'valibot';
import { brief, mistake } from './file-problem.ts';
import { complaint } from './json-file.ts';

function canBe(allowed: string): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => complaint(issue, allowed);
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
  const message = canBe(`a whole number from ${min} to ${max}`);
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export const flag: v.GenericSchema<boolean> = v.boolean(canBe('true or false'));

export function words(most: number): v.GenericSchema<string> {
  const allowed = `text of 1 to ${most} characters`;
  const message = canBe(allowed);
  const tooLong = v.maxLength<string, number, v.ErrorMessage<v.MaxLengthIssue<string, number>>>(
    most,
    ({ received }) => `is ${received} characters long. It can be ${allowed}.`,
  );
  return v.pipe(v.string(message), v.minLength(1, message), tooLong);
}

export function listOf<T>(item: v.GenericSchema<unknown, T>, min: number, max: number): v.GenericSchema<unknown, T[]> {
  const message = canBe(`a list of ${min === max ? min : `${min} to ${max}`}`);
  return v.pipe(v.array(item, message), v.minLength(min, message), v.maxLength(max, message));
}

/** What a form cannot tell from a field's name and its checks. */
export interface Hints {
  /** Left out, it is made from the field's name. */
  readonly label?: string;
  /** What one item of a list is called. */
  readonly item?: string;
  /** The order of this list does not matter, and nothing is in it twice. */
  readonly isSet?: boolean;
  /** Few files need it, so it is put last and folded. */
  readonly isRare?: boolean;
  /** What it holds, where that depends on the page or on another field. */
  readonly holds?: 'room' | 'table' | 'start' | 'edge';
  /** What it starts as in a new item. */
  readonly initial?: unknown;
  /** What a choice is called, and what it does. Left out, a name is made from the id. */
  about?(id: never): { readonly name: string; readonly text?: string };
}

export function hinted<T>(schema: v.GenericSchema<unknown, T>, hints: Hints): v.GenericSchema<unknown, T> {
  return v.pipe(schema, v.metadata({ ...hints }));
}

/** A field with the help that a form or a text editor shows for it. */
export function described<T>(
  schema: v.GenericSchema<unknown, T>,
  help: string,
  hints: Hints = {},
): v.GenericSchema<unknown, T> {
  return v.pipe(hinted(schema, hints), v.description(help));
}

/** The same, for one that may be left out. */
export function optional<T>(
  schema: v.GenericSchema<unknown, T>,
  help: string,
  hints?: Hints,
): v.OptionalSchema<v.GenericSchema<unknown, T>, undefined> {
  return v.optional(described(schema, help, hints));
}

export function refuseRepeats(path: readonly unknown[], items: readonly unknown[] = []): void {
  const repeated = items.find((item, index) => items.indexOf(item) !== index);
  if (repeated !== undefined) throw mistake(path, `has ${repeated} twice. Each can be there once.`);
}

export const MOST_SCRIPTED = 100;
