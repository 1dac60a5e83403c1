// Reads the JSON that a person gives the game: a scenario, a backup, a profile or a trace.
import * as v from 'valibot';
import { brief, FileProblem, mistake, refusePlaceholder } from './file-problem.ts';
import { syntaxMistake } from './json-syntax.ts';

/** What each of valibot's checks allows. */
const ALLOWED: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  safe_integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  loose_object: 'an object',
  record: 'an object',
};

/** Decoding leaves U+FFFD for bytes that are not UTF-8, and NUL for half of UTF-16's. */
export function refuseWrongEncoding(text: string): void {
  if (/[\0\uFFFD]/.test(text))
    throw new FileProblem('It is not UTF-8 text. If it is the right file, unzip it or save it again as UTF-8.');
}

export function parseJson(text: string): unknown {
  try {
    // Trimming also drops a byte order mark.
    return JSON.parse(text.trim());
  } catch {
    if (!text.trim()) throw new FileProblem('It is empty.');
    refuseWrongEncoding(text);
    refusePlaceholder('It', text);
    throw new FileProblem(`It is not JSON. ${syntaxMistake(text.replace(/^\uFEFF/, '').trimEnd())}`);
  }
}

/** Comes before the schema, which would only complain of the newer release's fields. */
export function refuseNewer(json: unknown, newest: number): void {
  const { version } = Object(json);
  if (typeof version === 'number' && version > newest)
    throw new FileProblem(`It is version ${version}, from a newer release. Update the game to open it.`);
}

function quoted(input: unknown): string {
  if (input === undefined) return 'missing';
  if (Array.isArray(input)) return `a list of ${input.length}`;
  return input && typeof input === 'object' ? 'an object' : brief(JSON.stringify(input));
}

function allowedBy({ type, expected, requirement }: v.BaseIssue<unknown>): string | undefined {
  if (type === 'min_value') return `${requirement} or more`;
  if (type === 'max_value') return `${requirement} or less`;
  if (type === 'picklist' || type === 'literal') return expected?.replace(/[()]/g, '').replaceAll(' | ', ' or ');
  return ALLOWED[type];
}

/** The words that follow a field's name. `allowed` is for a check that cannot say it by itself. */
export function complaint(issue: v.BaseIssue<unknown>, allowed: string | undefined = allowedBy(issue)): string {
  const { input, path } = issue;
  // A field that is left out is reported by the object that lacks it, which knows nothing of its values.
  if (!allowed || path?.[0].origin === 'key') return `is ${quoted(input)}.`;
  const hasStrayQuotes = typeof input === 'string' && /^(\d+|true|false)$/.test(input) && !/^(text|")/.test(allowed);
  return `is ${quoted(input)}. It can be ${allowed}${hasStrayQuotes ? ', without quotes' : ''}.`;
}

/** Throws a problem that names the first field that is wrong, and what it can be. `path` leads to `input`. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, input: unknown, ...path: string[]): T {
  // A long list may hold a mistake in every item.
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true, message: complaint });
  if (success) return output;
  const [{ path: steps = [], message }] = issues;
  throw mistake([...path, ...steps.map(({ key }) => key)], message);
}
