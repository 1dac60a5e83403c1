import { checkSize } from '../../play/file-problem.ts';
import { settingsNameOf } from '../../rooms/names.ts';
import { readRoomSettings, SETTINGS_FIELDS, settingsText } from '../../rooms/settings.ts';
import { downloadText } from '../../ui/files.ts';
import { withLight } from './changes.ts';
import type { RoomEditor } from './editor.ts';

const MOST_ENVIRONMENT_BYTES = 50_000_000;

export const isEnvironmentFile = ({ name }: File): boolean => /\.(hdr|jpe?g|png|webp)$/i.test(name);

/** A file's name as an address, in which these would mean something else. */
const addressOf = (name: string): string => name.replace(/[%#?:]/g, encodeURIComponent);

export async function openEnvironment({ session }: RoomEditor, file: File): Promise<void> {
  checkSize(file.size, MOST_ENVIRONMENT_BYTES);
  const environment = new Uint8Array(await file.arrayBuffer());
  session.change((design) => withLight({ ...design, environment }, { environment: addressOf(file.name) }));
}

export async function saveSettings({ session, switcher, say }: RoomEditor): Promise<void> {
  await session.settled();
  const { name, arrangement } = switcher.room();
  if (!arrangement) return;
  const filled = await arrangement.filled();
  // An empty list is kept, since it takes away the model's further anchors.
  const moreTables = filled.moreTables ?? arrangement.design.settings.moreTables;
  const all: Record<string, unknown> = { ...filled, moreTables, model: addressOf(name) };
  const inOrder = Object.fromEntries(Object.keys(SETTINGS_FIELDS).map((field) => [field, all[field]]));
  // Reading it back leaves out whatever a file may not hold.
  const { settings } = readRoomSettings(JSON.stringify(inOrder));
  const [saved, map] = [settingsNameOf(name), settings.light?.environment];
  downloadText(saved, settingsText(settings));
  say(`Saved ${saved}. Keep it beside ${name}${map ? ` and ${map}` : ''}.`);
}
