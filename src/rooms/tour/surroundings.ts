// What lies all round an eye. Everything is in the world.
import { Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../play/lists.ts';
import { meet } from '../placement/soundings.ts';
import { isGlass } from '../survey/surfaces.ts';
import type { Hit, Survey } from '../survey/survey.ts';
import { directionOf } from '../viewpoints.ts';
import { isHiddenBack, shareOf } from './sight.ts';

const LEVEL = times(10, (index) => directionOf(0.2 + (index * Math.PI) / 5, 0));
const SLANTING = times(10, (index) => directionOf((index * Math.PI) / 5, index % 2 ? 0.7 : -0.45));
/** Of the level rays. */
const WALLED = 0.7;
/** A shell with no more corners than this is a room, and not a thing to look at. */
const PLAINEST_SHELL = 200;

export interface Surroundings {
  /** It is within something solid, or behind faces that are not drawn. */
  readonly isInWall: boolean;
  /** On most sides. */
  readonly isWalled: boolean;
  readonly isRoofed: boolean;
}

/** A box round the whole model, which a designer has drawn from both sides instead of turning it inside out. */
function isPlainShell({ mesh }: Hit, { core }: Survey): boolean {
  const [{ extendSizeWorld: half }, size] = [mesh.getBoundingInfo().boundingBox, core.max.subtract(core.min)];
  return mesh.getTotalVertices() <= PLAINEST_SHELL && half.x > 0.4 * size.x && half.z > 0.4 * size.z;
}

export function surroundingsOf(survey: Survey, eye: Vector3): Surroundings {
  const cast = (direction: Vector3): Hit | undefined => meet(survey, eye, direction);
  const [level, over] = [LEVEL.map(cast), cast(Vector3.Up())];
  const all = [...level, ...SLANTING.map(cast), over];
  // The ground may go on under a solid, and be seen from within it.
  const sides = all.filter((hit): hit is Hit => !!hit && !isGlass(hit.mesh) && (hit.isBack || hit.normal.y < 0.7));
  const isInSolid = sides.every((hit) => hit.isBack && !isPlainShell(hit, survey));
  return {
    isInWall: sides.length > 0.4 * all.length && (isInSolid || shareOf(sides, isHiddenBack) > 0.5),
    isWalled: shareOf(level, (hit) => hit) >= WALLED,
    isRoofed: !!over,
  };
}
