import type { AbstractMesh, AssetContainer, Vector3 } from '@babylonjs/core/pure.js';
import type { Stage } from '../stage/stage.ts';
import type { Frame, TablePlace } from './frame.ts';
import type { GltfJson } from './gltf-json.ts';
import type { UpAxis } from './settings.ts';
import type { Survey } from './survey/survey.ts';

export type RoomDeps = Pick<Stage, 'scene' | 'materials'>;

/** A designer's file as the engine has loaded it. It is loaded once, and may be arranged many times. */
export interface Model {
  /** It also owns whatever the game adds to the room. */
  readonly container: AssetContainer;
  readonly json: GltfJson;
  /** Above all of the file's nodes. Its transform is the frame. */
  readonly root: AbstractMesh;
  /** The file's own. */
  readonly meshes: readonly AbstractMesh[];
  /** The custom properties of the table anchor, and then the scene's. */
  readonly extras: readonly unknown[];
}

/** How a model stands in the world, and where its tables are. */
export interface Layout {
  readonly frame: Frame;
  readonly tables: readonly [TablePlace, ...TablePlace[]];
  /** The player's eye at the first table, if it is not the usual seat. */
  readonly seat?: Vector3;
  /** The model had no floor for a table, and stands behind it. */
  readonly isBackdrop: boolean;
  /** The model seems to lie on its side, and this axis would stand it up. */
  readonly suggestedUp?: UpAxis;
  /** Of the model alone. It is made when first asked for, and kept while the frame stays the same. */
  survey(): Promise<Survey>;
}
