import { toJsonSchema } from '@valibot/to-json-schema';
import { fields } from '../src/play/scenario-fields.ts';
import { SETTINGS_FIELDS } from '../src/rooms/settings.ts';

/** The published JSON Schema of room settings, made from their validator. */
export function roomJsonSchema(): string {
  return `${JSON.stringify({ title: 'Chamber Deck room settings', ...toJsonSchema(fields(SETTINGS_FIELDS)) }, null, 2)}\n`;
}
