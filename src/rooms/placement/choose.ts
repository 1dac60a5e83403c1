// Chooses a table's place and turn: of those that have room and can be walked to, the one whose seat sees the most.
import { Vector3 } from '@babylonjs/core/pure.js';
import { sliced } from '../../play/slices.ts';
import type { Survey } from '../survey/survey.ts';
import { worthOfPicture } from './picture.ts';
import { FELT_HEIGHT, fromTable, LIFE_SIZE, RADII, type Seating } from './seat.ts';
import { SEARCH_REACH, seatingsNear } from './seatings.ts';
import { widthOf } from './soundings.ts';
import { findSpots, isRoof, type Spot } from './spots.ts';

const [GOOD_SPOTS, MOST_SPOTS, MOST_ISLANDS] = [7, 40, 4];
/** The share of its worth that a view keeps if nobody may be able to walk there. */
const DOUBT = 0.25;
/** Where this share of the floor is indoors, the model is of a building, and its yard or its roof is second best. */
const [LEAST_INDOORS, OUTDOORS] = [0.15, 0.7];
/** So are a floor that may have no stairs to it, and what looks like water. */
const [UPSTAIRS, WET] = [0.85, 0.4];
/** A table looks placed on purpose when it is square to the walls. */
const SQUARE = 0.1;
/** In metres. */
const [ISLAND_REACH, HIGHEST_STEP, FARTHEST_APART] = [5, 0.4, 6];

export interface Choice extends Seating {
  readonly worth: number;
  readonly spot: Spot;
  /** It may be on a roof, or in a solid. */
  readonly isDoubtful: boolean;
}

const isIndoors = ({ isUnderSky, enclosure }: Spot): boolean => !isUnderSky && enclosure > 0.7;

/** The best table near a spot, of the largest size that fits there. */
function* choiceAt(survey: Survey, spot: Spot, weight: number): Generator<void, Choice | undefined> {
  const isOnRoof = isRoof(survey, spot);
  // With things round it, a roof may be a terrace.
  if (isOnRoof && spot.enclosure < 0.25) return undefined;
  const isDoubtful = isOnRoof || spot.isInsideOut;
  let best: Choice | undefined;
  for (const radius of spot.enclosure > 0.5 ? RADII : [LIFE_SIZE]) {
    const share = weight * (radius / LIFE_SIZE) * (isDoubtful ? DOUBT : 1);
    for (const seating of seatingsNear(survey, spot, radius)) {
      const squareness = Math.cos(2 * (seating.table.yaw - spot.grain)) ** 2;
      const worth = (1 + worthOfPicture(survey, seating) + SQUARE * squareness) * share;
      if (!best || worth > best.worth) best = { ...seating, worth, spot, isDoubtful };
      yield;
    }
    if (best) break;
    yield;
  }
  return best;
}

function* bestAmong(survey: Survey, spots: readonly Spot[]): Generator<void, Choice | undefined> {
  const open = spots.filter(({ isInsideOut }) => !isInsideOut);
  const isBuilding = open.filter(isIndoors).length > LEAST_INDOORS * open.length;
  const weightOf = (spot: Spot): number =>
    (isBuilding && !isIndoors(spot) ? OUTDOORS : 1) * (spot.isUpstairs ? UPSTAIRS : 1) * (spot.mayBeWet ? WET : 1);
  const apart = Math.min(FARTHEST_APART, Math.max(0.7 * SEARCH_REACH, widthOf(survey.core) / 15));
  const [tried, choices] = [[] as Vector3[], [] as Choice[]];
  for (const spot of spots.toSorted((a, b) => b.promise * weightOf(b) - a.promise * weightOf(a))) {
    if (tried.length === MOST_SPOTS || choices.filter(({ isDoubtful }) => !isDoubtful).length === GOOD_SPOTS) break;
    const isNear = (feet: Vector3): boolean =>
      Math.abs(feet.y - spot.feet.y) < HIGHEST_STEP && Vector3.Distance(feet, spot.feet) < apart;
    if (tried.some(isNear)) continue;
    tried.push(spot.feet);
    const choice = yield* choiceAt(survey, spot, weightOf(spot));
    if (choice) choices.push(choice);
  }
  return choices.sort((a, b) => b.worth - a.worth)[0];
}

/** Not if the floor there is an island that looks down on more floor, as the top of a bed or a plinth does. */
async function canWalkTo(survey: Survey, { table }: Choice, spots: readonly Spot[]): Promise<boolean> {
  const feet = fromTable(table, new Vector3(0, -FELT_HEIGHT, 0));
  const eye = feet.add(new Vector3(0, 1.6, 0));
  const looksDown = spots.some((spot) => {
    const sight = spot.feet.add(Vector3.Up()).subtract(eye);
    return spot.feet.y < feet.y - HIGHEST_STEP && !survey.cast(eye, sight.normalizeToNew(), sight.length());
  });
  if (!looksDown) return true;
  const region = await survey.floor.regionAround(feet, ISLAND_REACH);
  return !!region && (!region.isWhole || region.lowest < feet.y - HIGHEST_STEP);
}

/** Undefined if the model has no open, level floor. */
export async function chooseTable(survey: Survey): Promise<Choice | undefined> {
  let spots = await sliced(findSpots(survey)).soon();
  const islands: Choice[] = [];
  while (islands.length < MOST_ISLANDS) {
    const best = await sliced(bestAmong(survey, spots)).soon();
    if (!best) break;
    if (await canWalkTo(survey, best, spots)) return best;
    islands.push({ ...best, isDoubtful: true });
    const { feet: top } = best.spot;
    spots = spots.filter(
      ({ feet }) => Math.abs(feet.y - top.y) > HIGHEST_STEP / 2 || Vector3.Distance(feet, top) > ISLAND_REACH,
    );
  }
  return islands[0];
}
