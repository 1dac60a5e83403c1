import { type AssetContainer, Mesh } from '@babylonjs/core/pure.js';
import type { Room } from '../stage/room.ts';
import type { Design } from './design.ts';
import type { RoomFiles } from './files.ts';
import { countTriangles, type GltfJson } from './gltf-json.ts';
import type { Layout, Model } from './model.ts';
import type { RoomSettings } from './settings.ts';
import type { Tour, TourStop } from './tour/tour.ts';
import type { Spawn } from './walk/spawn.ts';

/** Four bytes a texel, and a third more for mipmaps. */
const BYTES_A_TEXEL = 16 / 3;

export type { TourStop };

export interface Costs {
  readonly triangles: number;
  readonly drawCalls: number;
  readonly textureMegabytes: number;
}

/** A rule of thumb for a mid-range phone, not a measurement. A room may go over it. */
export const PHONE_BUDGET: Costs = { triangles: 150_000, drawCalls: 100, textureMegabytes: 128 };

/** What a room's file said, and what had to be made up for it, in sentences for its designer. */
export interface Findings {
  readonly found: string[];
  readonly assumed: string[];
}

/** How a designer's model was made into a room. */
export interface Arrangement {
  readonly model: Model;
  /** As it was given, with nothing filled in. */
  readonly design: Design;
  readonly layout: Layout;
  /** Which of the layout's tables is in use. */
  readonly tableIndex: number;
  spawn(): Promise<Spawn>;
  /** The design's settings, with all that was taken from the model or chosen for it. */
  filled(): Promise<RoomSettings>;
  /** The same model under another design, or at another table. The room that it gives takes this one's place. */
  arrange(design: Design, tableIndex?: number): Promise<LoadedRoom>;
}

/** A room, with its tour and what the Showcase page says about it. */
export interface LoadedRoom extends Findings {
  readonly room: Room;
  /** The id of a built-in room, or else the name of the first of `files`. */
  readonly name: string;
  /** Empty for a built-in room. */
  readonly files: RoomFiles;
  readonly title: string;
  readonly byline?: string;
  /** The designer's own page. */
  readonly link?: string;
  /** Who made the model, and its licence, a line each. */
  readonly credits?: readonly string[];
  /** Why its settings file was not used whole. */
  readonly problem?: string;
  /** Those that the room came with. A designer's may have none, or some that its tour leaves out. */
  readonly stops: readonly TourStop[];
  /** How far the room spreads from the table, in table units. */
  readonly reach: number;
  readonly costs: Costs;
  /** A built-in room has none. */
  readonly arrangement?: Arrangement;
  /** Checks or chooses the stops of a designer's room. It takes a survey, and is done once. */
  planTour?(): Promise<Tour>;
  /** Loads what is left out of the room while the camera is in the seat. */
  loadWings?(): Promise<AssetContainer>;
}

export function costsOf(json: GltfJson, { meshes, textures }: AssetContainer): Costs {
  const uploads = new Set(textures.flatMap((texture) => texture.getInternalTexture() ?? []));
  const texels = [...uploads].reduce((sum, { width, height }) => sum + width * height, 0);
  return {
    triangles: countTriangles(json),
    // An instance is drawn along with its source.
    drawCalls: meshes.filter((mesh) => mesh instanceof Mesh && mesh.getTotalVertices() > 0).length,
    textureMegabytes: (texels * BYTES_A_TEXEL) / 1e6,
  };
}
