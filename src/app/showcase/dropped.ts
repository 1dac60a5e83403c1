// Says what a designer's dropped or picked files are.
import { isJsonFile, isLevelFile, startOf } from '../../modes/designer-file.ts';
import { heldSource, isRoomFile, isSameName, pickedSource, type RoomSource } from '../../rooms/files.ts';
import type { LoadedRoom } from '../../rooms/loaded-room.ts';
import { settingsNameOf } from '../../rooms/names.ts';
import { isSettingsText } from '../../rooms/settings.ts';

export interface Dropped {
  readonly level?: File;
  readonly scenario?: File;
  readonly room?: RoomSource;
}

async function kindOf(file: File): Promise<'level' | 'settings' | 'scenario'> {
  if (/\.room\.json$/i.test(file.name) || isSettingsText(await startOf(file))) return 'settings';
  return (await isLevelFile(file)) ? 'level' : 'scenario';
}

/** Settings that come alone may name the model or the environment map that is on show. */
function besideShown(settings: RoomSource, files: readonly File[], shown: LoadedRoom): RoomSource {
  const { settings: { light } = {}, environment } = shown.arrangement?.design ?? {};
  return {
    ...settings,
    beside(address) {
      if (files.some(({ name }) => isSameName(name, address))) return settings.beside(address);
      if (shown.files.size && isSameName(shown.name, address)) return heldSource(shown.name, shown.files);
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
  // A new export keeps the settings of the one before.
  const design = !settings && isSameName(model.name, shown.name) ? shown.arrangement?.design : undefined;
  return { level, scenario, room: { ...pickedSource(model, files), settingsFile, design } };
}
