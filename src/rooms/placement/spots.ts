// Places where someone could stand, with a first, cheap idea of how much there is to see from each.
import { Vector3 } from '@babylonjs/core/pure.js';
import { mean, sum, times } from '../../play/lists.ts';
import { hidesItsBack, isGlass, isWater, mayBeWater } from '../survey/surfaces.ts';
import type { Hit, Survey } from '../survey/survey.ts';
import { heading } from './seat.ts';
import { isLevel, meet, sizeOf, sound, soundings, UPRIGHT, widthOf } from './soundings.ts';

const [LINES, MOST_SPOTS] = [160, 320];
const LOOKS = 12;
/** In metres. */
const [HEADROOM, EYE_HEIGHT, KNEE_HEIGHT, FARTHEST_LOOK, NEAR_THINGS] = [2, 1.3, 0.4, 30, 3];
/** Of meshes in sight. */
const FEWEST_IN_A_ROOM = 3;
/** A level that is wider than this gets a second round of lines, near whatever the first one found. */
const WIDEST_ROOM = 25;
const DOWN = Vector3.Down();

export interface Spot {
  readonly feet: Vector3;
  readonly promise: number;
  /** The share of level looks from here that end on something. */
  readonly enclosure: number;
  /** The turn of the nearest wall, which a table looks best square to. */
  readonly grain: number;
  readonly isUnderSky: boolean;
  readonly mayBeWet: boolean;
  /** The model has another floor under this one. */
  readonly isUpstairs: boolean;
  /** It sees mostly the backs of faces, as it would inside a solid that is drawn from both sides. */
  readonly isInsideOut: boolean;
}

/** Whether a face that was met from above is drawn, and would bear a table. */
export function isFooting({ mesh, isBack }: Hit): boolean {
  return !isWater(mesh) && !isGlass(mesh) && !(isBack && hidesItsBack(mesh));
}

function lookRound(survey: Survey, feet: Vector3, height: number): Hit[] {
  const eye = feet.add(new Vector3(0, height, 0));
  const looks = times(LOOKS, (look) => heading(((look + 0.3) * 2 * Math.PI) / LOOKS));
  return looks.flatMap((direction) => meet(survey, eye, direction, FARTHEST_LOOK) ?? []);
}

function spotAt(survey: Survey, line: readonly Hit[], index: number): Spot | undefined {
  const [above, floor] = [line[index - 1], line[index]];
  if (!floor || !isLevel(floor) || !isFooting(floor)) return undefined;
  const feet = floor.point;
  if (above && (above.point.y - feet.y < HEADROOM || isWater(above.mesh))) return undefined;
  const hits = lookRound(survey, feet, EYE_HEIGHT);
  const backs = hits.filter(({ isBack }) => isBack);
  if (backs.filter(({ mesh }) => hidesItsBack(mesh)).length > LOOKS / 2) return undefined;
  const isUnderATop = !!above && !above.isBack;
  const isInsideOut = backs.length > LOOKS * 0.75 || (isUnderATop && (floor.isBack || backs.length > hits.length / 2));
  // A room may be modelled inside out. A slab or a solid house has nothing in it.
  if (isInsideOut && new Set(lookRound(survey, feet, KNEE_HEIGHT).map(({ mesh }) => mesh)).size < FEWEST_IN_A_ROOM)
    return undefined;
  const things = hits.filter(({ normal }) => Math.abs(normal.y) < UPRIGHT).sort((a, b) => a.distance - b.distance);
  const kinds = new Set(things.map(({ mesh }) => mesh.material)).size;
  const space = mean(times(LOOKS, (look) => Math.min(1, (hits[look]?.distance ?? FARTHEST_LOOK) / 2.5)));
  const interest = sum(things.map(({ distance }) => 1 / (1 + distance / 10))) + kinds;
  // With nothing else to go by, the middle is best.
  const offCentre =
    Vector3.Distance(feet, Vector3.Center(survey.core.min, survey.core.max)) / sizeOf(survey.core).length();
  const wall = things[0]?.normal;
  return {
    feet,
    promise: (0.5 + interest) * space ** 2 * (1 - offCentre / 2) * (isInsideOut ? 0.2 : 1),
    enclosure: hits.length / LOOKS,
    grain: wall ? Math.atan2(wall.x, wall.z) : 0,
    isUnderSky: !above,
    mayBeWet: !above && mayBeWater(floor.mesh),
    isUpstairs: line.slice(index + 1).some((hit) => !hit.isBack && feet.y - hit.point.y > HEADROOM),
    isInsideOut,
  };
}

