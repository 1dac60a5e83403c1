import * as v from 'valibot';
import { FileProblem } from '../play/file-problem.ts';
import { checked, parseJson, refuseNewer, refuseWrongEncoding } from '../play/json-file.ts';
import type { GameTypes } from '../play/rules.ts';
import { stagedTable } from '../play/scenario.ts';
import { described, fields, oneOf, optional, words } from '../play/scenario-fields.ts';
import type { ScenarioPart, Table } from '../play/table.ts';

/** Version 2 differs only at PokerRogue. */
export const SCENARIO_VERSION = 2;
export const MOST_SCENARIO_BYTES = 1_000_000;

export interface ScenarioFile extends Pick<Scenario, 'title' | 'description' | 'room' | 'seed'> {
  readonly version: number;
  readonly table: string;
  readonly start?: unknown;
}

/**
 * The fields of `start` depend on the table, whose own part checks them. The return type is inferred, because a level
 * builds on these.
 */
export function scenarioFields(tableIds: readonly string[]) {
  return {
    $schema: optional(words(2000), 'Where a text editor finds scenario.schema.json. The game ignores it.', {
      label: 'Schema',
      isRare: true,
    }),
    version: described(
      oneOf([1, SCENARIO_VERSION], `${SCENARIO_VERSION}`),
      'Of the format. Version 1 differs only for a PokerRogue map.',
      { isRare: true, initial: SCENARIO_VERSION },
    ),
    title: described(words(60), 'Shown over the table, and in a level on the door.', { initial: 'A New Match' }),
    description: optional(words(400), 'What the player is told before the first move.'),
    table: described(oneOf(tableIds), 'Which game is played.', { holds: 'table' }),
    room: optional(words(2000), 'A built-in room, or the address of your own from this file.', { holds: 'room' }),
    seed: optional(words(200), 'Any text. With it, the same moves meet the same luck on every try.', { isRare: true }),
    start: optional(v.unknown(), 'Whatever is left out is as in an ordinary game.', {
      label: 'Position',
      holds: 'start',
    }),
  };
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

/** A table, with its share of the format. */
export interface StageableTable {
  readonly table: Table<GameTypes>;
  readonly part: ScenarioPart<GameTypes>;
}

export async function loadStageable(id: string, loaders: TableLoaders): Promise<StageableTable> {
  const table = await (loaders[id] as TableLoaders[string])();
  return { table, part: await table.scenario() };
}

/** Text as it was meant, without the line breaks, tabs and stray spaces that pasting brings. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** Only a level has these fields. The text is not parsed, so that a level with a slip in it is still refused as a level. */
export const isLevelText = (text: string): boolean => /(?:^|[^\\])"(?:steps|stops|lives|debt|endings)"\s*:/i.test(text);

/** The JSON of a file that a designer wrote, unless it is of the other kind or from a release after `newest`. */
export function parseDesignerFile(text: string, kind: 'scenario' | 'level', newest: number): unknown {
  // Typed in another encoding, it would parse, and show its accents wrongly.
  refuseWrongEncoding(text);
  const json = parseJson(text);
  const { steps, table } = Object(json);
  if (kind === 'scenario' && steps && !table) throw new FileProblem('It is a level, which opens with level=.');
  if (kind === 'level' && table && !steps) throw new FileProblem('It is a scenario, which has a table and no steps.');
  refuseNewer(json, newest);
  return json;
}

/** Throws a message for the designer. `source` is the file's text. */
export function stageScenario(file: ScenarioFile, { table, part }: StageableTable, source: string): Scenario {
  const { version, title, description, room, seed, start = {} } = file;
  // A list passes for an object, and its own `map` would pass for the field.
  const checkedStart = checked(part.schema, Array.isArray(start) ? { ...start } : start, 'start');
  return {
    title: oneLine(title),
    description: description?.trim(),
    room: room?.trim(),
    seed,
    resultIn: part.resultIn,
    table: { ...stagedTable(table, part.stage(checkedStart, table, version)), source },
  };
}

/** Throws a message for the designer. The schemas are of fixed depth, so no nesting is followed past theirs. */
export async function readScenario(text: string, loaders: TableLoaders): Promise<Scenario> {
  const file = checked(
    fields(scenarioFields(Object.keys(loaders))),
    parseDesignerFile(text, 'scenario', SCENARIO_VERSION),
  );
  return stageScenario(file, await loadStageable(file.table, loaders), text);
}
