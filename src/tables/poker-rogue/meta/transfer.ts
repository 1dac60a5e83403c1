import * as v from 'valibot';
import { PROFILE_KIND, PROFILE_VERSION, type Profile, profileSchema } from './profile.ts';

export const MAX_PROFILE_SIZE = 1_000_000;

export type Imported = { readonly profile: Profile } | { readonly problem: string };

const header = v.object({ kind: v.literal(PROFILE_KIND), version: v.number() });

export function exportProfile(profile: Profile): string {
  return `${JSON.stringify(profile, null, 2)}\n`;
}

export function importProfile(text: string): Imported {
  if (text.length > MAX_PROFILE_SIZE) return { problem: 'The file is over 1 MB, which is too large to be a profile.' };
  // Trimming also drops the byte order mark that Windows editors add.
  const json = text.trim();
  if (!json) return { problem: 'The file is empty.' };
  if (json.includes('\0')) return { problem: 'The file is not UTF-8 text. If you edited it, save it again as UTF-8.' };
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    return { problem: `The file is not valid JSON: ${(error as Error).message}.` };
  }
  if (!v.is(header, data)) return { problem: 'The file is not a PokerRogue profile.' };
  if (data.version > PROFILE_VERSION)
    return { problem: 'The profile is from a newer release. Update the game to open it.' };
  const read = v.safeParse(profileSchema, data, { abortEarly: true });
  if (read.success) return { profile: read.output };
  const [issue] = read.issues;
  const fault = issue.input === undefined ? 'is missing' : `cannot be ${issue.received.slice(0, 40)}`;
  return { problem: `The profile is damaged: ${v.getDotPath(issue)} ${fault}.` };
}
