import type { AssetContainer } from '@babylonjs/core/pure.js';
import { FileProblem } from '../play/file-problem.ts';
import { isVisitor } from '../site/defaults.ts';
import type { CameraController, Stage } from '../stage/stage.ts';
import { BUILT_IN_ROOMS, loadBuiltInRoom } from './built-in.ts';
import type { Design } from './design.ts';
import type { RoomSource } from './files.ts';
import type { LoadedRoom } from './loaded-room.ts';
import { ROOM_NAMES } from './names.ts';

/** Loads rooms, and swaps them on the stage. */
export interface RoomSwitcher {
  /** There is one once `showRoom` has succeeded. */
  room(): LoadedRoom;
  /**
   * Takes a built-in room's id, or a source. False if another was asked for meanwhile. It throws why it could not.
   * Once the room has loaded, the swap waits for `beforeSwap`.
   */
  showRoom(
    wanted: string | RoomSource,
    onShown: (room: LoadedRoom) => void,
    beforeSwap?: () => Promise<void>,
  ): Promise<boolean>;
  /**
   * Changes the design of the designer's room that is on show, or the table in use, without loading it again. Changes take
   * turns, and each is of the room as the one before left it.
   */
  rearrange(change: { readonly design?: Design; readonly tableIndex?: number }): Promise<void>;
  /** Calls back after each change of room, or of its arrangement. Returns its unbind. */
  onChange(listener: (room: LoadedRoom) => void): () => void;
  /** Takes the camera from the seat, or gives it back. */
  controlCamera(controller: CameraController | undefined): void;
  /** Takes it for a moment from whoever has it. Resolves, once the room is whole, with what gives it back. */
  borrowCamera(controller: CameraController): Promise<() => void>;
  isCameraBorrowed(): boolean;
}

async function loadRoom(wanted: string | RoomSource, stage: Stage): Promise<LoadedRoom> {
  if (typeof wanted !== 'string') return (await import('./designer.ts')).loadDesignerRoom(wanted, stage);
  const builtIn = BUILT_IN_ROOMS.find(({ id }) => id === wanted.toLowerCase());
  if (builtIn) return loadBuiltInRoom(builtIn, stage);
  throw new FileProblem(ROOM_NAMES);
}

export function createRoomSwitcher(stage: Stage, redraw: () => void): RoomSwitcher {
  const gameTitle = document.title;
  let room: LoadedRoom;
  let awaited: Promise<LoadedRoom> | undefined;
  let wings: Promise<AssetContainer | undefined> | undefined;
  let isOutOfSeat = false;
  let [holder, borrower]: (CameraController | undefined)[] = [];
  let rearranging: Promise<unknown> = Promise.resolve();
  const listeners = new Set<(room: LoadedRoom) => void>();

  /** The wings are drawn only while the camera is out of the seat, so that they cost play nothing. */
  function arrangeWings(): void {
    // Without them the room has gaps, and that is all.
    if (isOutOfSeat) wings ??= room.loadWings?.().catch(() => undefined);
    wings?.then((container) => {
      if (isOutOfSeat) container?.addAllToScene();
      else container?.removeAllFromScene();
      stage.requestFrame();
    });
  }

  function passCamera(): void {
    isOutOfSeat = !!(borrower ?? holder);
    stage.setCameraController(borrower ?? holder);
    arrangeWings();
  }

  function replaceRoom(next: LoadedRoom): void {
    wings?.then((container) => container?.dispose());
    [room, wings] = [next, undefined];
    stage.setRoom(room.room);
    document.title =
      room.files.size && !isVisitor() ? [room.title, room.byline].filter(Boolean).join(' · ') : gameTitle;
    arrangeWings();
  }

  function announce(): void {
    for (const listener of listeners) listener(room);
    redraw();
  }

  return {
    room: () => room,
    async showRoom(wanted, onShown, beforeSwap): Promise<boolean> {
      const loading = loadRoom(wanted, stage);
      awaited = loading;
      await Promise.allSettled([loading.then(() => (awaited === loading ? beforeSwap?.() : undefined))]);
      // The last room asked for wins, whichever arrives first.
      if (awaited !== loading) {
        loading.then((late) => late.room.container.dispose()).catch(() => {});
        return false;
      }
      replaceRoom(await loading);
      onShown(room);
      announce();
      return true;
    },
    rearrange({ design, tableIndex }): Promise<void> {
      const { container } = room.room;
      const isStillOnShow = (): boolean => room.room.container === container;
      const turn = rearranging.then(async () => {
        const { arrangement } = room;
        if (!arrangement || !isStillOnShow()) return;
        const next = await arrangement.arrange(design ?? arrangement.design, tableIndex ?? arrangement.tableIndex);
        if (!isStillOnShow()) return;
        replaceRoom(next);
        announce();
      });
      rearranging = turn.catch(() => {});
      return turn;
    },
    onChange(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    controlCamera(controller: CameraController | undefined): void {
      holder = controller;
      passCamera();
    },
    async borrowCamera(controller): Promise<() => void> {
      borrower = controller;
      passCamera();
      await wings;
      return () => {
        borrower = undefined;
        passCamera();
      };
    },
    isCameraBorrowed: () => !!borrower,
  };
}