/** Where things stand in a wide level: few lines from above meet them, but lines along the ground do. */
function* landmarksOf(survey: Survey): Generator<void, Vector3[]> {
  const lines = [
    ...(yield* soundings(survey, survey.core, 'x', 60)),
    ...(yield* soundings(survey, survey.core, 'z', 60)),
  ];
  const walls = lines.flat().filter(({ normal }) => Math.abs(normal.y) < UPRIGHT);
  return thinned(walls, LINES / 2).map(({ point, normal }) => point.add(normal.scale(NEAR_THINGS)));
}

function thinned<T>(all: readonly T[], most: number): T[] {
  const stride = Math.max(1, all.length / most);
  return all.filter((_, index) => index % stride < 1);
}

/** The most promising first. */
export function* findSpots(survey: Survey): Generator<void, Spot[]> {
  const spots: Spot[] = [];
  function* tryLines(lines: readonly (readonly Hit[])[]): Generator<void, void> {
    const floors = lines.flatMap((line) =>
      line.flatMap((hit, index) => (isLevel(hit) && isFooting(hit) ? { line, index } : [])),
    );
    for (const { line, index } of thinned(floors, MOST_SPOTS)) {
      const spot = spotAt(survey, line, index);
      if (spot) spots.push(spot);
      yield;
    }
    spots.sort((a, b) => b.promise - a.promise);
  }

  yield* tryLines(yield* soundings(survey, survey.core, 'y', LINES));
  if (widthOf(survey.core) > WIDEST_ROOM)
    for (const point of yield* landmarksOf(survey)) yield* tryLines([sound(survey, point, 'y')]);
  return spots;
}

/** How the ground ends in one direction from a spot. */
function edgeTowards(
  survey: Survey,
  feet: Vector3,
  direction: Vector3,
  reach: number,
): 'drop' | 'void' | 'wall' | 'ground' {
  const eye = feet.add(new Vector3(0, EYE_HEIGHT, 0));
  const wall = survey.cast(eye, direction, reach);
  for (let distance = 2; distance < (wall?.distance ?? reach); distance *= 1.5) {
    const under = survey.cast(eye.add(direction.scale(distance)), DOWN);
    if (!under) return 'void';
    if (feet.y - under.point.y < HEADROOM) continue;
    // From down there, a hill is a slope and a house is a wall.
    const side = survey.cast(under.point.add(new Vector3(0, 1, 0)), direction.negate(), distance);
    return side && Math.abs(side.normal.y) > 0.6 ? 'ground' : 'drop';
  }
  return wall && Math.abs(wall.normal.y) < 0.6 ? 'wall' : 'ground';
}

/** Under the sky, with no way down but over an edge. */
export function isRoof(survey: Survey, { feet, isUnderSky, isUpstairs, enclosure }: Spot): boolean {
  if (!isUnderSky) return false;
  const { x, z } = sizeOf(survey.core);
  const isTopOfABlock = !enclosure && feet.y - survey.core.min.y > Math.max(HEADROOM, Math.min(x, z) / 4);
  // A prop in centimetres has a top as wide as a field.
  const reach = Math.max(2 * FARTHEST_LOOK, isTopOfABlock ? 2 * widthOf(survey.core) : 0);
  const edges = times(8, (look) => edgeTowards(survey, feet, heading((look * Math.PI) / 4), reach));
  const count = (kind: (typeof edges)[number]): number => edges.filter((edge) => edge === kind).length;
  return !count('ground') && (count('drop') > 2 || ((isUpstairs || isTopOfABlock) && count('wall') < 4));
}
