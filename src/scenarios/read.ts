import * as v from 'valibot';
import { checked, parseJson, refuseNewer, refuseWrongEncoding } from '../play/json-file.ts';
import type { GameTypes } from '../play/rules.ts';
import { stagedTable } from '../play/scenario.ts';
import { fields, oneOf, optional, words } from '../play/scenario-fields.ts';
import type { ScenarioPart, Table } from '../play/table.ts';

/** Version 2 differs only at PokerRogue. */
const VERSION = 2;
export const MOST_SCENARIO_BYTES = 1_000_000;

interface ScenarioFile extends Pick<Scenario, 'title' | 'description' | 'room' | 'seed'> {
  readonly version: number;
  readonly table: string;
  readonly start?: unknown;
}

/** The fields of `start` depend on the table, whose own part checks them. */
export function fileSchema(tableIds: readonly string[]): v.GenericSchema<unknown, ScenarioFile> {
  return fields({
    $schema: optional(words(2000), 'Where an editor finds scenario.schema.json.'),
    version: oneOf([1, VERSION], `${VERSION}`),
    title: words(60),
    description: optional(words(400), 'What the player is told before the first move.'),
    table: oneOf(tableIds),
    room: optional(words(2000), 'A built-in room, or the address of a .glb from this file.'),
    seed: optional(words(200), 'Makes all that is left to chance fall the same way on every try.'),
    start: v.optional(v.unknown()),
  });
}

export interface Scenario extends Pick<ScenarioPart<GameTypes>, 'resultIn'> {
  readonly title: string;
  readonly description?: string;
  readonly room?: string;
  readonly seed?: string;
  /** Every game at this table starts from the scenario's position and follows its script. */
  readonly table: Table<GameTypes>;
}

/** What loads each table, by its id. */
export type TableLoaders = Readonly<Record<string, () => Promise<Table<GameTypes>>>>;

/** Text as it was meant, without the line breaks, tabs and stray spaces that pasting brings. */
const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** Throws a message for the designer. The schemas are of fixed depth, so no nesting is followed past theirs. */
export async function readScenario(text: string, loaders: TableLoaders): Promise<Scenario> {
  // Typed in another encoding, it would parse, and show its accents wrongly.
  refuseWrongEncoding(text);
  const json = parseJson(text);
  refuseNewer(json, VERSION);
  const {
    version,
    title,
    description,
    room,
    seed,
    table: id,
    start = {},
  } = checked(fileSchema(Object.keys(loaders)), json);
  const table = await (loaders[id] as TableLoaders[string])();
  const { schema, stage, resultIn } = await table.scenario();
  // A list passes for an object, and its own `map` would pass for the field.
  const staging = stage(checked(schema, Array.isArray(start) ? { ...start } : start, 'start'), table, version);
  return {
    title: oneLine(title),
    description: description?.trim(),
    room: room?.trim(),
    seed,
    resultIn,
    table: { ...stagedTable(table, staging), source: text },
  };
}
