// Follows the room on show: says which history it belongs to, keeps its draft, and brings that back.
import { isSameDesign } from '../../editor/room/changes.ts';
import type { RoomEditor } from '../../editor/room/editor.ts';
import { isVersionOf, marksOf } from '../../editor/room/likeness.ts';
import { heldSource, isSameName } from '../../rooms/files.ts';
import type { Arrangement, LoadedRoom } from '../../rooms/loaded-room.ts';
import { isPlain, settingsText } from '../../rooms/settings.ts';
import { readQuery } from '../../site/query.ts';
import { dropFromAddress } from '../address.ts';
import type { EditorHost } from './host.ts';
import { type KeptRoom, openKeptRooms } from './kept-rooms.ts';

export interface RoomKeeper {
  /** Takes up the room on show, if it is a new one. True if that is another level than the last. */
  follow(): boolean;
  /** Brings back the model that was last dropped: at once after a reload, and otherwise as an offer. */
  restore(isReload: boolean): Promise<void>;
}

export function createRoomKeeper({ switcher, rooms, news, drafts }: EditorHost, editor: RoomEditor): RoomKeeper {
  const { session } = editor;
  const kept = openKeptRooms(drafts);
  /** By address, the settings as they were first seen. The picker gives a room back with its changes. */
  const bases = new Map<string, string>();
  let edited: Omit<KeptRoom, 'settings'> | undefined;
  let keptBytes: WeakRef<Uint8Array> | undefined;

  const keep = (): void => edited && kept.keep(edited, session.history.present());
  session.history.subscribe(keep);

  /** A draft must not hide a settings file that has changed since. */
  async function resumeDraft({ address, base }: Partial<KeptRoom>, { design }: Arrangement): Promise<void> {
    const draft = (await kept.list()).find((each) => each.address === address);
    const drafted = draft && (await kept.designOf(draft, design));
    const isUntouched = edited?.address === address && isSameDesign(session.history.present(), design);
    if (!drafted || !isUntouched || isSameDesign(drafted, design) || draft.settings === draft.base) return;
    const accept = (): void => session.change(() => drafted);
    if (draft.base !== base) {
      const text = 'This room’s settings file has changed since you last edited it here. The file is on show.';
      return editor.setState({ offer: { text, label: 'Use My Draft', accept, decline: keep } });
    }
    const { problem } = switcher.room();
    accept();
    if (problem) news.complain(problem);
    else news.say('Your changes from last time are back. Undo shows the room without them.');
  }

  function keepDropped({ name, files }: LoadedRoom): void {
    const bytes = files.get(name);
    if (bytes !== keptBytes?.deref()) kept.keepModel(files);
    keptBytes = bytes && new WeakRef(bytes);
    keep();
    // A reload must bring back this model, and not the room that it replaced.
    dropFromAddress('room');
  }

  return {
    follow(): boolean {
      const room = switcher.room();
      const { name, arrangement } = room;
      if (!arrangement || session.arrangement()) return false;
      const { design } = arrangement;
      const [before, theirs] = [edited, session.history.present()];
      const isInherited = !isPlain(design.settings) && isSameDesign(design, theirs);
      const isSame = !!before && (isInherited || isSameName(before.name, name) || isVersionOf(before.name, name));
      const address = /^https?:/.test(rooms.shownId()) ? rooms.shownId() : undefined;
      const isFirstSight = !!address && !bases.has(address);
      if (isFirstSight) bases.set(address, settingsText(design.settings));
      // Taking it up is no change of the designer's, and must not be kept over their draft.
      edited = undefined;
      session.adopt(isSame);
      if (room.problem) news.complain(room.problem);
      edited = {
        name,
        address,
        base: address && bases.get(address),
        marks: [...marksOf(room.files.get(name) ?? new Uint8Array())],
      };
      const isLeftBehind = before && !isSame && !isPlain(theirs.settings) && isPlain(design.settings);
      const offer = isLeftBehind && {
        text: `${name} seems to be another model, so it starts afresh. Your settings for ${before.name} are kept.`,
        label: 'Use Them Here',
        accept: () => session.change(() => theirs),
      };
      editor.setState({ offer: offer || undefined, isAdding: false });
      if (!address) keepDropped(room);
      else if (isFirstSight) void editor.attempt(() => resumeDraft({ ...edited }, arrangement));
      return !isSame;
    },
    async restore(isReload): Promise<void> {
      const query = readQuery(location.search);
      const isBuiltIn = !switcher.room().arrangement;
      const all = await kept.list();
      // A downloaded site has a room of its own, which stays unless a dropped one was edited since.
      const resumes = isReload && !query.get('room') && !query.get('level') && (isBuiltIn || !all[0]?.address);
      const files = resumes || isBuiltIn ? await kept.model() : undefined;
      const [name] = files?.keys() ?? [];
      const draft = all.find((each) => !each.address && each.name === name);
      if (!files || !name || !draft) return;
      keptBytes = new WeakRef(files.get(name) as Uint8Array);
      const accept = async (): Promise<unknown> =>
        rooms.pickFiles({ ...heldSource(name, files), design: await kept.designOf(draft) });
      if (resumes) await accept();
      else editor.setState({ offer: { text: `You were working on ${name}.`, label: 'Continue', accept } });
    },
  };
}
