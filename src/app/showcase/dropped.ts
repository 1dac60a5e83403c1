// Says what a designer's dropped or picked files are.

import { isVersionOf } from '../../editor/room/likeness.ts';
import { isJsonFile, isLevelFile, startOf } from '../../modes/designer-file.ts';
import { fileNameOf, heldSource, isRoomFile, isSameName, pickedSource, type RoomSource } from '../../rooms/files.ts';
import type { LoadedRoom } from '../../rooms/loaded-room.ts';
import { settingsNameOf } from '../../rooms/names.ts';
import { isSettingsText } from '../../rooms/settings.ts';
import type { Inherited } from '../edit/inherited.ts';

export interface Dropped {
  readonly level?: File;
  readonly scenario?: File;
  readonly room?: RoomSource;
  /** Says whose settings the room has, if it brought none. */
  readonly note?: string;
}

async function kindOf(file: File): Promise<'level' | 'settings' | 'scenario'> {
  if (/\.room\.json$/i.test(file.name) || isSettingsText(await startOf(file))) return 'settings';
  return (await isLevelFile(file)) ? 'level' : 'scenario';
}

/** Settings that come alone may name the model, an earlier export of it, or the environment map that is on show. */
function besideShown(settings: RoomSource, files: readonly File[], shown: LoadedRoom): RoomSource {
  const { settings: { light } = {}, environment } = shown.arrangement?.design ?? {};
  return {
    ...settings,
    beside(address) {
      if (files.some(({ name }) => isSameName(name, address))) return settings.beside(address);
      const name = fileNameOf(address);
      const isShownModel = isSameName(shown.name, address) || (isRoomFile({ name }) && isVersionOf(shown.name, name));
      if (shown.files.size && isShownModel) return heldSource(shown.name, shown.files);
      const isShownMap = environment && isSameName(light?.environment ?? '', address);
      return isShownMap ? heldSource(address, new Map([[address, environment]])) : settings.beside(address);
    },
  };
}

export async function sortDropped(files: readonly File[], shown: LoadedRoom): Promise<Dropped> {
  const texts = files.filter(isJsonFile);
  const kinds = await Promise.all(texts.map(kindOf));
  const ofKind = (kind: string): File[] => texts.filter((_, index) => kinds[index] === kind);
  const [[level], [scenario], allSettings] = [ofKind('level'), ofKind('scenario'), ofKind('settings')];
  const model = files.find(isRoomFile);
  const settings =
    allSettings.find(({ name }) => model && isSameName(name, settingsNameOf(model.name))) ?? allSettings[0];
  const settingsFile = settings && besideShown(pickedSource(settings, files), files, shown);
  if (!model) return { level, scenario, room: settingsFile };
  // Whatever goes wrong here goes wrong again when the model loads, and is explained then.
  const inherit = async (): Promise<Inherited | undefined> =>
    (await import('../edit/inherited.ts')).inheritedBy(model, shown);
  const { design, note } = (!settings && !level && (await inherit().catch(() => undefined))) || {};
  return { level, scenario, note, room: { ...pickedSource(model, files), settingsFile, design } };
}
