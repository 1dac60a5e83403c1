// The published JSON Schemas, made from the validators.
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { levelSchema } from '../src/levels/format.ts';
import { fields } from '../src/play/scenario-fields.ts';
import { scenarioFields } from '../src/scenarios/read.ts';
import { TABLES } from '../src/tables/headless.ts';

const TABLE_IDS = TABLES.map(({ id }) => id);

/** Without the hints, which are for the page's own forms. */
const published = (schema: GenericSchema<unknown, unknown>): JsonSchema =>
  toJsonSchema(schema, { ignoreActions: ['metadata'] });
const written = (schema: object): string => `${JSON.stringify(schema, null, 2)}\n`;
const isAt = (id: string): object => ({ properties: { table: { const: id } }, required: ['table'] });
const where = (condition: object, then: object): object => ({ if: condition, then });

/** What `start` holds at each table. It follows from `table`, so that editors offer the right fields. */
async function starts(): Promise<Record<string, JsonSchema>> {
  const entries = TABLES.map(async ({ id, scenario }) => {
    const { $schema: _draft, ...start } = published((await scenario()).schema);
    return [id, start];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export async function scenarioJsonSchema(): Promise<string> {
  const allOf = Object.entries(await starts()).map(([id, start]) => where(isAt(id), { properties: { start } }));
  return written({ title: 'Chamber Deck scenario', ...published(fields(scenarioFields(TABLE_IDS))), allOf });
}

export async function levelJsonSchema(): Promise<string> {
  const atTables = TABLE_IDS.map((id) => {
    const withStart = { properties: { start: { $ref: `#/definitions/${id}` } } };
    return where({ properties: { scenario: isAt(id) } }, { properties: { scenario: withStart, double: withStart } });
  });
  const inStops = { properties: { steps: { items: { properties: { stops: { items: { allOf: atTables } } } } } } };
  const file = published(levelSchema(TABLE_IDS));
  return written({ title: 'Chamber Deck level', ...file, allOf: [inStops], definitions: await starts() });
}
