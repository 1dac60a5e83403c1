import * as v from 'valibot';
import { mistake } from '../play/scenario-fields.ts';
import { isBranch } from './changes.ts';

const LONGEST_QUOTE = 40;

/** What each of valibot's checks allows. */
const ALLOWED: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  loose_object: 'an object',
  record: 'an object',
};

function quoted(input: unknown): string {
  if (input === undefined) return 'missing';
  if (isBranch(input)) return Array.isArray(input) ? 'a list' : 'an object';
  const text = JSON.stringify(input);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function allowedBy({ type, expected, requirement }: v.BaseIssue<unknown>): string | undefined {
  if (type === 'min_value') return `${requirement} or more`;
  if (type === 'max_value') return `${requirement} or less`;
  if (type === 'picklist' || type === 'literal') return expected?.replace(/[()]/g, '').replaceAll(' | ', ' or ');
  return ALLOWED[type];
}

/** Goes on from a field's name. `allowed` is for a check that cannot say it by itself. */
export function complaint(issue: v.BaseIssue<unknown>, allowed = allowedBy(issue)): string {
  // A field that is left out is reported by the object that lacks it, which knows nothing of its values.
  const isKnown = allowed && issue.path?.[0].origin !== 'key';
  return `is ${quoted(issue.input)}.${isKnown ? ` It can be ${allowed}.` : ''}`;
}

/** Throws an error that names the first field that is wrong, and what it can be. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, input: unknown, ...path: string[]): T {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true, message: complaint });
  if (success) return output;
  const [{ path: steps = [], message }] = issues;
  throw mistake([...path, ...steps.map(({ key }) => key)], message);
}
