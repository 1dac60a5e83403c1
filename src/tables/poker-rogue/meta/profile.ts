import * as v from 'valibot';
import {
  DIFFICULTY_IDS,
  FOE_IDS,
  LOADOUT_IDS,
  type LoadoutId,
  RELIC_IDS,
  UNLOCK_IDS,
  type UnlockId,
} from '../content/ids.ts';
import { isAvailable, LOCKED_IDS, UNLOCK_PRICES } from '../content/unlocks.ts';
import { count, ownedSkill, type RogueSetup, runEnd, statsSchema } from '../rules/types.ts';
import type { Refusal } from '../rules/view-types.ts';

export const PROFILE_KIND = 'poker-rogue-profile';
export const PROFILE_VERSION = 1;

const runRecord = v.object({
  seed: v.string(),
  match: count,
  /** Milliseconds since 1970. */
  endedAt: count,
  end: v.picklist([...runEnd.options, 'abandoned']),
  by: v.nullable(v.picklist(FOE_IDS)),
  loadout: v.picklist(LOADOUT_IDS),
  difficulty: count,
  /** Floors cleared. */
  floors: count,
  skills: v.array(ownedSkill),
  relics: v.array(v.picklist(RELIC_IDS)),
  stats: statsSchema,
  markers: count,
});

export const profileSchema = v.object({
  kind: v.literal(PROFILE_KIND),
  version: v.literal(PROFILE_VERSION),
  /** The meta currency. */
  markers: count,
  unlocked: v.array(v.picklist(UNLOCK_IDS)),
  /** The highest level that may be chosen. */
  difficulty: v.pipe(count, v.maxValue(DIFFICULTY_IDS.length)),
  wins: count,
  /** The id of every run ever paid for. */
  credited: v.array(v.string()),
  /** The latest runs, newest first. */
  history: v.array(runRecord),
});

export type Profile = v.InferOutput<typeof profileSchema>;
export type RunRecord = v.InferOutput<typeof runRecord>;

export function newProfile(): Profile {
  return {
    kind: PROFILE_KIND,
    version: PROFILE_VERSION,
    markers: 0,
    unlocked: [],
    difficulty: 0,
    wins: 0,
    credited: [],
    history: [],
  };
}

export function refuseUnlock({ markers, unlocked }: Profile, id: UnlockId): Refusal {
  if (isAvailable(id, unlocked)) return 'Already yours.';
  const price = UNLOCK_PRICES[id] ?? 0;
  return price > markers ? `Costs ${price} Markers, and you have ${markers}.` : null;
}

/** A refused purchase returns the same profile. */
export function buyUnlock(profile: Profile, id: UnlockId): Profile {
  if (refuseUnlock(profile, id)) return profile;
  return { ...profile, markers: profile.markers - (UNLOCK_PRICES[id] ?? 0), unlocked: [...profile.unlocked, id] };
}

/** The nearest setup to the one asked for that this profile has earned. */
export function setupFor(
  { unlocked, difficulty: highest }: Profile,
  loadout: LoadoutId,
  difficulty: number,
): RogueSetup {
  return {
    loadout: isAvailable(loadout, unlocked) ? loadout : 'drifter',
    difficulty: Math.min(difficulty, highest),
    unlocked,
  };
}

/** For a run from a shared seed, the daily one included: it owes nothing to a profile, so it is the same for everyone. */
export const SHARED_SETUP: RogueSetup = { loadout: 'drifter', difficulty: 0, unlocked: LOCKED_IDS };

export function isShared({ loadout, difficulty, unlocked }: RogueSetup): boolean {
  const hasAll = LOCKED_IDS.every((id) => unlocked.includes(id));
  return hasAll && loadout === SHARED_SETUP.loadout && difficulty === SHARED_SETUP.difficulty;
}

/** By the UTC date, so that the whole world has the same one at once. */
export function dailySeed(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}
