import { isVersionOf, likenessOf, type Marks, marksOf } from '../../editor/room/likeness.ts';
import type { Design } from '../../rooms/design.ts';
import { isSameName } from '../../rooms/files.ts';
import type { LoadedRoom } from '../../rooms/loaded-room.ts';
import { isPlain } from '../../rooms/settings.ts';
import { siteName } from '../../site/site-storage.ts';
import { openDrafts } from '../../storage/drafts.ts';
import { type KeptRooms, openKeptRooms } from './kept-rooms.ts';

/** Shares of a model's objects. From the first, it is the same level under another name; below the second, it is not. */
const LIKENESS = { same: 0.7, other: 0.15 };

export interface Inherited {
  readonly design: Design;
  /** Tells the designer whose settings it has. */
  readonly note: string;
}

interface Earlier {
  readonly name: string;
  readonly marks: Marks;
  design(): Promise<Design> | Design;
}

/** The design for a model that was dropped without one: that of the export before it, on show or kept. */
export async function inheritedBy(
  file: File,
  shown: LoadedRoom,
  kept: KeptRooms = openKeptRooms(openDrafts(siteName())),
): Promise<Inherited | undefined> {
  const { name, files, arrangement } = shown;
  const bytes = files.get(name);
  const earlier: Earlier[] = (await kept.list()).map((room) => ({ ...room, design: () => kept.designOf(room) }));
  if (bytes && arrangement && !isPlain(arrangement.design.settings))
    earlier.unshift({ name, marks: marksOf(bytes), design: () => arrangement.design });
  if (earlier.length === 0) return undefined;
  const marks = marksOf(new Uint8Array(await file.arrayBuffer()));
  const likeness = (other: Earlier): number => likenessOf(marks, other.marks);
  const from =
    earlier.find((each) => isSameName(each.name, file.name)) ??
    earlier.find((each) => isVersionOf(each.name, file.name) || likeness(each) >= LIKENESS.same);
  const design = await from?.design();
  if (!from || !design || isPlain(design.settings)) return undefined;
  const doubt = likeness(from) < LIKENESS.other ? ', though it looks like another model' : '';
  return {
    design,
    note: `It has your settings for ${from.name}${doubt}. Start Afresh, in the editor, takes them off.`,
  };
}
