// The rooms that a form can name, and the dropped files that hold them.
import type { Option } from '../../editor/forms/field.ts';
import { BUILT_IN_ROOMS } from '../../rooms/built-in.ts';
import { isRoomFile, isSameName, stemOf } from '../../rooms/files.ts';
import { isSettingsName, settingsNameOf } from '../../rooms/names.ts';
import { latestFiles } from '../level/dropped.ts';
import type { EditorHost } from './host.ts';

export interface FormRooms {
  options(): Option[];
  /** The designer's own room, if it is on show. */
  shown(): string | undefined;
  keep(files: readonly File[]): void;
  /** What a draft is played with. */
  files(): File[];
}

export function createFormRooms({ rooms, switcher }: Pick<EditorHost, 'rooms' | 'switcher'>): FormRooms {
  let kept: File[] = [];
  const ownNamed = (file: string): string | undefined =>
    rooms.ownRooms().findLast(({ name }) => isSameName(stemOf(name), stemOf(file)))?.name;
  const withSettings = (model: string): string =>
    kept.find(({ name }) => isSameName(name, settingsNameOf(model)))?.name ?? model;

  return {
    options() {
      const unshown = kept
        .filter((file) => isRoomFile(file) && !ownNamed(file.name))
        .map(({ name }) => withSettings(name));
      const own = new Set([...rooms.ownRooms().map(({ name }) => name), ...unshown]);
      return [
        ...[...own].map((name) => ({ value: name, name })),
        ...BUILT_IN_ROOMS.map(({ id, label }) => ({ value: id, name: label })),
      ];
    },
    shown: () => (switcher.room().files.size > 0 ? ownNamed(switcher.room().name) : undefined),
    keep(files): void {
      kept = latestFiles(files, kept);
    },
    files() {
      // A room that has been on show has edits that its files lack. One without any is forgotten when another is shown.
      const isAlone = kept.filter(isRoomFile).length <= 1;
      return kept.filter((file) => {
        const known = isRoomFile(file) || isSettingsName(file.name) ? ownNamed(file.name) : undefined;
        return !known || !(isAlone || isSettingsName(known));
      });
    },
  };
}
