import type { RoomChoice } from '../../rooms/room-choice.ts';
import type { RoomSwitcher } from '../../rooms/room-switcher.ts';
import type { Drafts } from '../../storage/drafts.ts';
import type { LevelPlayer } from '../level/player.ts';
import type { Downloads } from '../showcase/downloads.ts';
import type { News } from '../showcase/news.ts';
import type { ScenarioPlayer } from '../showcase/scenario-player.ts';
import type { System } from '../system.ts';

/** What the showcase lends the editor. */
export interface EditorParts {
  readonly switcher: RoomSwitcher;
  readonly rooms: RoomChoice;
  /** The editor's panel shows it. */
  readonly news: News;
  readonly scenarios: ScenarioPlayer;
  readonly downloads: Downloads;
  levelPlayer(): Promise<LevelPlayer | undefined>;
  /** Opens files as if they had been dropped. */
  take(files: readonly File[]): Promise<void>;
  startDemo(): void;
  startWalk(): Promise<void>;
}

export interface Editor {
  /** When the address asks for it, it goes on with the model that was last dropped. */
  open(isReload?: boolean): Promise<void>;
  /** Something that the panel shows has changed. */
  refresh(): void;
  /** Resolves, once the room has the latest changes, with whether these dropped files were for the editor alone. */
  take(files: readonly File[]): Promise<boolean>;
}

/** All that a tab of the editor may reach. */
export interface EditorHost extends EditorParts {
  readonly system: System;
  readonly drafts: Drafts;
  /** Draws the panel again. */
  refresh(): void;
  showTab(name: string): void;
}
