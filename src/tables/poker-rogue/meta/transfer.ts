import * as v from 'valibot';
import { FileProblem } from '../../../play/file-problem.ts';
import { checked, parseJson, refuseNewer } from '../../../play/json-file.ts';
import { PROFILE_KIND, PROFILE_VERSION, type Profile, profileSchema, upgradeProfile } from './profile.ts';

export const MOST_PROFILE_BYTES = 1_000_000;
/** A backup has its profiles this far down, counting the step into each one's text. */
const DEEPEST = 7;

const header = v.looseObject({ kind: v.literal(PROFILE_KIND) });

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

/** Throws a `FileProblem`. */
export function importProfile(text: string): Profile {
  const data = profileWithin(parseJson(text));
  if (!data) throw new FileProblem('It is not a PokerRogue profile.');
  refuseNewer(data, PROFILE_VERSION);
  return checked(profileSchema, upgradeProfile(data));
}
