// What can be seen and walked on in a room. Everything is in the world: metres, with +Y up.
import { type AbstractMesh, Matrix, Vector3 } from '@babylonjs/core/pure.js';
import type { Box3 } from 'three';
import { sliced } from '../../play/slices.ts';
import { extentOf } from './extent.ts';
import { createFloor, type Floor } from './floor.ts';
import { type Part, partsOf } from './parts.ts';
import { type Hit, solidsOf } from './solids.ts';
import { hidesItsBack, isGlass } from './surfaces.ts';

export type { Hit };

/** In metres. */
const FINEST_CELL = 0.08;
const CELLS_ACROSS_A_ROUGH_FLOOR = 140;
/** A ray through a thicket of leaves ends somewhere. */
const MOST_FACES_PASSED = 12;
const PAST_A_FACE = 1e-4;

export interface Bounds {
  readonly min: Vector3;
  readonly max: Vector3;
}

/** Its bounds, rays and floors all leave out the sky. It holds nothing that must be freed. */
export interface Survey extends Bounds {
  /** Round what there is to see: without a ground that is far wider than all that stands on it. */
  readonly core: Bounds;
  /** Round each mesh. */
  readonly things: readonly Bounds[];
  /** Domes and boxes that stand for the sky. */
  readonly sky: readonly AbstractMesh[];
  /** Passes doors and stairs. It takes about a millisecond for each square metre that is asked about. */
  readonly floor: Floor;
  /** Coarse enough to cover all of `core` in a few tiles. In a large level it may close doors and miss thin steps. */
  readonly roughFloor: Floor;
  /** The first face that a ray meets, from either side. `direction` has length 1. */
  cast(from: Vector3, direction: Vector3, farthest?: number): Hit | undefined;
  /** What a camera shows there: a ray that goes on through glass, and through backs of faces that are not drawn. */
  see(from: Vector3, direction: Vector3, farthest?: number): Hit | undefined;
  /** Whether no face touches a box: the cube from -1 to 1, under this matrix. */
  isClear(cubeToWorld: Matrix): boolean;
  /** Whether no animation takes anything through it either. */
  isCalm(cubeToWorld: Matrix): boolean;
}

type StillSurvey = Omit<Survey, 'isCalm'>;

const boundsOf = ({ min, max }: Box3): Bounds => ({ min: new Vector3(...min), max: new Vector3(...max) });

function* surveying(meshes: readonly AbstractMesh[], move: () => Matrix): Generator<void, StillSurvey> {
  const parts = new Map<AbstractMesh, readonly Part[]>();
  for (const mesh of meshes) {
    parts.set(mesh, partsOf(mesh, move()));
    yield;
  }
  const { sky, whole, core, things } = extentOf(parts);
  for (const mesh of sky) parts.delete(mesh);
  const solids = solidsOf([...parts.values()].flat());
  const roughCell = Math.max(core.max.x - core.min.x, core.max.z - core.min.z) / CELLS_ACROSS_A_ROUGH_FLOOR;
  const floor = createFloor(solids, FINEST_CELL);
  return {
    ...boundsOf(whole),
    core: boundsOf(core),
    things: things.map(boundsOf),
    sky,
    floor,
    isClear: solids.isClear,
    roughFloor: roughCell > FINEST_CELL ? createFloor(solids, roughCell) : floor,
    cast: (from, direction, farthest = Number.POSITIVE_INFINITY) => solids.firstHit(from, direction, 0, farthest),
    see(from, direction, farthest = Number.POSITIVE_INFINITY): Hit | undefined {
      let hit = solids.firstHit(from, direction, 0, farthest);
      for (let passed = 0; hit && passed < MOST_FACES_PASSED; passed++) {
        if (!isGlass(hit.mesh) && !(hit.isBack && hidesItsBack(hit.mesh))) break;
        hit = solids.firstHit(from, direction, hit.distance + PAST_A_FACE, farthest);
      }
      return hit;
    },
  };
}

/** Of the meshes as they stand, or as they would if they were all moved. */
export function surveyOf(meshes: readonly AbstractMesh[], move: () => Matrix = Matrix.Identity): Promise<StillSurvey> {
  return sliced(surveying(meshes, move)).soon();
}
