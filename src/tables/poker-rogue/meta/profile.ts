import * as v from 'valibot';
import {
  DIFFICULTY_IDS,
  FOE_IDS,
  type FoeId,
  LOADOUT_IDS,
  type LoadoutId,
  RELIC_IDS,
  UNLOCK_IDS,
  type UnlockId,
} from '../content/ids.ts';
import { isAvailable, LOCKED_IDS, UNLOCK_PRICES } from '../content/unlocks.ts';
import { count, notes, ownedSkill, runEnd } from '../rules/fields.ts';
import { type RogueSetup, type Run, statsSchema } from '../rules/types.ts';
import type { Refusal } from '../rules/view-types.ts';

export const PROFILE_KIND = 'poker-rogue-profile';
export const PROFILE_VERSION = 2;

// Another release may have written ids and fields that this one does not have. They are carried along, and not shown.
const runRecord = v.looseObject({
  seed: v.string(),
  match: count,
  /** Milliseconds since 1970. */
  endedAt: count,
  end: v.picklist([...runEnd.options, 'abandoned']),
  by: v.nullable(v.string()),
  loadout: v.string(),
  difficulty: count,
  /** Floors cleared. */
  floors: count,
  skills: v.array(v.looseObject({ ...ownedSkill.entries, id: v.string() })),
  relics: v.array(v.string()),
  stats: v.looseObject(statsSchema.entries),
  markers: count,
});

export const profileSchema = v.looseObject({
  kind: v.literal(PROFILE_KIND),
  version: v.literal(PROFILE_VERSION),
  /** The meta currency. */
  markers: count,
  unlocked: v.array(v.string()),
  /** The highest level that has been opened. */
  difficulty: count,
  wins: count,
  /** The `runId` of every run that has ended. Only the first run under each id earns Markers. */
  credited: v.array(v.string()),
  /** The latest runs, newest first. */
  history: v.array(runRecord),
  /** Every run's notes added up, by enemy. */
  notebook: v.record(v.string(), notes),
  /** The most floors cleared and the largest hit, of any runs. */
  best: v.looseObject({ floor: count, hit: count }),
});

export type Profile = v.InferOutput<typeof profileSchema>;
export type RunRecord = v.InferOutput<typeof runRecord>;

/** What this release can show of a run. */
export interface KnownRun extends Pick<Run, 'skills' | 'relics'>, Pick<RunRecord, 'end' | 'difficulty'> {
  readonly by: FoeId | null;
  readonly loadout?: LoadoutId;
}

const known = <Id extends string>(all: readonly Id[], ids: readonly (string | null)[]): Id[] =>
  ids.filter((id): id is Id => all.includes(id as Id));

export function knownRun({ end, difficulty, by, loadout, skills, relics }: RunRecord): KnownRun {
  return {
    end,
    difficulty,
    by: known(FOE_IDS, [by])[0] ?? null,
    loadout: known(LOADOUT_IDS, [loadout])[0],
    skills: skills.filter((skill) => v.is(ownedSkill, skill)) as Run['skills'][number][],
    relics: known(RELIC_IDS, relics),
  };
}

export const unlocksOf = ({ unlocked }: Profile): UnlockId[] => known(UNLOCK_IDS, unlocked);
export const highestDifficulty = ({ difficulty }: Profile): number => Math.min(difficulty, DIFFICULTY_IDS.length);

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
    notebook: {},
    best: { floor: 0, hit: 0 },
  };
}

export function bestWith(best: Profile['best'], { floors, stats }: RunRecord): Profile['best'] {
  return { ...best, floor: Math.max(best.floor, floors), hit: Math.max(best.hit, stats.bestHit) };
}

/** Version 1 had no notebook, and its only records were those in its history. */
export function upgradeProfile(data: unknown): unknown {
  if (!v.is(v.looseObject({ version: v.literal(1) }), data)) return data;
  const { notebook, best } = newProfile();
  const history = v.is(profileSchema.entries.history, data.history) ? data.history : [];
  return { notebook, best: history.reduce(bestWith, best), ...data, version: PROFILE_VERSION };
}

export function refuseUnlock(profile: Profile, id: UnlockId): Refusal {
  const { markers } = profile;
  if (isAvailable(id, unlocksOf(profile))) return 'Already yours.';
  const price = UNLOCK_PRICES[id] ?? 0;
  return price > markers ? `Costs ${price} Markers, and you have ${markers}.` : null;
}

/** A refused purchase returns the same profile. */
export function buyUnlock(profile: Profile, id: UnlockId): Profile {
  if (refuseUnlock(profile, id)) return profile;
  return { ...profile, markers: profile.markers - (UNLOCK_PRICES[id] ?? 0), unlocked: [...profile.unlocked, id] };
}

/** The nearest setup to the one asked for that this profile has earned. */
export function setupFor(profile: Profile, loadout: LoadoutId, difficulty: number): RogueSetup {
  const unlocked = unlocksOf(profile);
  return {
    loadout: isAvailable(loadout, unlocked) ? loadout : 'drifter',
    difficulty: Math.min(difficulty, highestDifficulty(profile)),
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
