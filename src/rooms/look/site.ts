// What the light needs to know about a model as it stands, and about its tables.
import { type AbstractMesh, Vector3 } from '@babylonjs/core/pure.js';
import { mean, times } from '../../play/lists.ts';
import type { TablePlace } from '../frame.ts';
import type { Layout, Model } from '../model.ts';
import { meet } from '../placement/soundings.ts';
import type { Survey } from '../survey/survey.ts';
import { directionOf } from '../viewpoints.ts';
import { blocksLight, isBaked, stillMeshes } from './surfaces.ts';

/** In table units: the floor is this far under the felt, and the table, chair and opponent are within the other. */
export const [TABLE_HEIGHT, TABLE_REACH] = [1.05, 2.6];
/** In table units above the felt: over furniture, and under any ceiling. */
const HEADROOM = 1.65;
/** In metres: a camera this far above a floor is on that floor. */
const STOREY = 3.2;
const UPWARDS = [Vector3.Up(), ...times(12, (ray) => directionOf((ray * Math.PI) / 6, ray % 2 ? 0.8 : 1.2))];

export interface Site {
  readonly survey: Survey;
  /** Round what there is to see, and the tables. */
  readonly bounds: { readonly min: Vector3; readonly max: Vector3 };
  /** The first table is under a roof. */
  readonly isIndoors: boolean;
  readonly isBaked: boolean;
  readonly casters: readonly AbstractMesh[];
  /** A height that is above the furniture and below the ceiling, on the storey where this eye is. */
  headroomAt(eye: Vector3): number;
}

/** A little above the felt, clear of whatever the model has there. */
export const overFelt = ({ at, radius }: TablePlace): Vector3 => at.add(new Vector3(0, 0.3 * radius, 0));

export function siteOf(model: Model, { tables }: Layout, survey: Survey, furniture: readonly AbstractMesh[]): Site {
  const solid = model.meshes.filter((mesh) => mesh.getTotalVertices() > 0 && !survey.sky.includes(mesh));
  const [min, max] = [survey.core.min.clone(), survey.core.max.clone()];
  for (const { at, radius } of tables) {
    const reach = Vector3.One().scale(TABLE_REACH * radius);
    min.minimizeInPlace(at.subtract(reach));
    max.maximizeInPlace(at.add(reach));
  }
  const [table] = tables;
  const floor = table.at.y - TABLE_HEIGHT * table.radius;
  return {
    survey,
    bounds: { min, max },
    isIndoors: mean(UPWARDS.map((ray) => Number(!!meet(survey, overFelt(table), ray)))) > 0.7,
    isBaked: isBaked(solid),
    casters: [...stillMeshes(model, solid).filter(blocksLight), ...furniture],
    headroomAt(eye: Vector3): number {
      const isElsewhere = (eye.y < floor || eye.y > floor + STOREY) && survey.see(eye, Vector3.Down(), STOREY);
      return isElsewhere ? Math.floor(2 * eye.y) / 2 : table.at.y + HEADROOM * table.radius;
    },
  };
}
