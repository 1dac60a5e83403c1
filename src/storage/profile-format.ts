import * as v from 'valibot';
import type { ProfileRules } from '../play/profile.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Format } from './format.ts';

export interface StoredProfile {
  readonly profile: unknown;
  /** The ids of the saved games that it has been credited for. They are kept apart, so that an import leaves them be. */
  readonly counted: readonly string[];
}

/** Version 1 was the profile alone, which listed the games itself. */
function wrapV1(profile: unknown): StoredProfile {
  return { profile, counted: v.parse(v.object({ credited: v.array(v.string()) }), profile).credited };
}

export function profileFormat(tableId: string, { schema }: ProfileRules<GameTypes>): Format<StoredProfile> {
  return {
    name: `${tableId} profile`,
    version: 2,
    migrations: { 1: wrapV1 },
    schema: v.object({ profile: schema, counted: v.array(v.string()) }),
  };
}
