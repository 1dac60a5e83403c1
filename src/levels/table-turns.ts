/** Which of a room's tables each part of a level is at, counting from 0. The room goes round its own if it has fewer. */
export interface TableTurns {
  /**
   * Takes a step's room and its stops', the step first, each with the number that the file gives it. Those that have
   * none share the table of the first in their room, which is the one after that room's last.
   */
  take(places: readonly { readonly room?: string; readonly atTable?: number }[]): number[];
  /** Where play was last in that room. */
  last(room: string | undefined): number;
}

export function createTableTurns(): TableTurns {
  const lastIn = new Map<string | undefined, number>();
  return {
    last: (room) => lastIn.get(room) ?? 0,
    take(places): number[] {
      const taken = new Map<string | undefined, number>();
      const indices = places.map(({ room, atTable }) => {
        const index = atTable ? atTable - 1 : (taken.get(room) ?? (lastIn.get(room) ?? -1) + 1);
        if (!taken.has(room)) taken.set(room, index);
        return index;
      });
      for (const [room, index] of taken) lastIn.set(room, index);
      return indices;
    },
  };
}
