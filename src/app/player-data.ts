import type { Shelf } from '../storage/shelf.ts';
import { setAside } from '../storage/slot.ts';
import { downloadText } from '../ui/download.ts';

/** What the menu and the notices can do with all that the player has stored. */
export interface PlayerData {
  hasSetAside(): boolean;
  exportSetAside(): void;
}

export function createPlayerData(shelf: Shelf): PlayerData {
  return {
    hasSetAside: () => Object.keys(setAside(shelf)).length > 0,
    exportSetAside: () => downloadText('chamber-deck-unreadable.json', JSON.stringify(setAside(shelf), null, 2)),
  };
}
