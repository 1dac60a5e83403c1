// What is stored of a level: the player's place in it, and their record. docs/saves.md describes both.
import * as v from 'valibot';
import { LEVEL_SCHEMAS } from '../../levels/schemas.ts';
import type { LevelGame, LevelState } from '../../levels/types.ts';
import type { Game } from '../../play/game.ts';
import { type Result, SIDES } from '../../play/rules.ts';
import type { Format } from '../../storage/format.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { find } from '../../storage/places.ts';
import { gameSchema, type SaveLabel, saveLabel } from '../../storage/saves.ts';

export interface LevelSave extends Game<LevelGame>, SaveLabel {
  readonly title: string;
  /** The match in progress, as its own table would save it, so that the table's migrations reach it. */
  readonly atTable?: unknown;
  readonly result?: Result;
}

export const LEVEL_SAVE: Format<LevelSave> = {
  name: 'level save',
  version: 1,
  schema: v.intersect([
    gameSchema<LevelGame>({ schemas: LEVEL_SCHEMAS }),
    v.object({
      ...saveLabel.entries,
      title: v.string(),
      atTable: v.optional(v.unknown()),
      result: v.optional(v.picklist([...SIDES, 'draw'])),
    }),
  ]),
};

const recordSchema = v.object({
  title: v.string(),
  best: v.optional(v.number()),
  /** The titles of those that have been seen. */
  endings: v.array(v.string()),
  /** How often it has been played to its end, and won. */
  plays: v.number(),
  wins: v.number(),
  /** The ids of those plays, so that none is counted twice. */
  counted: v.array(v.string()),
});

export type LevelRecord = v.InferOutput<typeof recordSchema>;

export const LEVEL_RECORD: Format<LevelRecord> = { name: 'level record', version: 1, schema: recordSchema };
export const BLANK_RECORD: LevelRecord = { title: '', endings: [], plays: 0, wins: 0, counted: [] };

export const SAVE_PREFIX = 'level:';
export const RECORD_PREFIX = 'level-record:';

export const levelSaveKey = (level: string, seed?: string): string => SAVE_PREFIX + JSON.stringify({ level, seed });
export const isLinkKey = (key: string): boolean => key.includes('","seed":');

export interface LevelProgress extends Pick<LevelRecord, 'best' | 'endings' | 'plays' | 'wins'> {
  /** Present if the level has been begun, and not finished. */
  readonly underWay?: Pick<LevelState, 'step' | 'lives' | 'purse'>;
}

/** How the player stands in a level, such as `night`. It does not need the level's file. */
export function levelProgress(localStore: LocalStore, level: string): LevelProgress {
  const read = <T>(key: string, format: Format<T>): T | null => find(localStore, localStore.site, key, format).data;
  const { best, endings, plays, wins } = read(RECORD_PREFIX + level, LEVEL_RECORD) ?? BLANK_RECORD;
  const save = read(levelSaveKey(level), LEVEL_SAVE);
  return { best, endings, plays, wins, underWay: save?.moves.length && !save.isOver ? save.state : undefined };
}
