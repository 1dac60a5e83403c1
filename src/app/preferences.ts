import * as v from 'valibot';
import { SPEEDS } from '../play/clock.ts';
import type { Format, Unreadable } from '../storage/format.ts';
import type { Shelf } from '../storage/shelf.ts';
import { openSlot } from '../storage/slot.ts';
import { TEXT_SCALES, type TextSize } from '../ui/shape.ts';

export const preferencesSchema = v.object({
  sound: v.optional(v.boolean(), true),
  speed: v.optional(v.picklist(SPEEDS), 'normal'),
  /** Null follows the system. */
  reducedMotion: v.optional(v.nullable(v.boolean()), null),
  textSize: v.optional(v.picklist(Object.keys(TEXT_SCALES) as TextSize[]), 'normal'),
  /** Tables' own settings, by name. */
  switches: v.optional(v.record(v.string(), v.boolean()), {}),
  lastTable: v.optional(v.string()),
  /** A shipped room that was picked in place of the first. */
  room: v.optional(v.string()),
  /** Made up at the first Download Site, so that this designer's sites keep their storage names. */
  designerId: v.optional(v.string()),
  /** The tables at which a game has been finished, and hints are no longer shown. */
  learned: v.optional(v.array(v.string()), []),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;

const FORMAT: Format<Preferences> = { name: 'preferences', version: 1, schema: preferencesSchema };

export interface PreferenceStore {
  load(): Preferences;
  change(changes: Partial<Preferences>): void;
}

/** A change names only the switches and tables that it adds, so that it cannot undo what another tab has set. */
export function withChanges(preferences: Preferences, changes: Partial<Preferences>): Preferences {
  return {
    ...preferences,
    ...changes,
    switches: { ...preferences.switches, ...changes.switches },
    learned: [...new Set([...preferences.learned, ...(changes.learned ?? [])])],
  };
}

export function openPreferences(shelf: Shelf, onUnreadable: (problem: Unreadable) => void): PreferenceStore {
  const slot = openSlot(shelf, 'preferences', FORMAT, { onUnreadable });
  const load = (): Preferences => slot.load() ?? v.parse(preferencesSchema, {});
  // Read again first, so that what another tab changed is kept.
  return { load, change: (changes) => slot.save(withChanges(load(), changes)) };
}
