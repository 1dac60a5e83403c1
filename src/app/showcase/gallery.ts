import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Exhibit } from '../../stage/rooms/exhibit.ts';
import { addressSource, type RoomSource } from '../../stage/rooms/files.ts';
import { loadShippedRoom, SHIPPED_ROOMS } from '../../stage/rooms/shipped.ts';
import type { Director, Stage } from '../../stage/stage.ts';
import { messageOf } from '../notices.ts';
import type { Venue } from './door.ts';

export interface Gallery {
  /** Its `name` and `files` are all that is needed to show it again. */
  room(): Exhibit;
  /** Takes what `room=` takes, or files. False if the room stayed as it was, which the player is then told. */
  showRoom(wanted: string | RoomSource): Promise<boolean>;
  /** Takes the camera from the seat, or gives it back. */
  direct(director: Director | undefined): void;
}

async function loadRoom(wanted: string | RoomSource, stage: Stage): Promise<Exhibit> {
  if (typeof wanted !== 'string')
    return (await import('../../stage/rooms/designer.ts')).loadDesignerRoom(wanted, stage);
  const shipped = SHIPPED_ROOMS.find(({ id }) => id === wanted.toLowerCase());
  if (shipped) return loadShippedRoom(shipped, stage);
  if (/[./]/.test(wanted)) return loadRoom(addressSource(wanted, location.href), stage);
  throw new Error(`It can be ${SHIPPED_ROOMS.map(({ id }) => id).join(', ')}, or the address of a .glb or .gltf.`);
}

export async function openGallery(
  { stage, render }: Venue,
  first: string | undefined,
  complain: (text: string) => void,
): Promise<Gallery> {
  const gameTitle = document.title;
  const refuse = (error: unknown): undefined => void complain(`That room could not be used. ${messageOf(error)}`);
  let room =
    (first && (await loadRoom(first, stage).catch(refuse))) || (await loadShippedRoom(SHIPPED_ROOMS[0], stage));
  let awaited: Promise<Exhibit> | undefined;
  let wings: Promise<AssetContainer | undefined> | undefined;
  let isDirected = false;

  /** The wings are drawn only while the camera is out of the seat, so that they cost play nothing. */
  function arrangeWings(): void {
    // Without them the room has gaps, and that is all.
    if (isDirected) wings ??= room.loadWings?.().catch(() => undefined);
    wings?.then((container) => {
      if (isDirected) container?.addAllToScene();
      else container?.removeAllFromScene();
      stage.requestFrame();
    });
  }

  function hang(next: Exhibit): void {
    wings?.then((container) => container?.dispose());
    [room, wings] = [next, undefined];
    stage.setRoom(room.room);
    document.title = room.files.size ? [room.title, room.byline].filter(Boolean).join(' · ') : gameTitle;
    arrangeWings();
  }

  hang(room);
  return {
    room: () => room,
    async showRoom(wanted: string | RoomSource): Promise<boolean> {
      const loading = loadRoom(wanted, stage);
      awaited = loading;
      const next = await loading.catch(refuse);
      // The last room asked for wins, whichever arrives first.
      if (awaited !== loading) {
        next?.room.container.dispose();
        return false;
      }
      if (next) hang(next);
      render();
      return !!next;
    },
    direct(director: Director | undefined): void {
      isDirected = !!director;
      stage.setDirector(director);
      arrangeWings();
    },
  };
}
