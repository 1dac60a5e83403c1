import * as v from 'valibot';
import { SPEEDS } from '../play/clock.ts';
import { USUAL_SITE } from '../site/site-storage.ts';
import type { Format, Unreadable } from '../storage/format.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { openSlot } from '../storage/slot.ts';
import { TEXT_SCALES, type TextSize } from '../ui/shape.ts';

const FULL_VOLUME = 100;
const volume = v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(FULL_VOLUME)), FULL_VOLUME);

const levelLink = v.object({ level: v.string(), seed: v.optional(v.string()) });

/** The URL options that open a level. */
export type LevelLink = v.InferOutput<typeof levelLink>;

/** Settings that only another release has are carried along. */
export const preferencesSchema = v.looseObject({
  sound: v.optional(v.boolean(), true),
  musicVolume: volume,
  effectsVolume: volume,
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  /** Null follows the system. */
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  textSize: v.optional(v.picklist(Object.keys(TEXT_SCALES) as TextSize[]), 'normal'),
  /** Tables' own settings, by name. */
  switches: v.optional(v.record(v.string(), v.boolean()), {}),
  lastTable: v.optional(v.string()),
  /** Present if the player was last in a level, and not at that table. */
  lastLevel: v.optional(levelLink),
  /** A built-in room that was picked in place of the first. */
  room: v.optional(v.string()),
  /** Made up at the first Download Site, so that this designer's sites keep their storage names. */
  designerId: v.optional(v.string()),
  /** The tables at which a game has been finished, and hints are no longer shown. */
  learned: v.optional(v.array(v.string()), []),
  /** The ids of the built-in scenarios that have been won. */
  scenariosWon: v.optional(v.array(v.string()), []),
});

export type Preferences = v.InferOutput<v.ObjectSchema<typeof preferencesSchema.entries, undefined>>;

export const PREFERENCES_KEY = 'preferences';

export function preferencesFormat(site: string): Format<Preferences> {
  // Version 1 was shared by every copy on the origin, and a downloaded site took no notice of its room.
  const fromV1 = (data: unknown): unknown =>
    site === USUAL_SITE ? data : { ...v.parse(v.looseObject({}), data), room: undefined };
  // Version 2 had only the Sound switch, which stays as it was.
  const fromV2 = (data: unknown): unknown => ({
    ...v.parse(v.looseObject({}), data),
    musicVolume: FULL_VOLUME,
    effectsVolume: FULL_VOLUME,
  });
  // Version 3 did not note which scenarios had been won.
  const fromV3 = (data: unknown): unknown => ({ scenariosWon: [], ...v.parse(v.looseObject({}), data) });
  return {
    name: 'preferences',
    version: 4,
    migrations: { 1: fromV1, 2: fromV2, 3: fromV3 },
    schema: preferencesSchema,
  };
}

export interface PreferenceStore {
  load(): Preferences;
  change(changes: Partial<Preferences>): void;
}

/** A change names only the switches, tables and scenarios that it adds, so that it cannot undo what another tab has set. */
export function withChanges(preferences: Preferences, changes: Partial<Preferences>): Preferences {
  const joined = (list: 'learned' | 'scenariosWon'): string[] => [
    ...new Set([...preferences[list], ...(changes[list] ?? [])]),
  ];
  return {
    ...preferences,
    ...changes,
    switches: { ...preferences.switches, ...changes.switches },
    learned: joined('learned'),
    scenariosWon: joined('scenariosWon'),
  };
}

export function openPreferences(localStore: LocalStore, onUnreadable: (problem: Unreadable) => void): PreferenceStore {
  const slot = openSlot(localStore, PREFERENCES_KEY, preferencesFormat(localStore.site), { onUnreadable });
  const load = (): Preferences => slot.load() ?? v.parse(preferencesSchema, {});
  // Read again first, so that what another tab changed is kept.
  return { load, change: (changes) => slot.save(withChanges(load(), changes)) };
}
