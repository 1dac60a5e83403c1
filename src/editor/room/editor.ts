import type { RoomSwitcher } from '../../rooms/room-switcher.ts';
import type { Survey } from '../../rooms/survey/survey.ts';
import type { Viewpoint } from '../../rooms/viewpoints.ts';
import type { Stage } from '../../stage/stage.ts';
import type { ButtonOptions } from '../../ui/kit.ts';
import type { EditorCamera } from './scene/camera.ts';
import type { RoomSession } from './session.ts';

/** Who has the camera: the editor, or a preview. */
export type RoomView = 'edit' | 'seat' | 'tour' | 'walk';

/** Something that the designer may want instead of what was done. */
interface Offer {
  readonly text: string;
  readonly label: string;
  accept(): unknown;
  decline?(): void;
}

export interface RoomTabState {
  /** A drag turns the camera where it stands, instead of round what it looks at. */
  readonly turnsInPlace: boolean;
  /** The next tap adds a table. */
  readonly isAdding: boolean;
  readonly offer?: Offer;
  /** The view to go back to from Top Down. */
  readonly beforeTopDown?: Viewpoint;
}

/** All that the Room tab works with. */
export interface RoomEditor {
  readonly stage: Stage;
  readonly switcher: RoomSwitcher;
  readonly session: RoomSession;
  readonly camera: EditorCamera;
  readonly state: RoomTabState;
  /** Also draws the panel again. */
  setState(changes: Partial<RoomTabState>): void;
  /** Of the room as it stands, once it has been made. */
  survey(): Survey | undefined;
  view(): RoomView;
  setView(view: RoomView): void;
  say(text: string): void;
  /** Shows why, if it throws. */
  attempt(action: () => unknown): Promise<void>;
  /** Opens files as if they had been dropped. */
  take(files: readonly File[]): void;
  openStarter(): void;
  saveStarter(): ButtonOptions;
  downloadSite(): ButtonOptions;
}
