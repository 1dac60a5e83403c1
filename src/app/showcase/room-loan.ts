import type { Exhibit } from '../../stage/rooms/exhibit.ts';
import type { RoomSource } from '../../stage/rooms/files.ts';
import type { Gallery } from './gallery.ts';

/** A room that is shown for a while, for a scenario, and then gives way to the one before it. */
export interface RoomLoan {
  /** Takes what `room=` takes. */
  borrow(wanted: string): Promise<void>;
  /** The room on show is already on loan, in place of `usual`. Given nothing, it is there to stay. */
  owe(usual: string | RoomSource | undefined): void;
  giveBack(): void;
  /** Returns what brings back the room now on show, and any loan of it. */
  mark(): () => void;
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
    async borrow(wanted: string): Promise<void> {
      if (gallery.room().name.toLowerCase() === wanted.replace(/.*[/\\]/, '').toLowerCase()) return;
      const usual = owed() ?? sourceOf(gallery.room());
      if (await gallery.showRoom(wanted)) owe(usual);
    },
    giveBack(): void {
      const usual = owed();
      loan = undefined;
      if (usual) void gallery.showRoom(usual);
    },
    mark(): () => void {
      const [marked, { name }, source] = [loan, gallery.room(), sourceOf(gallery.room())];
      return () => {
        loan = marked;
        if (gallery.room().name !== name) void gallery.showRoom(source);
      };
    },
  };
}
