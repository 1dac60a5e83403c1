import { toJsonSchema } from '@valibot/to-json-schema';
import { fileSchema } from '../src/scenarios/read.ts';
import { TABLES } from '../src/tables/headless.ts';

/** The published JSON Schema, made from the validator. `start` follows from `table`, so editors offer the right fields. */
export async function scenarioSchema(): Promise<string> {
  const starts = TABLES.map(async ({ id, scenario }) => {
    const { $schema: _draft, ...start } = toJsonSchema((await scenario()).schema);
    // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword.
    return { if: { properties: { table: { const: id } }, required: ['table'] }, then: { properties: { start } } };
  });
  const file = toJsonSchema(fileSchema(TABLES.map(({ id }) => id)));
  return `${JSON.stringify({ title: 'Chamber Deck scenario', ...file, allOf: await Promise.all(starts) }, null, 2)}\n`;
}
