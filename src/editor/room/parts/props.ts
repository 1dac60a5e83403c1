import type { Layout } from '../../../rooms/model.ts';
import type { RoomSettings } from '../../../rooms/settings.ts';
import type { RoomEditor } from '../editor.ts';

/** What each part of the Room tab is drawn from. */
export interface PartProps {
  readonly editor: RoomEditor;
  readonly layout: Layout;
  /** What the designer has decided. */
  readonly settings: RoomSettings;
  /** What the game has chosen for the rest, as far as that is known yet. */
  readonly chosen: Partial<RoomSettings>;
  set(changes: Partial<RoomSettings>, run?: string): void;
}
