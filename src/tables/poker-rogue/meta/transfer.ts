import * as v from 'valibot';
import { parseJsonFile } from '../../../play/json-file.ts';
import { PROFILE_KIND, PROFILE_VERSION, type Profile, profileSchema } from './profile.ts';

export const MAX_PROFILE_SIZE = 1_000_000;
/** A backup has its profiles this far down, counting the step into each one's text. */
const DEEPEST = 7;

export type Imported = { readonly profile: Profile } | { readonly problem: string };

const header = v.looseObject({ kind: v.literal(PROFILE_KIND), version: v.number() });

export function exportProfile(profile: Profile): string {
  return `${JSON.stringify(profile, null, 2)}\n`;
}

/** A backup, or an export of originals, holds a profile as text among other things. The first is the one in use. */
function profileWithin(data: unknown, depth = 0): v.InferOutput<typeof header> | undefined {
  if (v.is(header, data)) return data;
  if (depth >= DEEPEST) return undefined;
  if (typeof data === 'string') {
    const inner = v.safeParse(v.pipe(v.string(), v.includes(PROFILE_KIND), v.parseJson()), data, { abortEarly: true });
    return inner.success ? profileWithin(inner.output, depth + 1) : undefined;
  }
  return Object.values(data ?? {})
    .map((part) => profileWithin(part, depth + 1))
    .find(Boolean);
}

function readProfile(text: string): Profile {
  if (text.length > MAX_PROFILE_SIZE) throw new Error('is over 1 MB, which is too large to be a profile.');
  const data = profileWithin(parseJsonFile(text));
  if (!data) throw new Error('is not a PokerRogue profile.');
  if (data.version > PROFILE_VERSION) throw new Error('is from a newer release. Update the game to open it.');
  const read = v.safeParse(profileSchema, data, { abortEarly: true });
  if (read.success) return read.output;
  const [issue] = read.issues;
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${issue.received.slice(0, 40)}`;
  throw new Error(`is damaged: ${v.getDotPath(issue)} ${fault}.`);
}

export function importProfile(text: string, fileName = 'The file'): Imported {
  try {
    return { profile: readProfile(text) };
  } catch (error) {
    return { problem: `${fileName} ${(error as Error).message}` };
  }
}
