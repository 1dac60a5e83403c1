import type { Exhibit } from '../../stage/rooms/exhibit.ts';
import type { RoomSource } from '../../stage/rooms/files.ts';
import type { Gallery } from './gallery.ts';

/** A room that is shown for a while, for a scenario or a demo's visitor, and then gives way to the one before it. */
export interface RoomLoan {
  /** Takes what `room=` takes. False if it could not be shown. */
  borrow(wanted: string): Promise<boolean>;
  /** The room on show is already on loan, in place of `usual`. Given nothing, it is there to stay. */
  owe(usual: string | RoomSource | undefined): void;
  giveBack(): void;
}

function sourceOf({ name, files }: Exhibit): string | RoomSource {
  const [main] = files.keys();
  const read = async (path: string): Promise<Uint8Array> => files.get(path) ?? new Uint8Array();
  return main === undefined ? name : { name, read: () => read(main), readSideFile: read };
}

export function createRoomLoan(gallery: Gallery): RoomLoan {
  let loan: { readonly usual: string | RoomSource; readonly lent: string } | undefined;
  // A room that has been put on show since then stays.
  const owed = (): string | RoomSource | undefined => (loan?.lent === gallery.room().name ? loan.usual : undefined);

  function owe(usual: string | RoomSource | undefined): void {
    loan = usual ? { usual, lent: gallery.room().name } : undefined;
  }

  return {
    owe,
    async borrow(wanted: string): Promise<boolean> {
      if (gallery.room().name.toLowerCase() === wanted.replace(/.*[/\\]/, '').toLowerCase()) return true;
      const usual = owed() ?? sourceOf(gallery.room());
      const isShown = await gallery.showRoom(wanted);
      if (isShown) owe(usual);
      return isShown;
    },
    giveBack(): void {
      const usual = owed();
      loan = undefined;
      if (usual) void gallery.showRoom(usual);
    },
  };
}
